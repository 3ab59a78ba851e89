"""The state of a game of Out of Words, secret included, and what the table may see of it."""

from typing import Literal

from msgspec import Struct

from host.games.cards import Card, Pile, Term
from host.games.events import Foul
from host.games.setup import Setup
from host.games.views import (
    RATINGS,
    ClueView,
    GridView,
    Outcome,
    Phase,
    PlayerView,
    RoundView,
    TableView,
    TileView,
)

ARROWS = 5
GRID_WIDTH = 5
DUEL_GRID_WIDTH = 4
CLUES_TO_GIVE_UP = 3
SHORT_RATINGS = (8, 10, 13, 16)
SHORT_TILES = 22
"""A short game has a row and a column less, and this many tiles in all."""
UNREAD = "?"
"""A real tile that has not been read out."""

Stage = Literal[
    "grid",  # real tiles are being read out
    "look",
    "choose",
    "enter",  # the term on a real card is awaited
    "clue",
    "marked",
    "foul",
    "guess",
    "verdict",  # blind: is the guess right?
    "word",  # blind: what was the term?
    "steal",
    "refill",  # the real tile from the stack is awaited
    "over",
]
BETWEEN_ROUNDS: tuple[Stage, ...] = ("grid", "steal", "refill", "over")
_PHASES: dict[str, Phase] = {
    "look": "secret",
    "choose": "secret",
    "enter": "secret",
    "clue": "clue",
    "guess": "guess",
    "over": "over",
}


def sides_of(setup: Setup) -> tuple[tuple[str, ...], ...]:
    """The players of each team at the deal."""
    half = (len(setup.players) + 1) // 2
    return (setup.players[:half], setup.players[half:]) if setup.game == "duel" else (setup.players,)


def width_of(setup: Setup) -> int:
    return (DUEL_GRID_WIDTH if setup.game == "duel" else GRID_WIDTH) - setup.short


def ratings_of(setup: Setup) -> tuple[int, ...]:
    return SHORT_RATINGS if setup.short else RATINGS


class Clue(Struct, frozen=True):
    cell: int
    word: str | None = None
    guess: str | None = None
    burnt: bool = False
    foul: Foul | None = None


class Team(Struct, frozen=True):
    players: tuple[str, ...]
    tiles: tuple[str, ...]
    """In reading order; empty where a tile has gone."""
    stack: str
    bubble: int = 0
    cards: int = 0
    swaps: int = 0

    @property
    def tiles_left(self) -> int:
        return sum(map(bool, self.tiles))


