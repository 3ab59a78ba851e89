"""From an intent to a command of the rules."""

from host.dialogue.intents import MOVES, Form, Intent, IntentName
from host.dialogue.per_game import dialogue_of
from host.games import commands as cmd
from host.games.game import Game
from host.games.refusal import Reason, RefusedError


def command_for(game: Game, intent: Intent) -> cmd.Command | None:
    """None if the intent is no move in this game."""
    if intent.name in MOVES:
        return MOVES[intent.name](intent)
    match intent.name, intent.form:
        case IntentName.CHOOSE, _:
            last = len(game.card.terms) if game.card else 0
            return cmd.Choose(last if intent.number < 0 else intent.number)
        case IntentName.CREDIT, Form.ME:
            raise RefusedError(Reason.SAY_A_NAME)
        case IntentName.CREDIT, Form.TIE:
            # Ruling 22.
            raise RefusedError(Reason.SHAPER_DECIDES, name=game.turn)
        case IntentName.CREDIT, _:
            late = game.stage in ("look", "choose", "enter", "over")
            return cmd.Recredit(intent.player) if late else cmd.Credit(intent.player or None)
        case IntentName.YES | IntentName.NO, _ if game.stage == "foul":
            return cmd.Settle(intent.name == IntentName.YES)
        case IntentName.NO, _ if game.stage == "who":
            return cmd.Credit(None)
    return dialogue_of(game).command_for(intent)
