"""The decks that come with the host."""

from collections import Counter

import pytest

from host.decks.entries import Difficulty, term_key
from host.decks.loading import load_deck
from host.errors import GamehostError
from host.paths import languages
from host.words import language

every_deck = pytest.mark.parametrize(
    ("game", "lang"), [(game, lang) for game in ("out-of-words", "outlines") for lang in languages()]
)


@pytest.mark.parametrize(
    ("game", "lang", "least"),
    [("out-of-words", "en", 1664), ("outlines", "en", 600), ("duel", "de", 832), ("outlines", "de", 300)],
)
def test_size(game, lang, least):
    assert len(load_deck(game, lang).entries) >= least


@every_deck
def test_no_word_stands_twice_as_a_term_or_an_alias(game, lang):
    entries = load_deck(game, lang).entries
    keys = Counter(term_key(text) for e in entries for text in (e.term.text, *e.term.aliases))
    assert [key for key, count in keys.items() if count > 1] == []


@every_deck
def test_every_term_has_a_known_sound_of_its_own(game, lang):
    words = language(lang)
    terms = [entry.term.text for entry in load_deck(game, lang).entries]
    assert [term for term in terms if not words.has_pronunciation(term)] == []
    usual = Counter(words.pronunciations(term)[0] for term in terms)
    assert [term for term in terms if usual[words.pronunciations(term)[0]] > 1] == []


@every_deck
def test_every_term_has_a_category_and_every_difficulty_its_share(game, lang):
    entries = load_deck(game, lang).entries
    assert all(entry.category for entry in entries)
    levels = Counter(entry.difficulty for entry in entries)
    assert min(levels[level] for level in Difficulty) > len(entries) / 5


@pytest.mark.parametrize("game", ["out-of-words", "outlines"])
def test_the_english_decks_are_british_with_the_american_word_as_an_alias(game):
    listed = (
        "airplane candy cookie diaper eggplant elevator faucet flashlight ladybug mailbox mustache pacifier "
        "pants popsicle sidewalk sled sneakers stroller subway sweater truck vacation wrench zipper"
    )
    american = set(listed.split())
    terms = [entry.term for entry in load_deck(game, "en").entries]
    assert [term.text for term in terms if term.text in american] == []
    assert len(american.intersection(alias for term in terms for alias in term.aliases)) > 12


def test_an_unknown_language():
    with pytest.raises(GamehostError, match="no language 'xx'"):
        load_deck("duel", "xx")
