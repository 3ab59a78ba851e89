"""What a browser must show, and how much it may ask of the host. docs/screens.md states these figures."""

import secrets
import time
from dataclasses import dataclass, field

_TOKEN_BYTES = 16
MESSAGE_BYTES = 2048
TEXT_CHARACTERS = 200
SOCKETS = 64
"""For the phones together, and as many again for table screens."""
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 60, 20
PUSHES_AT_ONCE, PUSHES_A_SECOND = 700, 70
"""Of the chain. A page sends at most 67 a second, and Wi-Fi may hold ten seconds of them back."""
REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 600, 50
DOUBLE_TAP_SECONDS = 1.0
BEAT_SECONDS = 4.0
"""A page cannot see pings, so a quiet server says this often that it is there."""
PING_SECONDS = 10.0
SILENCE_SECONDS = 1.5 * PING_SECONDS


@dataclass
class Allowance:
    """A token bucket."""

    at_once: float
    a_second: float
    _spent: float = 0.0
    _at: float = field(default_factory=time.monotonic)

    def take(self) -> bool:
        now = time.monotonic()
        self._spent = max(0.0, self._spent - (now - self._at) * self.a_second)
        self._at = now
        if self._spent + 1 > self.at_once:
            return False
        self._spent += 1
        return True


def new_token() -> str:
    """An unguessable string that opens the table screen, the way in for phones, or a seat."""
    return secrets.token_urlsafe(_TOKEN_BYTES)


def same_token(given: str, real: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, real)
