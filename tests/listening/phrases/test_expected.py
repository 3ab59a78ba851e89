"""Each language's expected.yaml against its exact phrases."""

import pytest

from host.dialogue.vocabulary import read_grammar_file
from host.listening.phrases.readings import intent_in
from host.paths import languages
from host.players.demo_players import material
from host.words import language
from tests.listening.phrases.scenes import expecting

pytestmark = pytest.mark.parametrize("lang", languages())
STAGES = {"waiting": "guess", "ask-clue": "clue", "ask-guess": "guess", "echo": "guess", "uncaught": "guess"}


def scene(situation, lang, letter):
    game = "outlines" if situation in ("outlines", "shaping") else "words"
    also = "confirm" if situation in ("foul", "steal", "box", "verdict") else STAGES.get(situation, "")
    return expecting(f"{game} {situation} {also}", letters=letter, names=("Priya",), lang=lang)


def filled(line, expectation, letter):
    wake, number = expectation.context.wake_word.title(), expectation.context.lang == "de" and "eins"
    return line.format(wake=wake, letter=letter, name="Priya", number=number or "one")


def test_every_expected_phrase_acts_in_its_situation(lang):
    listed = read_grammar_file(lang, "expected.yaml")
    for situation in listed.keys() - {"numbers", "carriers", "samples"}:
        expectation = scene(situation, lang, "S")
        texts = [filled(line, expectation, "S") for line in listed[situation]]
        assert [text for text in texts if not intent_in(text, expectation)] == []


def test_every_carrier_carries_a_word(lang):
    word = next(iter(material(lang).terms))
    letter = language(lang).initial(word)
    for situation, lines in read_grammar_file(lang, "expected.yaml")["carriers"].items():
        expectation = scene(situation, lang, letter)
        assert {filled(line, expectation, letter) for line in lines} <= {c.text for c in expectation.carriers}
        for carrier in expectation.carriers:
            assert intent_in(f"{carrier.text} {word}", expectation).word == word, carrier
