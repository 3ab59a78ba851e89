"""The part of a deck that a house rule asks for: a theme, or easy words for some players."""

from random import Random

from msgspec.structs import replace

from host.chain.outlines import has_outline
from host.decks.dealing import selection
from host.decks.entries import term_key
from host.decks.loading import Deck, load_deck
from host.games.cards import Card


def themes_of(deck: Deck) -> tuple[str, ...]:
    return tuple(sorted({entry.category for entry in deck.entries} - {""}))


def themed(deck: Deck, theme: str) -> Deck:
    """If the theme runs out, dealing goes on with the built-in deck."""
    return replace(deck, entries=tuple(e for e in deck.entries if e.category == theme)) if theme else deck


def shapeable(deck: Deck, need: int, *, children: bool) -> tuple[Deck, bool]:
    """The terms whose outline the host knows, and whether an own deck had to be filled up."""
    known = {
        term_key(e.term.text): e for e in selection(deck, children) if has_outline(e.term.text, deck.lang)
    }
    short = len(known) < need
    for entry in selection(load_deck(deck.game, deck.lang), children) if short else ():
        if has_outline(entry.term.text, deck.lang):
            known.setdefault(term_key(entry.term.text), entry)
    return replace(deck, entries=tuple(known.values())), short and deck.own


def set_easy_aside(deck: Deck, rng: Random) -> tuple[Deck, Deck]:
    """Half of the easy terms, and all the rest, so that nobody gets a term that another has had."""
    easy = selection(deck, children=True)
    aside = set(rng.sample(easy, len(easy) // 2))
    return (
        replace(deck, entries=tuple(entry for entry in deck.entries if entry in aside)),
        replace(deck, entries=tuple(entry for entry in deck.entries if entry not in aside)),
    )


def with_easy_sides(cards: tuple[Card, ...], easy: tuple[Card, ...], *, choose: bool) -> tuple[Card, ...]:
    """Unless players `choose`, an easy card is turned so that the pile's next back picks its played term."""
    paired = []
    for place, card in enumerate(cards):
        terms = easy[place % len(easy)].terms
        turn = 0 if choose else easy[(place + 1) % len(easy)].back - cards[(place + 1) % len(cards)].back
        paired.append(replace(card, easy=terms[turn:] + terms[:turn]))
    return tuple(paired)
