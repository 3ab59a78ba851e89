"""Each language's expected.yaml against its grammar."""

import pytest

from host.dialogue.types import Expectation
from host.dialogue.vocabulary import read_grammar_file
from host.listening.phrases import expected
from host.listening.phrases.readings import meaning
from host.paths import languages
from host.players.demo_players import material
from host.words import language
from tests.listening.phrases.scenes import expecting

pytestmark = pytest.mark.parametrize("lang", languages())


def test_every_expected_phrase_acts_in_its_situation(lang):
    for situation in read_grammar_file(lang, "expected.yaml").keys() - {
        "numbers",
        "carriers",
        "samples",
        "capitals",
        "rude",
    }:
        game = "outlines" if situation in ("outlines", "shaping") else "words"
        also = "confirm" if situation in ("foul", "steal", "box", "verdict") else ""
        scene: Expectation = expecting(f"{game} {situation} {also}", letters="S", names=("Priya",), lang=lang)
        own = set(scene.phrases) - set(expecting("", names=("Priya",), lang=lang).phrases)
        assert [text for text in own or scene.phrases if not meaning(text, scene.context)] == []


def test_every_frame_carries_a_word(lang):
    word = next(iter(material(lang).terms))
    letter = language(lang).initial(word)
    for situation in read_grammar_file(lang, "expected.yaml")["carriers"]:
        context = expecting(f"words {situation}", letters=letter, lang=lang).context
        for frame in expected.carriers(context):
            assert meaning(f"{frame.text} {word}", context).word == word, frame
