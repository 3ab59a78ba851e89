"""The time limit on a term."""

import math
from enum import Enum, auto

WARNING_SECONDS = 10


class Alarm(Enum):
    WARNING = auto()
    TIME_UP = auto()


class RoundClock:
    """It runs only while the table can play, so questions and pauses cost no time."""

    def __init__(self) -> None:
        self._round: object = None
        self._used = 0.0
        self._since: float | None = None

    def seconds_left(self, limit: int) -> int:
        return max(0, math.ceil(limit - self._used))

    def check(self, now: float, round_: object, limit: int, *, running: bool) -> Alarm | None:
        """Call it whenever the game may have changed, and as time passes."""
        if round_ != self._round:
            self._round, self._used, self._since = round_, 0.0, None
        before = self._used
        self._used += 0 if self._since is None else now - self._since
        self._since = now if running else None
        if not (limit and running):
            return None
        if self._used >= limit:
            return Alarm.TIME_UP
        return Alarm.WARNING if before < limit - WARNING_SECONDS <= self._used else None
