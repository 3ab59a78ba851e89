import pytest

from host.decks.loading import load_tiles
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import tokenise, vocabulary
from host.paths import languages
from host.players.demo_players import material
from host.understanding.exact import parse
from host.words import language


@pytest.mark.parametrize("lang", languages())
def test_the_players_have_a_clue_for_every_tile(lang):
    words = material(lang)
    clues = [*words.spare_clues, *(clue for each in words.terms.values() for clue in each[1:])]
    assert set(load_tiles(lang)) <= set(map(language(lang).initial, clues))


@pytest.mark.parametrize("lang", languages())
def test_the_demo_needs_no_reader(lang):
    words = material(lang)
    due = {"show": "look", "correct": "echo", "credit": "who", "missed": "shaping", "no": "confirm"}
    due |= {"no-steal": "steal confirm", "yes": "verdict confirm"}
    for kind, lines in words.lines.items():
        now = frozenset(map(Situation, due.get(kind, kind).split())) if kind != "shout" else None
        for line in lines if now else ():
            text = line.format(word=next(iter(words.terms)), name=words.names[0], number=words.numbers[0])
            assert parse(tokenise(text), Context(lang, vocabulary(lang).wake_word, now, words.names)), text
