"""The part of a deck that a house rule asks for: a theme, or easy words for some players."""

from random import Random

from msgspec.structs import replace

from host.decks.dealing import selection
from host.decks.loading import Deck
from host.games.cards import Card


def themes_of(deck: Deck) -> tuple[str, ...]:
    return tuple(sorted({entry.category for entry in deck.entries} - {""}))


def themed(deck: Deck, theme: str) -> Deck:
    """If the theme runs out, dealing goes on with the built-in deck."""
    return replace(deck, entries=tuple(e for e in deck.entries if e.category == theme)) if theme else deck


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
