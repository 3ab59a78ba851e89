"""The state of a game of Out of Words, how each event changes it, and what the table may see."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from host.games import events as ev
from host.games import shared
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
SWAP_TOKENS = 10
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


def start(dealt: ev.Dealt) -> OutOfWords:
    setup = dealt.setup
    sides = sides_of(setup)
    share = len(dealt.tiles) // len(sides)
    laid = width_of(setup) ** 2
    teams = []
    for place, players in enumerate(sides):
        tiles = dealt.tiles[place * share : (place + 1) * share]
        bubble = players.index(setup.starter) if setup.starter in players else 0
        swaps = SWAP_TOKENS // len(sides) if "shared-swaps" in setup.variants else 0
        teams.append(Team(players, tuple(tiles[:laid]), tiles[laid:], bubble, swaps=swaps))
    return OutOfWords(setup, tuple(teams), Pile(dealt.cards), "grid", dealt.first_team)


def apply_all(game: OutOfWords, events: Iterable[ev.Event]) -> OutOfWords:
    for event in events:
        game = apply(game, event)
    return game


def apply(game: OutOfWords, event: ev.Event) -> OutOfWords:
    match event:
        case ev.Reshuffled(order):
            return replace(game, pile=game.pile.reshuffled(order))
        case ev.CardDrawn():
            return _begin_round(game)
        case ev.Looked():
            return replace(game, stage="clue" if game.term else "choose")
        case ev.TermChosen(term):
            return replace(game, term=term, stage="clue")
        case ev.TokenSpent(None):
            return _with_team(game, swaps=game.team.swaps - 1)
        case ev.TokenSpent(str(player)):
            return replace(game, swapped=(*game.swapped, player))
        case ev.TileMarked(cell):
            return replace(game, clues=(*game.clues, Clue(cell)), stage="marked")
        case ev.TileBurnt():
            return _with_clue(game, "clue", burnt=True)
        case ev.ClueGiven(word, foul):
            game = replace(game, foul=foul or game.foul)
            return _with_clue(game, "foul" if foul else "guess", word=word, foul=foul)
        case ev.FoulCalled(foul):
            return replace(game, foul=foul, stage="foul")
        case ev.FoulOverruled():
            last = game.clues[-1]
            if game.foul and game.foul.reason:
                game = replace(game, overruled=(*game.overruled, game.foul.reason))
            stage: Stage = "guess" if last.guess is None and not last.burnt else "clue"
            return _with_clue(game, stage, foul=None if last.foul and last.foul.exact else last.foul)
        case ev.GuessMissed(word):
            return _with_clue(game, "clue", guess=word)
        case ev.GuessOffered(word):
            return replace(game, offer=word, stage="verdict")
        case ev.TermAwaited(outcome):
            return replace(game, ending=outcome, stage="word")
        case ev.TermTold(term, foul):
            return replace(game, term=term, foul=foul or game.foul, ending=game.ending or "guessed")
        case ev.RoundEnded():
            return _end_round(game, event)
        case ev.Helped(hint=hint):
            return replace(game, helped=True, hinted=shared.with_hint(game.hinted, hint))
        case ev.ComputerSeated(name):
            return replace(game, setup=replace(game.setup, computers=(*game.setup.computers, name)))
        case ev.StealOffered():
            return replace(game, stage="steal")
        case ev.RefillAwaited():
            return replace(game, stage="refill")
        case ev.TileStolen(cell):
            letter = game.opponents.tiles[cell]
            return _put(_put(game, 1 - game.active, cell, ""), game.active, game.gap, letter)
        case ev.TileRefilled(letter):
            return _put(_with_team(game, stack=game.team.stack[1:]), game.active, game.gap, letter)
        case ev.TilesLaid(team, letters):
            for letter in letters:
                game = _put(game, team, game.teams[team].tiles.index(UNREAD), letter)
            return game
        case ev.TileMended(team, cell, letter):
            return _put(game, team, cell, letter)
        case ev.TileTakenOff(cell):
            return _put(game, game.active, cell, "")
        case ev.ScoreSet(cards):
            return _with_team(game, cards=cards)
        case ev.TurnPassed():
            game = _with_team(game, bubble=(game.team.bubble + 1) % len(game.team.players))
            return replace(game, active=(game.active + 1) % len(game.teams))
        case ev.GameEnded():
            return replace(game, stage="over", winners=_winners(game))
        case ev.PlayerJoined() | ev.PlayerLeft() | ev.PlayerRenamed():
            return _reseat(game, event)
    raise ValueError(f"{type(event).__name__} is no event of Out of Words")


def _winners(game: OutOfWords) -> tuple[str, ...]:
    if game.duel:
        return game.opponents.players
    return game.players if game.team.cards >= ratings_of(game.setup)[0] else ()


def _with_team(game: OutOfWords, place: int | None = None, **changes: object) -> OutOfWords:
    teams = list(game.teams)
    place = game.active if place is None else place
    teams[place] = replace(teams[place], **changes)
    return replace(game, teams=tuple(teams))


def _with_clue(game: OutOfWords, stage: Stage, **changes: object) -> OutOfWords:
    return replace(game, clues=(*game.clues[:-1], replace(game.clues[-1], **changes)), stage=stage)


def _put(game: OutOfWords, team: int, cell: int | None, letter: str) -> OutOfWords:
    tiles = tuple(letter if place == cell else old for place, old in enumerate(game.teams[team].tiles))
    return _with_team(game, team, tiles=tiles)


def _begin_round(game: OutOfWords) -> OutOfWords:
    players, bubble = game.team.players, game.team.bubble
    givers = tuple(players[(bubble + step) % len(players)] for step in range(2 if game.has("pairs") else 1))
    game = replace(game, givers=givers, card=None, term=None, clues=(), foul=None, ending=None)
    game = replace(game, helped=False, hinted=(), overruled=())
    if game.setup.cards != "dealt":
        return replace(game, stage="enter" if game.setup.cards == "real" else "clue")
    card, pile = game.pile.draw()
    card = card.side(easy=any(giver in game.setup.easy_for for giver in givers))
    term = None if game.has("simple") else card.terms[pile.showing() - 1]
    return replace(game, card=card, pile=pile, term=term, stage="look")


def _end_round(game: OutOfWords, ended: ev.RoundEnded) -> OutOfWords:
    past = RoundView(
        term=game.term.text if game.term else "",
        givers=game.givers,
        outcome=ended.outcome,
        clues=tuple(clue.word for clue in game.clues if clue.word),
        reason=game.foul.reason if game.foul else "",
        helped=game.helped and ended.outcome == "guessed",
        overruled=game.overruled,
        team=game.active + 1 if game.duel else None,
    )
    tiles = tuple("" if cell in ended.cells else letter for cell, letter in enumerate(game.team.tiles))
    return replace(
        _with_team(game, tiles=tiles, cards=game.team.cards + (ended.outcome == "guessed")),
        gap=game.clues[0].cell,
        card=None,
        term=None,
        clues=(),
        played=game.played + 1,
        recap=(*game.recap, past)[-shared.RECAP_LENGTH :],
    )


def _reseat(game: OutOfWords, event: ev.PlayerJoined | ev.PlayerLeft | ev.PlayerRenamed) -> OutOfWords:
    for place, team in enumerate(game.teams):
        players, bubble = team.players, team.bubble
        match event:
            case ev.PlayerJoined(name, after) if after in players:
                players, bubble = shared.seat_after(players, bubble, name, after)
            case ev.PlayerLeft(name) if name in players:
                # After a round the bubble has still to be passed on, and must not skip anyone.
                passing = place == game.active and game.stage in BETWEEN_ROUNDS and name in game.givers
                players, bubble = shared.unseat(players, bubble, name)
                bubble -= passing and name == game.givers[0]
            case ev.PlayerRenamed(old, new):
                players = shared.renamed(players, old, new)
        game = _with_team(game, place, players=players, bubble=bubble % len(players))
    match event:
        case ev.PlayerRenamed(old, new):
            return replace(
                game,
                givers=shared.renamed(game.givers, old, new),
                winners=shared.renamed(game.winners, old, new),
                swapped=shared.renamed(game.swapped, old, new),
                recap=shared.renamed_in_recap(game.recap, old, new),
            )
        case ev.PlayerLeft(name):
            return replace(game, givers=tuple(giver for giver in game.givers if giver != name))
    return game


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
