"""Answers to the lobby's questions, and changes to who plays."""

from collections.abc import Collection

from msgspec.structs import replace

from host.dialogue import narration
from host.dialogue.intents import UNNAMED, Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.lobby.names import sound_alikes
from host.dialogue.lobby.options import choose_option
from host.dialogue.lobby.state import Lobby, Progress, settle
from host.dialogue.situations import LobbyQuestion
from host.games import shared
from host.games.refusal import Reason, require
from host.games.setup import (
    MOST_PLAYERS,
    check_name,
    player_range,
    seats_computers,
)


def take_answer(lobby: Lobby, intent: Intent, lines: Lines, seated: Collection[str]) -> Progress | None:
    setup = lobby.setup
    match lobby.question, intent.name, intent.form:
        case (LobbyQuestion.NAMES, IntentName.NO, _) | (_, IntentName.NAMES, Form.ALL):
            return Progress(settle(lobby, LobbyQuestion.NAMES), [])
        case (LobbyQuestion.COMPUTER, IntentName.YES, _) | (_, IntentName.COMPUTER, _):
            require(seats_computers(setup), Reason.NO_COMPUTER)
            missing = player_range(setup.game, setup.variants).least - len(setup.players)
            count = max(missing, 1) if lobby.question == LobbyQuestion.COMPUTER else lobby.computers + 1
            return Progress(settle(replace(lobby, computers=count)), lines("computer.gladly"))
        case LobbyQuestion.COMPUTER, IntentName.NO, _:
            return Progress(settle(lobby, ask=(LobbyQuestion.NAMES,)), [])
        case LobbyQuestion.NAMES, IntentName.YES, _:
            return Progress(lobby, lines("lobby.who-else"))
        case _, IntentName.NAMES | IntentName.JOIN, _:
            return _seat(lobby, intent, lines)
        case _, IntentName.UNDO, _ if lobby.earlier:
            undone = replace(_reseat(lobby, lobby.earlier[-1]), earlier=lobby.earlier[:-1])
            # The question for more names lists them anyway.
            listed = lobby.question == LobbyQuestion.NAMES
            said = [] if listed else narration.seating(setup.players, undone.setup.players, lines)
            return Progress(undone, [*lines("told.undone"), *said])
        case _, IntentName.LEAVE, _:
            players = tuple(name for name in setup.players if name != intent.player)
            return Progress(_reseat(lobby, players), lines("told.left", name=intent.player))
        case _, IntentName.RENAME, _:
            old, new = intent.player, intent.names[0]
            check_name(new, set(setup.players) - {old})
            players = shared.renamed(setup.players, old, new)
            lobby = replace(lobby, setup=replace(setup, computers=shared.renamed(setup.computers, old, new)))
            lobby = _reseat(lobby, players)
            said = [*lines("told.renamed", old=old, new=new), *sound_alikes(lobby.setup, lines, (new,))]
            return Progress(lobby, said)
        case _, IntentName.STARTER, _:
            return Progress(settle(lobby, LobbyQuestion.STARTER, starter=intent.player or None), [])
        case LobbyQuestion.PLAYED, IntentName.YES | IntentName.NO, _:
            newcomers = intent.name == IntentName.NO
            return Progress(settle(replace(lobby, newcomers=newcomers), LobbyQuestion.PLAYED), [])
        case LobbyQuestion.FREE_PLAY, IntentName.YES, _:
            return Progress(settle(lobby, variants=("free-play",)), [])
        case LobbyQuestion.FREE_PLAY, IntentName.NO, _:
            return Progress(settle(lobby, ask=(LobbyQuestion.NAMES,)), [])
        case LobbyQuestion.RESUME, IntentName.NO, _:
            return Progress(settle(lobby), [])
        case LobbyQuestion.SAME, IntentName.YES, _:
            return Progress(settle(lobby, LobbyQuestion.SAME), [])
        case LobbyQuestion.SAME, IntentName.NO, _:
            here = tuple(name for name in setup.players if name in seated)
            return Progress(settle(lobby, LobbyQuestion.SAME, ask=(LobbyQuestion.NAMES,), players=here), [])
        case LobbyQuestion.BOX, IntentName.YES | IntentName.NO, _:
            return choose_option(
                lobby,
                Intent(IntentName.BOX, Form.REAL if intent.name == IntentName.YES else Form.NONE),
                lines,
            )
        case LobbyQuestion.TYPING, IntentName.YES | IntentName.NO, _:
            return choose_option(
                lobby,
                Intent(IntentName.BOX, Form.CARDS if intent.name == IntentName.YES else Form.BLIND),
                lines,
            )
    return None


def _seat(lobby: Lobby, intent: Intent, lines: Lines) -> Progress:
    players = list(lobby.setup.players)
    place = players.index(intent.player) + 1 if intent.player in players else len(players)
    for at, name in enumerate(intent.names, place):
        check_name(name, players)
        require(len(players) < MOST_PLAYERS, Reason.TABLE_FULL, most=str(MOST_PLAYERS))
        players.insert(at, name)
        lobby = _reseat(lobby, tuple(players))
    if intent.player == UNNAMED:
        return Progress(lobby, lines("lobby.your-name", names=lobby.setup.players), asks=True)
    welcome = (
        []
        if lobby.question in (LobbyQuestion.NAMES, LobbyQuestion.SAME)
        else lines("told.joined", name=intent.names)
    )
    return Progress(lobby, [*welcome, *sound_alikes(lobby.setup, lines, intent.names)])


def _reseat(lobby: Lobby, players: tuple[str, ...]) -> Lobby:
    starter = lobby.setup.starter if lobby.setup.starter in players else None
    lobby = replace(lobby, earlier=(*lobby.earlier, lobby.setup.players))
    return settle(lobby, players=players, starter=starter)
