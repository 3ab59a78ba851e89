"""What each command leads to in Outlines."""

from host.games import commands as cmd
from host.games import events as ev
from host.games import shared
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