class OutOfWords(Struct, frozen=True):
    setup: Setup
    teams: tuple[Team, ...]
    """One in the co-operative game, two in the duel."""
    pile: Pile
    stage: Stage
    active: int = 0
    givers: tuple[str, ...] = ()
    """Who knows the term: one player, or a pair with the opener first."""
    card: Card | None = None
    term: Term | None = None
    clues: tuple[Clue, ...] = ()
    foul: Foul | None = None
    """The round's latest foul, whether or not it stands."""
    offer: str = ""
    """Blind: the guess that waits for its verdict."""
    ending: Outcome | None = None
    """Blind: how the round ends unless a foul is accepted."""
    gap: int | None = None
    """The cell of the last round's first arrow, where a reward goes."""
    swapped: tuple[str, ...] = ()
    """Who has spent their own token."""
    helped: bool = False
    """The host has helped with this term."""
    hinted: tuple[str, ...] = ()
    overruled: tuple[str, ...] = ()
    """The reasons for this round's fouls that did not stand."""
    played: int = 0
    recap: tuple[RoundView, ...] = ()
    winners: tuple[str, ...] = ()
    """Settled at the end, whoever comes or goes afterwards."""

    def has(self, variant: str) -> bool:
        return variant in self.setup.variants

    @property
    def duel(self) -> bool:
        return len(self.teams) == 2

    @property
    def width(self) -> int:
        return width_of(self.setup)

    @property
    def team(self) -> Team:
        return self.teams[self.active]

    @property
    def opponents(self) -> Team:
        return self.teams[1 - self.active]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(name for team in self.teams for name in team.players)

    @property
    def guessers(self) -> tuple[str, ...]:
        """Clockwise from the bubble: the first has the megaphone."""
        players, bubble = self.team.players, self.team.bubble
        return tuple(name for name in players[bubble:] + players[:bubble] if name not in self.givers)

    @property
    def turn(self) -> str:
        """Who gives the next clue. A pair alternates."""
        if not self.givers:
            return self.team.players[self.team.bubble]
        return self.givers[self.clues_given % len(self.givers)]

    @property
    def clues_given(self) -> int:
        """A marked tile has its arrow, but no clue yet."""
        return len(self.clues) - (self.stage == "marked")

    @property
    def marked_letter(self) -> str:
        return self.team.tiles[self.clues[-1].cell] if self.stage == "marked" and self.clues else ""

    def free_cells(self) -> list[int]:
        marked = {clue.cell for clue in self.clues}
        return [cell for cell, letter in enumerate(self.team.tiles) if letter and cell not in marked]

    def mendable(self) -> dict[tuple[int, int], str]:
        """By grid and cell, the real tiles that have been read out and have no arrow."""
        spent = {(self.active, clue.cell) for clue in self.clues}
        return {
            (place, cell): letter
            for place, team in enumerate(self.teams)
            for cell, letter in enumerate(team.tiles)
            if self.setup.real_tiles and letter not in ("", UNREAD) and (place, cell) not in spent
        }

    def cells_in_reach(self) -> list[int]:
        """Ruling 18."""
        free = self.free_cells()
        if not (self.has("adjacent") and self.clues):
            return free
        row, column = divmod(self.clues[-1].cell, self.width)
        near = [c for c in free if abs(c // self.width - row) <= 1 and abs(c % self.width - column) <= 1]
        return near or free

    def cells_of(self, letter: str) -> list[int]:
        return [cell for cell in self.cells_in_reach() if self.team.tiles[cell] == letter]


def table_view(game: OutOfWords) -> TableView:
    phase = _PHASES.get(game.stage, "question")
    grids = tuple(_grid(game, place) for place in range(len(game.teams)))
    over, ratings = game.stage == "over", ratings_of(game.setup)
    return TableView(
        game=game.setup.game,
        phase=phase,
        question=None if phase != "question" else "clue" if game.stage == "marked" else game.stage,
        turn=game.turn,
        score={"1": game.teams[0].cards, "2": game.teams[1].cards} if game.duel else game.team.cards,
        letters="".join(tile.letter for grid in grids for tile in grid.tiles if tile.in_reach),
        winners=game.winners if over else None,
        players=tuple(_player(game, name) for name in game.players),
        grids=grids,
        clues=tuple(
            ClueView(
                arrow,
                game.team.tiles[clue.cell],
                None if clue.foul and clue.foul.hushed else clue.word,
                clue.guess,
                clue.burnt,
                awaited=clue.word is None and not clue.burnt,
            )
            for arrow, clue in enumerate(game.clues, 1)
        ),
        variants=game.setup.variants,
        round=game.played + (game.stage not in ("steal", "refill", "over")),
        recap=game.recap,
        rating=sum(game.team.cards >= least for least in ratings) if over and not game.duel else None,
        ratings=ratings,
        seconds=game.setup.seconds,
        hinted=game.hinted if game.term else (),
    )


def _grid(game: OutOfWords, place: int) -> GridView:
    team, active = game.teams[place], place == game.active
    if game.stage == "grid":
        active = place == next((at for at, each in enumerate(game.teams) if UNREAD in each.tiles), 0)
    if game.stage == "steal":
        reach = [] if active else [cell for cell, letter in enumerate(team.tiles) if letter]
    else:
        reach = game.cells_in_reach() if active and place == game.active else []
    arrows = {clue.cell: arrow for arrow, clue in enumerate(game.clues, 1) if active}
    tiles = tuple(
        TileView(letter, arrows.get(cell), cell in reach and letter.isalpha())
        for cell, letter in enumerate(team.tiles)
    )
    swaps = team.swaps if game.has("shared-swaps") else None
    return GridView(game.width, tiles, len(team.stack), active, team.cards, swaps)


def _player(game: OutOfWords, name: str) -> PlayerView:
    playing = game.stage not in ("grid", "over")
    return PlayerView(
        name,
        team=1 + (name in game.teams[1].players) if game.duel else None,
        bubble=playing and name in game.givers,
        megaphone=playing and name == game.guessers[0],
        swaps=int(name not in game.swapped) if game.has("own-swaps") else None,
        computer=name in game.setup.computers,
    )
