"""The full-screen display. A thread paints it when something changes, and sleeps otherwise."""

import os
import queue
import signal
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from msgspec.structs import replace
from rich.console import Console
from rich.text import Text

from host.printable import for_drawing
from host.session.ports import Frame
from host.terminal.blocks import Block
from host.terminal.borrowing import borrowed, handling, last_words
from host.terminal.page import Page, draw_page, shows_code
from host.terminal.stage import draw_stage

# Some terminals copy to their scrollback whatever scrolls off or is cleared as a whole, even on
# the alternate screen. So nothing here scrolls or wraps, and lines are erased one by one.
_ENTER = "\x1b[?1049h\x1b[?7l"
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"
_WIPE_AT_ANY_SIZE = "\x1b[0m\x1b[2;1H\x1b[J\x1b[H\x1b[2K"

_USUAL_WIDTH, _USUAL_HEIGHT = 80, 24

# Windows has no signal for a resized window.
_RESIZE_POLL = 0.5 if sys.platform == "win32" else None


class FullScreen:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._console = Console(file=sys.stdout, force_terminal=True, legacy_windows=False)
        self._state = threading.RLock()
        self._output = threading.RLock()
        # Unlike an Event, this may be used from a signal handler.
        self._wakes: queue.SimpleQueue[bool] = queue.SimpleQueue()
        self._entered = False
        self._painted: dict[int, Text] = {}
        self._painted_for: object = None
        self._stage: tuple[object, Block] = (None, [])
        self._failure: Exception | None = None

    def show(self, frame: Frame) -> None:
        if self._failure:
            raise self._failure
        self._change(frame=frame)

    def reveal(self, terms: Sequence[str]) -> None:
        self._change(terms=tuple(terms), speeches_before_look=self.page.frame.speeches)

    def conceal(self) -> None:
        self._change(terms=())

    def show_typing(self, typed: str, cursor: int) -> None:
        self._change(typed=typed, cursor=cursor)

    def toggle_code(self) -> None:
        if self.page.links.qr:
            self._change(code_wanted=not shows_code(self.page))

    def repaint(self) -> None:
        self._painted_for = None
        self._wakes.put(True)

    def _change(self, **fields: object) -> None:
        with self._state:
            self.page = replace(self.page, **fields)
        self._wakes.put(True)

    @contextmanager
    def running(self) -> Iterator[None]:
        painter = threading.Thread(target=self._keep_painting, name="painter", daemon=True)
        with ExitStack() as held:
            held.enter_context(_errors_held_back())
            held.enter_context(last_words(_WIPE_AT_ANY_SIZE + _LEAVE, sys.stdout))
            held.enter_context(borrowed(self._enter, self._leave, sys.stdout.fileno()))
            if sys.platform != "win32":
                held.enter_context(handling(signal.SIGWINCH, lambda *_: self.repaint()))
            painter.start()
            held.callback(self._wakes.put, False)
            yield

    def _write(self, text: str) -> None:
        # The window may have been closed.
        with suppress(OSError):
            for_drawing(sys.stdout).write(text)
            sys.stdout.flush()

    def _enter(self) -> None:
        with self._output:
            self._entered = True
            self._write(_ENTER)
        self.repaint()

    def _leave(self) -> None:
        # Whoever brings the program back may not be the player in turn.
        self.conceal()
        with self._output:
            if self._entered:
                self._write(_WIPE_AT_ANY_SIZE + _LEAVE)
                self._entered = False

    def _keep_painting(self) -> None:
        try:
            while self._wait():
                with self._output:
                    if self._entered:
                        self._paint(self.page)
        except Exception as error:
            self._leave()
            self._failure = error

    def _wait(self) -> bool:
        """Sleeps until there is something to paint; False once the display has closed."""
        with suppress(queue.Empty):
            if not self._wakes.get(timeout=_RESIZE_POLL):
                return False
            while self._wakes.get_nowait():
                pass
            return False
        return True

    def _draw_stage(self, *scene: Any) -> Block:
        if scene != self._stage[0]:
            self._stage = (scene, draw_stage(*scene))
        return self._stage[1]

    def _paint(self, page: Page) -> None:
        width, height = _size()
        occasion = (width, height, page.frame.step, bool(page.terms))
        if occasion != self._painted_for:
            self._painted, self._painted_for = {}, occasion
        rows, column = draw_page(page, width, height, self._draw_stage)
        output = "\x1b[?25l"
        for number, row in enumerate(rows, 1):
            if self._painted.get(number) != row:
                with self._console.capture() as styled:
                    self._console.print(row, end="", soft_wrap=True)
                output += f"\x1b[{number};1H\x1b[2K{styled.get()}"
        self._painted = dict(enumerate(rows, 1))
        self._write(f"{output}\x1b[{height};{column + 1}H\x1b[?25h")


def _size() -> tuple[int, int]:
    """Asked of the terminal itself: COLUMNS and LINES do not follow a resize."""
    try:
        width, height = os.get_terminal_size(sys.stdout.fileno())
    except OSError:
        width = height = 0
    return width or _USUAL_WIDTH, height or _USUAL_HEIGHT


@contextmanager
def _errors_held_back() -> Iterator[None]:
    """Shows afterwards what libraries write to standard error, which would scroll the screen."""
    with ExitStack() as held:
        if os.isatty(2):
            # With no room for the file, a stray warning is the smaller harm.
            with suppress(OSError):
                kept = held.enter_context(tempfile.TemporaryFile())
                original = os.dup(2)

                @held.callback
                def release() -> None:
                    with suppress(OSError):
                        sys.stderr.flush()
                    os.dup2(original, 2)
                    os.close(original)
                    with suppress(OSError):
                        kept.seek(0)
                        sys.stderr.write(kept.read().decode(errors="replace"))

                os.dup2(kept.fileno(), 2)
        yield
