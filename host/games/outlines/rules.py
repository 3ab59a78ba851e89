"""What each command leads to in Outlines, and what each seat may do."""

from collections.abc import Iterator

from host.games import commands as cmd
from host.games import events as ev
from host.games import shared
from host.games.moves import Move, MoveKind
from host.games.outlines.state import Outlines, Stage, apply
from host.games.refusal import Reason, RefusedError, require
from host.games.setup import name_key

_FEWEST_PLAYERS = 2
"""One to shape and one to guess."""


def decide(game: Outlines, command: cmd.Command) -> list[ev.Event]:
    match command:
        case cmd.Look():
            _at(game, "look")
            return [ev.Looked()]
        case cmd.Choose(number):
            # Ruling 21: the word is fixed once shaping starts.
            _at(game, "look", "choose")
            return [shared.choose(game.card, number)]
        case cmd.Enter(term):
            _at(game, "enter")
            return [ev.TermChosen(term)]
        case cmd.Redraw():
            return shared.draw(game.pile, game.setup.seed)
        case cmd.Ring():
            _at(game, "shaping")
            return [ev.BellRung()]
        case cmd.Credit(None):
            _at(game, "who")
            return [ev.BellDismissed()]
        case cmd.Credit(str(name)):
            _at(game, "shaping", "who")
            require(name != game.turn, Reason.SHAPER_CANNOT_GUESS, name=name)
            return _go_on(game, ev.RoundEnded("guessed", guesser=name), ev.TurnPassed())
        case cmd.Recredit(name):
            require(game.recap, Reason.NO_ROUND_YET)
            require(name not in game.recap[-1].givers, Reason.SHAPER_CANNOT_GUESS, name=name)
            return [ev.PointMoved(name)]
        case cmd.GiveUp():
            return _go_on(game, ev.RoundEnded("given-up"), ev.TurnPassed())
        case cmd.TimeUp():
            _at(game, "shaping")
            return _go_on(game, ev.RoundEnded("missed"), ev.TurnPassed())
        case cmd.Challenge() if not game.setup.computers:
            _at(game, "shaping", "who")
            return [ev.FoulCalled(ev.Foul("challenge"))]
        case cmd.Settle(accept):
            _at(game, "foul")
            return _go_on(game, ev.RoundEnded("void"), ev.TurnPassed()) if accept else [ev.FoulOverruled()]
        case cmd.Finish():
            require(game.laps is None, Reason.NOT_NOW)
            return [ev.GameEnded()]
        case cmd.Join(name, after):
            # Ruling 24: whoever comes back finds their points, and gets no second turn in a lap.
            had_turn = name_key(name) in map(name_key, game.shaped)
            name = next((known for known in game.points if name_key(known) == name_key(name)), name)
            return [ev.PlayerJoined(name, after or game.players[-1], had_turn)]
        case cmd.Leave(name):
            require(len(game.players) > _FEWEST_PLAYERS, Reason.TOO_FEW_LEFT)
            require(name not in game.setup.computers, Reason.NOT_NOW)
            in_turn = name == game.turn and game.stage != "over"
            return _go_on(game, ev.PlayerLeft(name)) if in_turn else [ev.PlayerLeft(name)]
    raise RefusedError(Reason.NOT_IN_THIS_GAME)


def _at(game: Outlines, *stages: Stage) -> None:
    require(game.stage in stages, Reason.NOT_NOW)


def _go_on(game: Outlines, *events: ev.Event) -> list[ev.Event]:
    for event in events:
        game = apply(game, event)
    if game.lap == game.laps:
        return [*events, ev.GameEnded()]
    return [*events, *shared.draw(game.pile, game.setup.seed)]


def round_begun(game: Outlines) -> bool:
    return game.stage in ("shaping", "who")


def legal_moves(game: Outlines, seat: str) -> Iterator[Move]:
    if game.stage == "over":
        return
    if game.stage == "foul":
        yield from (Move(MoveKind.ACCEPT_FOUL), Move(MoveKind.OVERRULE_FOUL))
    if seat == game.turn:
        yield from _shaper_moves(game)
    elif game.stage == "shaping":
        yield Move(MoveKind.SHOUT)
    yield Move(MoveKind.GIVE_UP)
    if round_begun(game) and not game.setup.computers:
        yield Move(MoveKind.CHALLENGE)
    if seat == game.turn:
        yield Move(MoveKind.REDRAW)


def _shaper_moves(game: Outlines) -> Iterator[Move]:
    if game.stage == "look":
        yield Move(MoveKind.LOOK)
    if game.stage in ("look", "choose"):
        yield from shared.choices(game.card)
    if game.stage == "enter":
        yield Move(MoveKind.ENTER)
    if game.stage == "shaping" and game.setup.computers:
        # It hears the word for itself.
        return
    if game.stage == "shaping":
        yield Move(MoveKind.RING)
    if round_begun(game):
        yield from (Move(MoveKind.CREDIT, player=name) for name in game.guessers)
    if game.stage == "who":
        yield Move(MoveKind.NO_CREDIT)
