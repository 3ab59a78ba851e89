"""Which terms reach the table, in which order, and on which cards."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from host.decks.dealing import deal_cards, deal_set, set_size
from host.decks.entries import DeckEntry, Difficulty
from host.decks.loading import CARD_SIZE, Deck, load_deck
from host.games.cards import Term
from host.paths import languages
from host.words import language
from tests.decks.samples import texts

BUILT_IN = load_deck("out-of-words", "en")
# Words that the built-in deck lacks and that are not easily confused.
FAMILY = [entry.term.text for entry in load_deck("out-of-words", "de").entries if len(entry.term.text) > 11]
either_way = pytest.mark.parametrize("choose", [False, True])


def own(terms) -> Deck:
    return Deck("out-of-words", "en", tuple(DeckEntry(Term(term)) for term in terms), own=True)


def deal(deck, choose, seed=1, **options):
    options = {"size": CARD_SIZE[deck.game], "count": 20, "need": 10, **options}
    return deal_cards(deck, choose=choose, rng=Random(seed), **options)


def visible(dealt, choose) -> list[str]:
    cards = dealt.cards
    if choose:
        return [term.text for card in cards for term in card.terms]
    return [card.terms[cards[(i + 1) % len(cards)].back - 1].text for i, card in enumerate(cards)]


@either_way
def test_the_seed_fixes_the_deal(choose):
    assert deal(BUILT_IN, choose) == deal(BUILT_IN, choose) != deal(BUILT_IN, choose, seed=2)


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize(("game", "choose"), [("duel", False), ("duel", True), ("outlines", True)])
def test_a_whole_deck_has_no_repeat_and_no_two_terms_on_a_card_that_sound_alike(game, choose, lang):
    deck = load_deck(game, lang)
    dealt = deal(deck, choose, count=None)
    shown = visible(dealt, choose)
    assert len(shown) == len(set(shown)) > 250
    alike = language(lang).sounds_alike
    for card in dealt.cards:
        assert len(card.terms) == CARD_SIZE[deck.game]
        assert [(a, b) for a, b in combinations(card.terms, 2) if alike(a.text, b.text)] == []


@pytest.mark.parametrize("seed", range(8))
def test_sound_alikes_are_parted_even_on_the_last_card(seed):
    for card in deal(own(["mouse", "house", *FAMILY[:14]]), True, seed, need=2).cards:
        assert len({"mouse", "house"} & {term.text for term in card.terms}) == 1


@either_way
def test_a_deck_of_nothing_but_sound_alikes_is_still_dealt(choose):
    terms = ["bat", "cat", "hat", "mat", "rat", "fat", "sat", "pat"]
    assert sorted(visible(deal(own(terms), choose, need=1), choose)) == sorted(terms)


def test_cards_mix_difficulties_and_backs_are_even():
    level = {entry.term: entry.difficulty for entry in BUILT_IN.entries}
    cards = deal(BUILT_IN, True, count=40).cards
    assert all({level[term] for term in card.terms} == set(Difficulty) for card in cards)
    assert Counter(card.back for card in cards) == dict.fromkeys(range(1, 9), 5)


@either_way
def test_the_childrens_selection(choose):
    easy = {entry.term.text for entry in BUILT_IN.entries if entry.difficulty is Difficulty.EASY}
    assert set(visible(deal(BUILT_IN, choose, children=True), choose)) <= easy
    shown = visible(deal(own(FAMILY[:3]), choose, children=True), choose)
    assert set(shown) - easy == set(FAMILY[:3])


def test_children_get_medium_terms_only_when_the_easy_ones_run_out():
    deck = load_deck("outlines", "de")
    level = {entry.term.text: entry.difficulty for entry in deck.entries}
    dealt = deal(deck, True, need=40, children=True)
    levels = [level[term] for term in visible(dealt, True)]
    assert (len(dealt.cards), dealt.topped_up) == (40, 0)
    assert set(levels[:100]) == {Difficulty.EASY}
    assert set(levels) == {Difficulty.EASY, Difficulty.MEDIUM}


@either_way
def test_seen_terms_return_only_when_the_deck_is_used_up_and_oldest_first(choose):
    terms = texts(BUILT_IN)
    shown = visible(deal(BUILT_IN, choose, seen=[term.upper() for term in terms[8:]]), choose)
    assert set(shown[:8]) == set(terms[:8])
    assert set(shown) == set(terms[: len(shown)])


@either_way
def test_a_small_own_deck_comes_first_and_is_topped_up_with_unseen_terms(choose):
    seen = FAMILY[:5] + texts(BUILT_IN)[:1000]
    dealt = deal(own(FAMILY[:32]), choose, count=60, need=40, seen=seen)
    shown = visible(dealt, choose)
    assert (len(dealt.cards), dealt.topped_up) == (40, len(shown) - 32)
    assert set(shown[:32]) == set(FAMILY[:32])
    assert set(shown[32:]) <= set(texts(BUILT_IN)[1000:])


@either_way
def test_an_own_deck_that_is_large_enough_shows_no_built_in_term(choose):
    dealt = deal(own(FAMILY[:30]), choose, count=60, need=3, seen=FAMILY)
    assert (len(dealt.cards), dealt.topped_up) == (3 if choose else 30, 0)
    assert {term.text for card in dealt.cards for term in card.terms} <= set(FAMILY)


@either_way
def test_a_top_up_repeats_no_own_term_or_alias(choose):
    seen = [term for term in texts(BUILT_IN) if term not in ("cat", "sofa")]
    shown = visible(deal(own(["Cat", "couch"]), choose, seen=seen), choose)
    assert {"Cat", "couch"} <= set(shown)
    assert not {"cat", "sofa"} & set(shown)


@pytest.mark.parametrize(("terms", "cards"), [(5, 36), (40, 40), (72, 36), (200, 40), (288, 36), (401, 51)])
def test_a_printed_set_lasts_a_game_and_its_backs_pick_the_familys_words(terms, cards):
    own = [DeckEntry(Term(f"word {number}")) for number in range(terms)]
    assert set_size(terms, 8, 36) == cards
    dealt = deal_set(
        Deck("out-of-words", "en", tuple(own), own=True), size=8, count=cards, rng=Random(1)
    ).cards
    printed = [term for card in dealt for term in card.terms]
    assert len(set(printed)) == len(printed) == 8 * cards
    picked = {card.terms[back - 1] for card in dealt for back in {card.back for card in dealt}}
    assert {entry.term for entry in own} <= picked
    assert len(picked) < terms + cards
