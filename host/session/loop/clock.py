"""The time limit on a term."""

from enum import Enum, auto

from host.session.table import Table

WARNING_SECONDS = 10


class Alarm(Enum):
    WARNING = auto()
    TIME_UP = auto()


class RoundClock:
    """It runs only while the table can play, so questions and pauses cost no time."""

    def __init__(self) -> None:
        self._round: object = None
        self._since: float | None = None

    def check(self, now: float, table: Table, *, running: bool) -> Alarm | None:
        """Call it whenever the game may have changed, and as time passes."""
        if self._round != (round_ := (table.timeline.secret, table.game.term)):
            self._round, self._since = round_, None
        before, limit = table.seconds_used, table.game.setup.seconds
        table.seconds_used += 0 if self._since is None else now - self._since
        self._since = now if running else None
        if not running:
            return None
        if table.seconds_used >= limit:
            return Alarm.TIME_UP
        return Alarm.WARNING if before < limit - WARNING_SECONDS <= table.seconds_used else None
