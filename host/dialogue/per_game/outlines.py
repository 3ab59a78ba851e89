"""The dialogue of Outlines."""

from host.dialogue.intents import Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.per_game.base import FULL_PROMPTS, GameDialogue
from host.dialogue.situations import Situation
from host.games import commands as cmd
from host.games import events as ev
from host.games.outlines import Outlines
from host.games.refusal import Reason, require


class OutlinesDialogue(GameDialogue):
    situation = Situation.OUTLINES

    def __init__(self, game: Outlines) -> None:
        self._game = game

    def command_for(self, intent: Intent) -> cmd.Command | None:
        require(intent.name != IntentName.SWAP, Reason.NO_SWAPS)
        return None

    def narrate(self, event: ev.Event, lines: Lines) -> list[str]:
        game = self._game
        term = game.term.text if game.term else ""
        match event:
            case ev.TermChosen() if game.setup.computers:
                return [lines.in_turn("computer.shaping", game.played)]
            case ev.TermChosen():
                return lines("told.go")
            case ev.BellDismissed() | ev.FoulOverruled():
                return lines("told.carry-on")
            case ev.RoundEnded(guesser=str(guesser)):
                key = ("scored" if game.laps and not game.setup.computers else "guessed") + (
                    "" if term else "-blind"
                )
                said = lines(f"told.{key}", term=term, guesser=guesser, shaper=game.turn)
                # Every other round, so that it stays worth hearing.
                return (
                    [*said, lines.in_turn("praise.shape", game.played // 2)]
                    if game.played % 2 and not game.setup.computers
                    else said
                )
            case ev.RoundEnded():
                return lines("told.term", term=term) if term else lines("told.void")
            case ev.PointMoved(name):
                return lines("told.moved", name=name)
        return []

    def prompt(self, lines: Lines, *, on_phones: bool) -> list[str]:
        if self._game.setup.computers and self._game.stage in ("look", "choose"):
            return []
        look = "look-outlines-phone" if on_phones else "look-outlines"
        look = "look-outlines-short" if self._game.played >= FULL_PROMPTS else look
        return lines(
            f"prompt.{look if self._game.stage == 'look' else self._game.stage}", name=self._game.turn
        )

    def moves_points(self) -> bool:
        return bool(self._game.recap and self._game.laps)

    def special_lesson(self) -> str | None:
        if self._game.stage == "shaping" and self._game.term is None:
            return "teach.blind-shaping"
        # People call the fouls here, so nothing can have been misheard.
        return "teach.nothing" if self._game.stage == "foul" else None
