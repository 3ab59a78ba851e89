"""What players can ask of the rules. A ruling enters as data, so the rules need no dictionary."""

from msgspec import Struct

from host.games.cards import Term
from host.games.events import Foul


class Command(Struct, frozen=True):
    pass


class Look(Command, frozen=True):
    pass


class Choose(Command, frozen=True):
    number: int
    """From 1."""


class Enter(Command, frozen=True):
    """The term on a real card."""

    term: Term


class Redraw(Command, frozen=True):
    """Start the round again with a new term, at no cost."""


class GiveUp(Command, frozen=True):
    pass


class TimeUp(Command, frozen=True):
    """The table's time limit ends the round."""


class Challenge(Command, frozen=True):
    pass


class Settle(Command, frozen=True):
    """Accept or overrule a foul."""

    accept: bool


class Join(Command, frozen=True):
    name: str
    after: str | None = None


class Leave(Command, frozen=True):
    name: str


class Rename(Command, frozen=True):
    old: str
    new: str


# Out of Words


class Mark(Command, frozen=True):
    letter: str
    cell: int | None = None


class Burn(Command, frozen=True):
    letter: str
    cell: int | None = None


class GiveClue(Command, frozen=True):
    """Marks a tile too, unless one is marked already."""

    letter: str
    word: str
    foul: Foul | None = None
    cell: int | None = None


class Guess(Command, frozen=True):
    word: str
    """Empty for a pass."""
    right: bool | None = False
    """None in a blind game, where the player in turn is asked."""


class Tell(Command, frozen=True):
    """In a blind game, the term at last, with the first foul among the clues."""

    term: Term
    foul: Foul | None = None


class Swap(Command, frozen=True):
    player: str = ""
    """Of a pair, whose own token pays, if that is known."""


class Steal(Command, frozen=True):
    letter: str | None
    """None declines."""
    cell: int | None = None


class LayTiles(Command, frozen=True):
    """Real tiles as they were read out: rows of the grid, or one refill."""

    letters: str


class MendTile(Command, frozen=True):
    old: str
    new: str
    place: tuple[int, int] | None = None
    """Its grid and its cell, if it was pointed at."""


class TakeOff(Command, frozen=True):
    """A tile that the table has used while the host was not following."""

    letter: str


class SetScore(Command, frozen=True):
    cards: int


# Outlines


class Ring(Command, frozen=True):
    pass


class Credit(Command, frozen=True):
    name: str | None
    """None: nobody got it."""


class Recredit(Command, frozen=True):
    """Move the last round's point to another guesser."""

    name: str


class Finish(Command, frozen=True):
    """End free play, which has no end of its own."""
