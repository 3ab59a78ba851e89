"""The private look at the term: its state on the laptop, and the help beside it."""

from enum import Enum, auto

from host.games.game import Game


class LookState(Enum):
    CLOSED = auto()
    ALLOWED = auto()
    """ "Show me" works once more, though the round has begun."""
    AWAITED = auto()
    """The same, and the table has shut its eyes for it."""
    SHOWING = auto()


class PrivateLook:
    """One table's look. Only these methods change its state."""

    def __init__(self) -> None:
        self._state = LookState.CLOSED
        self._note: tuple[Game, str] | None = None

    @property
    def allowed(self) -> bool:
        return self._state in (LookState.ALLOWED, LookState.AWAITED)

    @property
    def awaited(self) -> bool:
        return self._state is LookState.AWAITED

    @property
    def showing(self) -> bool:
        return self._state is LookState.SHOWING

    def allow(self) -> None:
        self._state = LookState.ALLOWED

    def ask_for_shut_eyes(self) -> None:
        self._state = LookState.AWAITED

    def show(self) -> None:
        self._state = LookState.SHOWING

    def hide(self) -> None:
        if self.showing:
            self.close()

    def lapse(self) -> None:
        """Nobody took the look that was allowed."""
        if self.allowed:
            self.close()

    def close(self) -> None:
        self._state = LookState.CLOSED

    def add_note(self, game: Game, note: str) -> None:
        """Help for the givers' eyes. It holds until the game moves on."""
        self._note = (game, note)

    def note(self, game: Game) -> str:
        return self._note[1] if self._note and self._note[0] is game else ""
