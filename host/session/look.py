"""The private look at the term: its state on the laptop, and the help beside it."""

from enum import Enum, auto

from host.games.game import Game, table_view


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
        self._notes: dict[bool, tuple[object, str]] = {}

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

    def add_note(self, game: Game, note: str, *, for_clue: bool) -> None:
        """Help for the givers' eyes. A meaning holds for the round, a clue until one is given."""
        self._notes[for_clue] = (_occasion(game, for_clue), note)

    def note(self, game: Game) -> str:
        notes = sorted(self._notes.items())
        return "; ".join(note for for_clue, (given, note) in notes if given == _occasion(game, for_clue))


def _occasion(game: Game, for_clue: bool) -> object:
    return game.played, game.term, for_clue and sum(not clue.awaited for clue in table_view(game).clues)
