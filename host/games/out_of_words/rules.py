"""What each command leads to in Out of Words, and what each seat may do."""

import random
from collections.abc import Iterator

from host.games import commands as cmd
from host.games import events as ev
from host.games import shared
from host.games.cards import Card
from host.games.moves import Move, MoveKind
from host.games.out_of_words.state import (
    ARROWS,
    BETWEEN_ROUNDS,
    CLUES_TO_GIVE_UP,
    SHORT_TILES,
    UNREAD,
    OutOfWords,
    Stage,
    apply_all,
    sides_of,
)
from host.games.refusal import Reason, RefusedError, require
from host.games.setup import Setup
from host.games.views import Outcome

STRICT_LOSS = 3
"""The least tiles that a foul costs in `strict-fouls`."""
MOST_CARDS = 36
"""Each takes a tile."""
_SMALLEST_TEAM = 2
"""One to give clues and one to guess."""


def deal(setup: Setup, cards: tuple[Card, ...], tiles: str) -> ev.Dealt:
    rng = random.Random(setup.seed)
    order = UNREAD * len(tiles) if setup.real_tiles else "".join(rng.sample(tiles, len(tiles)))
    order = order[:SHORT_TILES] if setup.short else order
    first = 0
    if setup.game == "duel":
        sides = sides_of(setup)
        # The team named to start, else the one with fewer letters in its names, else by lot (ruling 2).
        ranks = [(setup.starter not in s, sum(map(str.isalpha, "".join(s))), rng.random()) for s in sides]
        first = ranks.index(min(ranks))
    return ev.Dealt(setup, cards, order, first)


def decide(game: OutOfWords, command: cmd.Command) -> list[ev.Event]:
    match command:
        case cmd.Look():
            _at(game, "look")
            return [ev.Looked()]
        case cmd.Choose(number):
            _at(game, "look", "choose")
            require(game.has("simple"), Reason.NOT_NOW)
            return [shared.choose(game.card, number)]
        case cmd.Enter(term):
            _at(game, "enter")
            return [ev.TermChosen(term)]
        case cmd.Swap(player):
            return [_spend_token(game, player), *_draw(game)]
        case cmd.Redraw():
            require(game.stage not in BETWEEN_ROUNDS, Reason.NOT_NOW)
            return _draw(game)
        case cmd.Mark(letter, cell):
            return [_mark(game, letter, cell)]
        case cmd.Burn(letter, cell):
            return _end_if_spent(game, [*_mark_unless_marked(game, letter, cell), ev.TileBurnt()])
        case cmd.GiveClue(letter, word, foul, cell):
            return [*_mark_unless_marked(game, letter, cell), ev.ClueGiven(word, foul)]
        case cmd.Guess():
            return _guess(game, command)
        case cmd.Tell():
            return _tell(game, command)
        case cmd.Challenge():
            _at(game, "clue", "guess")
            require(game.clues, Reason.NO_CLUE_YET)
            return [ev.FoulCalled(ev.Foul("challenge"))]
        case cmd.Settle(accept):
            _at(game, "foul")
            if accept:
                return _end_round(game, "foul")
            return _end_round(game, game.ending) if game.ending else [ev.FoulOverruled()]
        case cmd.GiveUp():
            _at(game, "look", "choose", "enter", "clue", "marked", "guess")
            require(game.clues_given >= CLUES_TO_GIVE_UP, Reason.THREE_CLUES)
            return _end_round(game, "given-up")
        case cmd.TimeUp():
            _at(game, "clue", "marked", "guess")
            # Waiting costs a tile too, or it would be a free swap.
            spent: list[ev.Event] = [] if game.clues else [ev.TileMarked(game.free_cells()[0])]
            return [*spent, *_end_round(apply_all(game, spent), "missed")]
        case cmd.Steal():
            return _steal(game, command)
        case cmd.LayTiles(letters):
            return _lay(game, letters)
        case cmd.MendTile():
            return [_mend(game, command)]
        case cmd.TakeOff(letter):
            _at(game, "look", "choose", "enter", "clue", "guess")
            cells = [cell for cell in game.free_cells() if game.team.tiles[cell] == letter]
            require(cells, Reason.NO_TILE, letter=letter)
            # The last tile ends the game, and only a round can do that.
            require(len(game.free_cells()) > 1, Reason.NOT_NOW)
            return [ev.TileTakenOff(cells[0])]
        case cmd.SetScore(cards):
            require(cards <= MOST_CARDS, Reason.NO_SUCH_NUMBER, most=MOST_CARDS)
            return [ev.ScoreSet(cards)]
        case cmd.Join(name, after):
            return [ev.PlayerJoined(name, _neighbour(game, after))]
        case cmd.Leave(name):
            return _leave(game, name)
    raise RefusedError(Reason.NOT_IN_THIS_GAME)


