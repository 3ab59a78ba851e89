"""What the host is waiting for, in words: prompts, lessons and hints."""

from collections.abc import Collection

from host.dialogue.lines import Lines
from host.dialogue.per_game import dialogue_of
from host.dialogue.situations import QuestionName, Situation
from host.dialogue.types import Context, Question
from host.games.game import Game
from host.games.views import TableView

_YES_OR_NO = (
    QuestionName.GIVE_UP,
    QuestionName.SWAP,
    QuestionName.REDRAW,
    QuestionName.FOUL,
    QuestionName.RESTART,
)
_WHILE_ASKING = {
    QuestionName.CLUE: Situation.ASK_CLUE,
    QuestionName.GUESS: Situation.ASK_GUESS,
    QuestionName.TILE: Situation.TILE,
    QuestionName.GIVE_UP: Situation.GIVE_UP,
    QuestionName.SWAP: Situation.SWAP,
    QuestionName.REDRAW: Situation.REDRAW,
    QuestionName.UNDO: Situation.UNDO,
    QuestionName.RESTART: Situation.RESTART,
}
# Of several situations that hold at once, the first here decides the hints.
_FOREMOST = (
    Situation.PAUSED,
    Situation.MEANT,
    Situation.UNDO,
    Situation.TILE,
    Situation.ASK_CLUE,
    Situation.ASK_GUESS,
    Situation.FOUL,
    Situation.STEAL,
    Situation.WHICH_GAME,
    Situation.NAMES,
    Situation.STARTER,
    Situation.CONFIRM,
)


def situation(game: Game, question: Question | None) -> set[Situation]:
    now = {dialogue_of(game).situation}
    if question is None or question.name != QuestionName.UNDO:
        now.add(Situation(game.stage))
    if game.stage == "shaping" and game.term is None:
        now.add(Situation.BLIND_SHAPING)
    if Situation.GUESS in now and dialogue_of(game).lacks_clue_word():
        now.add(Situation.UNCAUGHT)
    if now & {Situation.FOUL, Situation.VERDICT, Situation.STEAL} or (
        question and question.name in _YES_OR_NO
    ):
        now.add(Situation.CONFIRM)
    if question and question.name in _WHILE_ASKING:
        now.add(_WHILE_ASKING[question.name])
    return now


def prompt(game: Game, question: Question | None, lines: Lines, seated: Collection[str]) -> list[str]:
    if question:
        tiles = len(dialogue_of(game).cells_of(question.letter))
        return lines(f"question.{question.name}", letter=question.letter, n=tiles)
    if game.stage == "over":
        return lines("prompt.over")
    return dialogue_of(game).prompt(lines, on_phones=all(name in seated for name in game.givers))


def lesson(game: Game, seated: Collection[str]) -> str:
    """The key of the phrase that players need at this point. Those with phones have buttons instead."""
    speakers = game.guessers if game.stage == "guess" else (game.turn,)
    if all(name in seated for name in speakers):
        return "teach.nothing"
    return dialogue_of(game).special_lesson() or f"teach.{game.stage}"


def hints(context: Context, lines: Lines, name: str) -> list[str]:
    """What one can say now. `name` is a player for the examples."""
    # A foul in Outlines is called by people, so nothing can have been misheard.
    live = context.situation - ({Situation.FOUL} if Situation.OUTLINES in context.situation else set())
    for key in (*_FOREMOST, *sorted(live)):
        if key in live and lines.has(f"hint.{key}"):
            return lines.fill(f"hint.{key}", name=name, letter=context.letters[:1])
    return []


def explanation(view: TableView, lines: Lines) -> list[str]:
    """What the open question is about."""
    key = f"explain.{view.question}"
    return lines(key) if lines.has(key) else []
