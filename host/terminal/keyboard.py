"""Typed input: a line editor under the full-screen display, whole lines from anything else."""

import io
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

from host.session.inputs import Ended, Post, Typed
from host.terminal.borrowing import borrowed

if TYPE_CHECKING:
    from host.terminal.screen import Terminal

_LONGEST_LINE = 5000
"""Enough for `@` and the longest path."""


_open: list[Post] = []
"""A thread that still waits for a line when its keyboard is closed hands that line to the next."""


def _lines(stream: io.TextIOBase) -> Iterator[str]:
    """Of a longer line, the rest is dropped as it is read."""
    while line := stream.readline(_LONGEST_LINE):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(_LONGEST_LINE)
        yield line


def _read_lines(post: Post, closed: threading.Event, *, post_end: bool) -> None:
    # Standard input may be closed or unreadable, as under nohup.
    with suppress(OSError):
        if sys.stdin is not None:
            # Unbuffered: a thread that waits in a buffer's lock makes Python abort at exit.
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as raw:
                encoding = "utf-8" if sys.platform == "win32" else sys.stdin.encoding
                for line in _lines(io.TextIOWrapper(raw, encoding, errors="replace", newline="\n")):
                    for each in _open[-1:] if closed.is_set() else [post]:
                        each(Typed(line.rstrip("\r\n").removeprefix("\ufeff")))
                    if closed.is_set():
                        return
    if post_end and not closed.is_set():
        post(Ended())


def _echo(on: bool) -> None:
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # Processed input and whole lines, with or without echo.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        ctypes.windll.kernel32.SetConsoleMode(handle, 0b111 if on else 0b011)
    else:
        import termios

        with suppress(termios.error):
            modes = termios.tcgetattr(sys.stdin)
            if bool(modes[3] & termios.ECHO) != on:
                modes[3] ^= termios.ECHO
                # A half-typed secret is dropped, not handed on.
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH if on else termios.TCSANOW, modes)


@contextmanager
def open_keyboard(post: Post, terminal: "Terminal | None" = None, *, post_end: bool = True) -> Iterator[None]:
    """Posts what is typed. Without `post_end`, the end of a pipe or file does not end the game."""
    interactive = sys.stdin is not None and sys.stdin.isatty()
    with ExitStack() as held:
        if terminal and interactive:
            from host.terminal.full import FullScreen

            if isinstance(terminal.display, FullScreen):
                from host.terminal.editor import LineEditor

                editor = LineEditor(post, terminal.display)
                # Else a half-typed secret would be unmasked when its question closes.
                terminal.on_secret_entry = lambda _secret: editor.clear()
                with editor.running():
                    yield
                return
            terminal.on_secret_entry = lambda secret: _echo(not secret)
            held.enter_context(
                borrowed(lambda: _echo(not terminal.secret_entry), lambda: _echo(True), sys.stdin.fileno())
            )
        closed = threading.Event()
        held.callback(closed.set)
        _open.append(post)
        held.callback(_open.pop)
        options = {"post_end": post_end or interactive}
        threading.Thread(
            target=_read_lines, args=(post, closed), kwargs=options, name="keyboard", daemon=True
        ).start()
        yield