def _at(game: OutOfWords, *stages: Stage) -> None:
    require(game.stage in stages, Reason.NOT_NOW)


def _draw(game: OutOfWords) -> list[ev.Event]:
    return shared.draw(game.pile, game.setup.seed)


def _spend_token(game: OutOfWords, player: str) -> ev.TokenSpent:
    """Ruling 16."""
    require(game.has("shared-swaps") or game.has("own-swaps"), Reason.NO_SWAPS)
    require(game.stage not in BETWEEN_ROUNDS, Reason.NOT_NOW)
    require(not game.clues, Reason.SWAP_TOO_LATE)
    if game.has("shared-swaps"):
        require(game.team.swaps, Reason.SWAPS_SPENT)
        return ev.TokenSpent()
    owners = [name for name in game.givers if name not in game.swapped]
    require(owners, Reason.SWAPS_SPENT)
    return ev.TokenSpent(player if player in owners else owners[0])


def _mark(game: OutOfWords, letter: str, cell: int | None) -> ev.TileMarked:
    _at(game, "clue")
    require(any(game.team.tiles[free] == letter for free in game.free_cells()), Reason.NO_TILE, letter=letter)
    cells = game.cells_of(letter)
    require(cells if cell is None else cell in cells, Reason.OUT_OF_REACH, letter=letter)
    require(cell is not None or len(cells) == 1 or not game.has("adjacent"), Reason.WHICH_TILE, letter=letter)
    return ev.TileMarked(cells[0] if cell is None else cell)


def _mark_unless_marked(game: OutOfWords, letter: str, cell: int | None) -> list[ev.Event]:
    if game.stage != "marked":
        return [_mark(game, letter, cell)]
    require(letter == game.marked_letter, Reason.WRONG_LETTER, letter=game.marked_letter)
    return []


def _guess(game: OutOfWords, guess: cmd.Guess) -> list[ev.Event]:
    _at(game, "guess", "verdict")
    if guess.right is None:
        return [ev.GuessOffered(guess.word)]
    if guess.right:
        return _end_round(game, "guessed")
    return _end_if_spent(game, [ev.GuessMissed(guess.word)])


def _tell(game: OutOfWords, tell: cmd.Tell) -> list[ev.Event]:
    _at(game, "guess", "verdict", "word")
    require(game.setup.cards == "blind", Reason.NOT_NOW)
    told = ev.TermTold(tell.term, tell.foul)
    if tell.foul and game.ending is None:
        return [told, ev.FoulCalled(tell.foul)]
    return [told, *_end_round(apply_all(game, [told]), game.ending or "guessed")]


def _end_if_spent(game: OutOfWords, events: list[ev.Event]) -> list[ev.Event]:
    """After a miss or a burnt tile, the round is lost if no arrow or no tile is left (ruling 17)."""
    game = apply_all(game, events)
    if len(game.clues) < ARROWS and game.free_cells():
        return events
    return [*events, *_end_round(game, "missed")]


def _end_round(game: OutOfWords, outcome: Outcome) -> list[ev.Event]:
    if game.term is None and outcome in ("missed", "given-up"):
        return [ev.TermAwaited(outcome)]
    cells = [clue.cell for clue in game.clues]
    if outcome == "foul" and game.has("strict-fouls"):
        cells += game.free_cells()[: max(0, STRICT_LOSS - len(cells))]
    events: list[ev.Event] = [ev.RoundEnded(outcome, tuple(cells))]
    if outcome == "guessed" and len(game.clues) == 1:
        # Ruling 20: the opponents' last tile is protected, and the reserve stands in for it.
        if game.duel and game.opponents.tiles_left > 1:
            return [*events, ev.StealOffered()]
        if game.team.stack.startswith(UNREAD):
            return [*events, ev.RefillAwaited()]
        if game.team.stack:
            events.append(ev.TileRefilled(game.team.stack[0]))
    return _go_on(game, events, same_player=outcome == "foul" and game.has("gentle-fouls"))


def _go_on(game: OutOfWords, events: list[ev.Event], *, same_player: bool = False) -> list[ev.Event]:
    if not apply_all(game, events).team.tiles_left:
        return [*events, ev.GameEnded()]
    return [*events, *([] if same_player else [ev.TurnPassed()]), *_draw(game)]


def _steal(game: OutOfWords, steal: cmd.Steal) -> list[ev.Event]:
    _at(game, "steal")
    if steal.letter is None:
        return _go_on(game, [])
    cells = [cell for cell, letter in enumerate(game.opponents.tiles) if letter == steal.letter]
    require(cells, Reason.NOTHING_TO_STEAL, letter=steal.letter)
    return _go_on(game, [ev.TileStolen(steal.cell if steal.cell in cells else cells[0])])


