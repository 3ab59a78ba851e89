"""What is known of the game to come, and what is still to be asked."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from host.dialogue.situations import LobbyQuestion, Situation
from host.games.setup import (
    Setup,
    people_among,
    player_range,
    seats_computers,
)

_SITUATIONS: dict[LobbyQuestion | None, set[Situation]] = {
    LobbyQuestion.GAME: {Situation.WHICH_GAME},
    LobbyQuestion.STARTER: {Situation.STARTER},
    LobbyQuestion.NAMES: {Situation.NAMES, Situation.CONFIRM},
    LobbyQuestion.BOX: {Situation.BOX, Situation.CONFIRM},
    LobbyQuestion.PLAYED: {Situation.PLAYED, Situation.CONFIRM},
}


class Lobby(Struct, frozen=True):
    setup: Setup
    """As far as it is known."""
    questions: tuple[LobbyQuestion, ...] = ()
    """Still to be asked, in order."""
    newcomers: bool = False
    """The table has not played before, and the game is explained when it is dealt."""
    earlier: tuple[tuple[str, ...], ...] = ()
    """The players before each change to them, for undo."""
    computers: int = 0
    """How many sit down once the people are known."""

    @property
    def question(self) -> LobbyQuestion | None:
        return self.questions[0] if self.questions else None

    @property
    def situation(self) -> set[Situation]:
        return {Situation.LOBBY, *_SITUATIONS.get(self.question, {Situation.CONFIRM})}


class Progress(NamedTuple):
    lobby: Lobby
    said: list[str]
    """What to say before the lobby's next question."""
    asks: bool = False
    """What is said takes the place of that question."""


def settle(
    lobby: Lobby, *answered: LobbyQuestion, ask: tuple[LobbyQuestion, ...] = (), **changes: object
) -> Lobby:
    passing = (LobbyQuestion.RESUME, LobbyQuestion.FREE_PLAY, LobbyQuestion.COMPUTER)
    left = tuple(name for name in lobby.questions if name not in (*answered, *ask, *passing))
    setup = replace(lobby.setup, **changes)
    players = setup.players if seats_computers(setup) else people_among(setup.players, setup)
    if setup.game == "outlines" != lobby.setup.game:
        # Enough people take turns at shaping, unless they ask for the computer again.
        people = people_among(players, setup)
        shaper = setup.computers[: len(people) < player_range("outlines", ()).least]
        players = tuple(name for name in players if name in (*people, *shaper))
    if players != setup.players:
        setup = replace(setup, players=players, starter=setup.starter if setup.starter in players else None)
    setup = replace(setup, computers=tuple(name for name in setup.computers if name in players))
    easy_for = tuple(name for name in setup.easy_for if name in setup.players or not setup.players)
    return replace(lobby, setup=replace(setup, easy_for=easy_for), questions=(*ask, *left))
