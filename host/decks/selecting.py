"""The part of a deck that a house rule asks for: a theme, or easy words for some players."""

from random import Random

from msgspec.structs import replace

from host.chain.outlines import picture
from host.decks.dealing import selection
from host.decks.entries import DeckEntry, term_key
from host.decks.loading import Deck, load_deck
from host.games.cards import Card
from host.paths import check_language
from host.words.dialects import load_dialect


def themes_of(deck: Deck) -> tuple[str, ...]:
    return tuple(sorted({entry.category for entry in deck.entries} - {""}))


def themed(deck: Deck, theme: str) -> Deck:
    """If the theme runs out, dealing goes on with the built-in deck."""
    return replace(deck, entries=tuple(e for e in deck.entries if e.category == theme)) if theme else deck


def shapeable(deck: Deck, need: int, *, children: bool) -> tuple[Deck, bool]:
    """The terms whose outline the host knows, and whether an own deck had to be filled up."""
    built_in = load_deck(deck.game, deck.lang)
    usual = {term_key(entry.term.text): entry.term.aliases for entry in built_in.entries}

    def pictured(source: Deck) -> dict[str, DeckEntry]:
        """Whatever the picture shows is a right guess."""
        found = {}
        for entry in selection(source, children):
            term, key = entry.term, term_key(entry.term.text)
            shown = picture(load_dialect(deck.lang).deck_term(term.text), check_language(deck.lang))
            if shown.icon:
                aliases = tuple(dict.fromkeys((*term.aliases, *usual.get(key, ()), *shown.also)))
                found[key] = replace(entry, term=replace(term, aliases=aliases))
        return found

    known = pictured(deck)
    short = len(known) < need
    for key, entry in pictured(built_in).items() if short else ():
        known.setdefault(key, entry)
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
