"""Borrowing the terminal, and giving it back however the program stops."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import IO

Handler = Callable[[int, FrameType | None], object] | signal.Handlers


@contextmanager
def handling(number: int, handler: Handler) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, previous or signal.SIG_DFL)


def _exit(number: int, _frame: FrameType | None) -> None:
    raise SystemExit(128 + number)


@contextmanager
def borrowed(take: Callable[[], object], give_back: Callable[[], object], fd: int) -> Iterator[None]:
    """Holds a change to the terminal at `fd`, except while the program is suspended. Borrowings nest."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import termios

            outer = signal.getsignal(signal.SIGTSTP)

            def suspend(number: int, frame: FrameType | None) -> None:
                give_back()
                if callable(outer):
                    outer(number, frame)
                else:
                    with handling(number, signal.SIG_DFL):
                        os.killpg(0, number)
                    # After `bg` this stops the program again, until the terminal is its own.
                    termios.tcdrain(fd)
                take()

            held.enter_context(handling(signal.SIGTSTP, suspend))
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
                if signal.getsignal(number) == signal.SIG_DFL:
                    held.enter_context(handling(number, _exit))
        held.callback(give_back)
        take()
        yield


@contextmanager
def last_words(text: str, terminal: IO[str]) -> Iterator[None]:
    """Has `text` written even if this process is killed or a native library crashes it."""
    if sys.platform == "win32":
        yield
        return
    watcher = subprocess.Popen(
        ["/bin/sh", "-c", 'read -r _ || printf %s "$1"', "gamehost", text],
        stdin=subprocess.PIPE,
        stdout=terminal,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        yield
    finally:
        watcher.communicate(b"\n")
