"""What everyone at the table may see. Each view is built from public fields alone."""

from typing import Literal

from msgspec import Struct

GameName = Literal["out-of-words", "duel", "outlines"]
Phase = Literal["lobby", "secret", "clue", "guess", "shaping", "question", "over"]
Outcome = Literal["guessed", "missed", "given-up", "foul", "void"]
RATINGS = (13, 15, 20, 25)
"""The least cards for each rating above the lowest."""


class TileView(Struct, frozen=True):
    letter: str
    """Upper case; empty where the tile has gone."""
    arrow: int | None = None
    in_reach: bool = False
    """Free to be marked next, or to be stolen."""
    choice: int | None = None
    """Its number while the host asks which of several equal tiles is meant."""


class GridView(Struct, frozen=True):
    width: int
    tiles: tuple[TileView, ...]
    stack: int
    in_play: bool = True
    cards: int = 0
    swaps: int | None = None
    """The shared swap tokens, in that variant."""

    @property
    def free_tiles(self) -> int:
        return sum(bool(tile.letter) and not tile.arrow for tile in self.tiles)


class ClueView(Struct, frozen=True):
    arrow: int
    letter: str
    word: str | None
    """None while it is awaited, for a burnt tile, and for a foul that may be the term itself.
    Empty if the host did not catch it."""
    guess: str | None = None
    """The wrong guess that it drew; empty for a pass."""
    burnt: bool = False
    awaited: bool = False


class PlayerView(Struct, frozen=True):
    name: str
    team: int | None = None
    """1 or 2 in the duel, which is also the place of the team's grid."""
    points: int | None = None
    """Outlines, except in free play."""
    bubble: bool = False
    """Holds the speech bubble, or the chain."""
    megaphone: bool = False
    swaps: int | None = None
    computer: bool = False


class RoundView(Struct, frozen=True):
    """A finished round, whose term is no secret any more."""

    term: str
    givers: tuple[str, ...]
    outcome: Outcome
    clues: tuple[str, ...] = ()
    guessers: tuple[str, ...] = ()
    reason: str = ""
    helped: bool = False
    overruled: tuple[str, ...] = ()
    """Why the referee called the fouls that the table did not accept."""
    team: int | None = None


class TableView(Struct, frozen=True):
    game: GameName | None
    """None in the lobby until one is chosen."""
    phase: Phase
    question: str | None = None
    turn: str | None = None
    score: int | dict[str, int] = 0
    letters: str = ""
    winners: tuple[str, ...] | None = None
    players: tuple[PlayerView, ...] = ()
    grids: tuple[GridView, ...] = ()
    clues: tuple[ClueView, ...] = ()
    variants: tuple[str, ...] = ()
    round: int = 0
    rounds: int | None = None
    """How many there will be, where that is known."""
    recap: tuple[RoundView, ...] = ()
    """The latest finished rounds, oldest first."""
    rating: int | None = None
    """At the end of a co-operative game: 0 (lost) to 4."""
    ratings: tuple[int, ...] = RATINGS
    seconds: int = 0
    """The time limit for each term, if there is one."""
    hinted: tuple[str, ...] = ()
    """The hints that the table has had for this term."""

    @property
    def goal(self) -> int:
        """The cards that win a co-operative game."""
        return self.ratings[0]
