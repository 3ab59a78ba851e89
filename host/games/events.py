"""What has happened. Saved games hold these, so class and field names are a stored format."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

from msgspec import Struct

from host.games.cards import Card, Term
from host.games.setup import Setup
from host.games.views import Outcome


class Foul(Struct, frozen=True, omit_defaults=True):
    kind: str
    """The referee's kind, or `challenge` if people called it."""
    reason: str = ""
    """Names the term, so it is told only once the round is over."""
    hushed: bool = False
    """The clue would give the term away: it is neither echoed nor shown."""
    exact: bool = False
    """A hushed clue that was typed, so not misheard: it is shown if the table allows it."""


class _Event(Struct, frozen=True, omit_defaults=True, tag=True):
    pass


class Dealt(_Event, frozen=True):
    setup: Setup
    cards: tuple[Card, ...] = ()
    tiles: str = ""
    """All 36 in the order drawn: each grid, then its stack."""
    first_team: int = 0


class Reshuffled(_Event, frozen=True):
    order: tuple[int, ...]


class CardDrawn(_Event, frozen=True):
    """A round begins, or begins again."""


class Looked(_Event, frozen=True):
    pass


class TermChosen(_Event, frozen=True):
    term: Term


class FoulCalled(_Event, frozen=True):
    foul: Foul


class FoulOverruled(_Event, frozen=True):
    pass


class RoundEnded(_Event, frozen=True):
    """From here on the term is public."""

    outcome: Outcome
    cells: tuple[int, ...] = ()
    """The tiles that go back to the box."""
    guesser: str | None = None


class TurnPassed(_Event, frozen=True):
    pass


class GameEnded(_Event, frozen=True):
    pass


class PlayerJoined(_Event, frozen=True):
    name: str
    after: str
    had_turn: bool = False
    """Outlines: back in a lap in which they have shaped, and so seated just before the shaper."""


class PlayerLeft(_Event, frozen=True):
    name: str


class PlayerRenamed(_Event, frozen=True):
    old: str
    new: str


# Out of Words


class TileMarked(_Event, frozen=True):
    cell: int


class TileBurnt(_Event, frozen=True):
    pass


class ClueGiven(_Event, frozen=True):
    word: str
    foul: Foul | None = None


class GuessMissed(_Event, frozen=True):
    word: str


class GuessOffered(_Event, frozen=True):
    """In a blind game: the player in turn will say whether it is right."""

    word: str


class TermAwaited(_Event, frozen=True):
    """In a blind game: the round is lost and the term is still to be told."""

    outcome: Outcome


class TermTold(_Event, frozen=True):
    term: Term
    foul: Foul | None = None


class TokenSpent(_Event, frozen=True):
    player: str | None = None
    """None for a shared token."""


class ComputerSeated(_Event, frozen=True):
    """The player who joins next is a computer."""

    name: str


class Helped(_Event, frozen=True):
    public: bool = False
    """A hint for the table."""
    hint: str = ""
    """That hint, as it was said."""


class StealOffered(_Event, frozen=True):
    pass


class TileStolen(_Event, frozen=True):
    cell: int


class RefillAwaited(_Event, frozen=True):
    pass


class TileRefilled(_Event, frozen=True):
    letter: str


class TilesLaid(_Event, frozen=True):
    team: int
    letters: str


class TileMended(_Event, frozen=True):
    team: int
    cell: int
    letter: str


class TileTakenOff(_Event, frozen=True):
    cell: int


class ScoreSet(_Event, frozen=True):
    cards: int


# Outlines


class BellRung(_Event, frozen=True):
    pass


class BellDismissed(_Event, frozen=True):
    pass


class PointMoved(_Event, frozen=True):
    name: str


# Only a union tells msgspec what a saved game may hold.
if TYPE_CHECKING:
    Event = _Event
else:
    Event = reduce(or_, _Event.__subclasses__())
