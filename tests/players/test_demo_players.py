import pytest

from host.decks.tiles import load_tiles
from host.paths import languages
from host.players.demo_players import material
from host.words import language


@pytest.mark.parametrize("lang", languages())
def test_the_players_have_a_clue_for_every_tile(lang):
    words = material(lang)
    clues = [*words.spare_clues, *(clue for each in words.terms.values() for clue in each[1:])]
    assert set(load_tiles(lang)) <= set(map(language(lang).initial, clues))
