"""The few rules that both games have: drawing a card, choosing from it, and the seats."""

import random

from msgspec.structs import replace

from host.games.cards import Card, Pile
from host.games.events import CardDrawn, Event, PlayerRenamed, Reshuffled, TermChosen
from host.games.moves import Move, MoveKind
from host.games.refusal import Reason, require
from host.games.views import RoundView

# More rounds than any game with an end has. Free play must not grow without bound.
RECAP_LENGTH = 48


def draw(pile: Pile, seed: int) -> list[Event]:
    """Draw a card, from a reshuffled pile if it is empty (ruling 23)."""
    if not pile.cards or pile.drawn < len(pile.cards):
        return [CardDrawn()]
    order = list(range(len(pile.cards) - 1))
    random.Random(f"{seed}/{pile.shuffles}").shuffle(order)
    # The card just played goes to the bottom.
    return [Reshuffled((*order, len(order))), CardDrawn()]


def choose(card: Card | None, number: int) -> TermChosen:
    terms = card.terms if card else ()
    require(1 <= number <= len(terms), Reason.NO_SUCH_NUMBER, most=len(terms))
    return TermChosen(terms[number - 1])


def with_hint(hinted: tuple[str, ...], hint: str) -> tuple[str, ...]:
    return (*hinted, hint) if hint and hint not in hinted else hinted


def seat_after(players: tuple[str, ...], holder: int, name: str, after: str) -> tuple[tuple[str, ...], int]:
    """Seat a newcomer. `holder`, a place among the players, stays with the same person."""
    place = players.index(after) + 1
    return (*players[:place], name, *players[place:]), holder + (place <= holder)


def unseat(players: tuple[str, ...], holder: int, name: str) -> tuple[tuple[str, ...], int]:
    """If the holder leaves, the place falls to the next person; it may then be one past the end."""
    place = players.index(name)
    return players[:place] + players[place + 1 :], holder - (place < holder)


def renamed(names: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    return tuple(new if name == old else name for name in names)


def renames_between(before: tuple[str, ...], after: tuple[str, ...]) -> list[PlayerRenamed]:
    """For one step, forwards or back, at one table."""
    if len(before) != len(after) or set(before) == set(after):
        return []
    return [PlayerRenamed(old, new) for old, new in zip(before, after, strict=True) if old != new]


def renamed_in_recap(recap: tuple[RoundView, ...], old: str, new: str) -> tuple[RoundView, ...]:
    return tuple(
        replace(past, givers=renamed(past.givers, old, new), guessers=renamed(past.guessers, old, new))
        for past in recap
    )


def choices(card: Card | None) -> list[Move]:
    return [Move(MoveKind.CHOOSE, number=number) for number, _ in enumerate(card.terms if card else (), 1)]