def _lay(game: OutOfWords, letters: str) -> list[ev.Event]:
    _at(game, "grid", "refill")
    if game.stage == "refill":
        require(len(letters) == 1, Reason.ONE_TILE)
        return _go_on(game, [ev.TileRefilled(letters)])
    unread = [team.tiles.count(UNREAD) for team in game.teams]
    team = next(place for place, count in enumerate(unread) if count)
    require(len(letters) % game.width == 0 and len(letters) <= unread[team], Reason.WHOLE_ROW, n=game.width)
    return [ev.TilesLaid(team, letters), *(_draw(game) if len(letters) == sum(unread) else [])]


def _mend(game: OutOfWords, mend: cmd.MendTile) -> ev.TileMended:
    require(game.setup.real_tiles, Reason.NOT_REAL_TILES)
    require(len(mend.new) == 1, Reason.ONE_TILE)
    found = [at for at, letter in game.mendable().items() if letter == mend.old and mend.place in (None, at)]
    require(found, Reason.NO_TILE, letter=mend.old)
    # The tile meant is most likely the one read out last.
    team, cell = max(
        found, key=lambda at: (at[1] == game.gap, at[0] == game.active and game.stage != "grid", at)
    )
    return ev.TileMended(team, cell, mend.new)


def _neighbour(game: OutOfWords, after: str | None) -> str:
    """Whom a newcomer sits after: always in a smallest team, so that teams stay even."""
    fewest = min(len(team.players) for team in game.teams)
    seats = [name for team in game.teams if len(team.players) == fewest for name in team.players]
    return after if after in seats else seats[-1]


def _leave(game: OutOfWords, name: str) -> list[ev.Event]:
    # A game under way goes on with fewer players than it needs to start, as long as someone can guess.
    fewest = _SMALLEST_TEAM * len(game.teams) + game.has("pairs")
    require(len(game.players) > fewest, Reason.TOO_FEW_LEFT)
    events: list[ev.Event] = [ev.PlayerLeft(name)]
    teams = apply_all(game, events).teams
    small, large = min(teams, key=lambda t: len(t.players)), max(teams, key=lambda t: len(t.players))
    if len(small.players) < _SMALLEST_TEAM:
        mover = next(player for player in reversed(large.players) if player not in game.givers)
        events += [ev.PlayerLeft(mover), ev.PlayerJoined(mover, small.players[-1])]
    if name in game.givers and game.stage not in BETWEEN_ROUNDS:
        events += _draw(game)
    return events


def round_begun(game: OutOfWords) -> bool:
    return bool(game.clues)


def legal_moves(game: OutOfWords, seat: str) -> Iterator[Move]:
    if game.stage == "foul":
        yield from (Move(MoveKind.ACCEPT_FOUL), Move(MoveKind.OVERRULE_FOUL))
    if game.stage in ("grid", "refill"):
        yield Move(MoveKind.LAY_TILES)
    if game.stage in ("clue", "guess") and round_begun(game):
        yield Move(MoveKind.CHALLENGE)
    if seat not in game.team.players:
        return
    if game.stage == "steal":
        tiles = enumerate(game.opponents.tiles)
        yield from (Move(MoveKind.STEAL, letter, cell) for cell, letter in tiles if letter)
        yield Move(MoveKind.NO_STEAL)
    if game.stage in ("clue", "marked", "guess") and game.clues_given >= CLUES_TO_GIVE_UP:
        yield Move(MoveKind.GIVE_UP)
    if seat in game.givers and game.stage not in BETWEEN_ROUNDS:
        yield from _giver_moves(game, seat)
    elif game.stage == "guess":
        yield from (Move(MoveKind.GUESS), Move(MoveKind.PASS))


def _giver_moves(game: OutOfWords, seat: str) -> Iterator[Move]:
    if game.stage == "look":
        yield Move(MoveKind.LOOK)
    if game.stage in ("look", "choose") and game.has("simple"):
        yield from shared.choices(game.card)
    if game.stage == "enter":
        yield Move(MoveKind.ENTER)
    has_token = game.team.swaps or (game.has("own-swaps") and seat not in game.swapped)
    if has_token and not round_begun(game):
        yield Move(MoveKind.SWAP)
    if game.stage == "verdict":
        yield from (Move(MoveKind.SAY_RIGHT), Move(MoveKind.SAY_WRONG))
    if game.stage == "word":
        yield Move(MoveKind.TELL)
    if seat == game.turn and game.stage == "marked":
        yield from (Move(kind, game.marked_letter) for kind in (MoveKind.CLUE, MoveKind.BURN))
    if seat == game.turn and game.stage == "clue":
        for kind in (MoveKind.CLUE, MoveKind.MARK, MoveKind.BURN):
            yield from (Move(kind, game.team.tiles[cell], cell) for cell in game.cells_in_reach())
    yield Move(MoveKind.REDRAW)
