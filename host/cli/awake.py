"""Keeps the laptop and its display awake: during a game nobody touches it."""

import contextlib
import logging
import threading
from collections.abc import Iterator

_DELAY_SECONDS = 3
_RELEASE_SECONDS = 0.5


@contextlib.contextmanager
def keep_awake() -> Iterator[None]:
    """Where the system offers no way, or is slow to answer, the game goes on without."""
    over = threading.Event()
    thread = threading.Thread(target=_hold, args=(over,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join(_RELEASE_SECONDS)


def _hold(over: threading.Event) -> None:
    # No screen dims this soon, and importing wakepy would hold up the first prompt.
    if over.wait(_DELAY_SECONDS):
        return
    # Its warnings would land in the middle of the display.
    logging.getLogger("wakepy").addHandler(logging.NullHandler())
    with contextlib.suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            over.wait()
