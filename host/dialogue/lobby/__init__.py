"""Setting up a game by question and answer."""

from collections.abc import Collection

from msgspec.structs import replace

from host.dialogue import computers
from host.dialogue.intents import Intent, intent_of
from host.dialogue.lines import Lines
from host.dialogue.lobby.names import sound_alikes
from host.dialogue.lobby.options import SET_UP_INTENTS, choose_option
from host.dialogue.lobby.replies import take_answer
from host.dialogue.lobby.state import Lobby, Progress, settle
from host.dialogue.situations import LobbyQuestion, QuestionName
from host.dialogue.types import Question
from host.games.refusal import Reason, RefusedError
from host.games.setup import (
    check_setup,
    host_shapes,
    seats_computers,
)

__all__ = [
    "SET_UP_INTENTS",
    "Lobby",
    "Progress",
    "advance",
    "checked",
    "prompt",
    "restart_question",
    "sound_alikes",
    "waiting_intent",
]


def prompt(lobby: Lobby, lines: Lines) -> list[str]:
    setup, key = lobby.setup, str(lobby.question)
    if lobby.question == LobbyQuestion.NAMES and setup.players:
        key = "more"
    if lobby.question == LobbyQuestion.STARTER and setup.game == "outlines":
        key = "starter-outlines"
    return lines(f"lobby.{key}", names=setup.players)


def restart_question(intent: Intent) -> Question:
    """Whether to drop the game under way for this change."""
    return Question(
        QuestionName.RESTART, intent.entry, "", intent.player, intent.names, intent.number, intent.word
    )


def waiting_intent(question: Question) -> Intent:
    waiting = intent_of(question.then)
    return replace(
        waiting, player=question.word, names=question.names, number=question.number, word=question.theme
    )


def advance(lobby: Lobby, intent: Intent, lines: Lines, seated: Collection[str] = ()) -> Progress | None:
    """None if nothing follows from the intent. `seated` are the players who hold a phone."""
    result = (
        choose_option(lobby, intent, lines)
        if intent.name in SET_UP_INTENTS
        else take_answer(lobby, intent, lines, seated)
    )
    return result and checked(result, lines)


def checked(result: Progress, lines: Lines) -> Progress:
    """With a further question, if the game cannot be dealt for these players."""
    if LobbyQuestion.NAMES in result.lobby.questions:
        return result
    lobby, said, _ = result
    if lobby.computers and not {LobbyQuestion.GAME, LobbyQuestion.SAME} & set(lobby.questions):
        count = lobby.computers if seats_computers(lobby.setup) else 0
        lobby = replace(lobby, setup=computers.with_computers(lobby.setup, count, lines), computers=0)
        said = [*said, *(lines("told.joined", name=lobby.setup.computers[-count:]) if count else ())]
        result = Progress(lobby, said)
    if lobby.setup.computers and LobbyQuestion.GAME not in lobby.questions:
        # It cannot draw a real card, and as the shaper it starts.
        settled = (LobbyQuestion.BOX, *[LobbyQuestion.STARTER] * host_shapes(lobby.setup))
        left = tuple(each for each in lobby.questions if each not in settled)
        lobby = replace(lobby, questions=left)
        result = Progress(lobby, said)
    try:
        if not {LobbyQuestion.GAME, LobbyQuestion.SAME} & set(lobby.questions):
            check_setup(lobby.setup)
    except RefusedError as refused:
        two = (
            refused.reason == Reason.TOO_FEW
            and lobby.setup.game == "outlines"
            and len(lobby.setup.players) > 1
        )
        if (
            refused.reason == Reason.TOO_FEW
            and lobby.setup.players
            and seats_computers(lobby.setup)
            and not two
        ):
            told = lines.refusal(refused) if len(lobby.setup.players) > 1 else []
            return Progress(settle(lobby, ask=(LobbyQuestion.COMPUTER,)), [*said, *told])
        if two:
            return Progress(settle(lobby, ask=(LobbyQuestion.FREE_PLAY,)), said)
        return Progress(settle(lobby, ask=(LobbyQuestion.NAMES,)), [*said, *lines.refusal(refused)])
    return result
