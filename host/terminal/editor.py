"""The typing line of the full-screen display, and the keys that act at once."""

import os
import select
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from host.session.inputs import Ended, Post, Pressed, Typed
from host.terminal.borrowing import borrowed
from host.terminal.full import FullScreen

_MOST_CHARACTERS = 2000
"""What is pasted beyond them is dropped."""
_SEQUENCE_TIME = 0.05
"""An Escape with nothing after it for so long is the key itself, not the start of another key."""


def edit(before: str, after: str, key: str) -> tuple[str, str]:
    """The text on each side of the cursor after one key."""
    match key:
        case Keys.Backspace:
            return before[:-1], after
        case Keys.Delete | Keys.ControlD:
            return before, after[1:]
        case Keys.Left | Keys.ControlB:
            return before[:-1], before[-1:] + after
        case Keys.Right | Keys.ControlF:
            return before + after[:1], after[1:]
        case Keys.Home | Keys.ControlA:
            return "", before + after
        case Keys.End | Keys.ControlE:
            return before + after, ""
        case Keys.ControlU:
            return "", after
        case Keys.ControlK:
            return before, ""
        case Keys.ControlW:
            return before[: before.rstrip().rfind(" ") + 1], after
        case Keys():
            return before, after
    # Bytes that are no text arrive as lone surrogates, which could be neither shown nor saved.
    return before + ("\ufffd" if "\ud800" <= key <= "\udfff" else key), after


def _signal_main(number: int) -> None:
    """Raw mode turns the signal keys into ordinary ones, which spares the child processes."""
    if sys.platform == "win32":
        signal.raise_signal(number)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, number)


class LineEditor:
    def __init__(self, post: Post, screen: FullScreen) -> None:
        self._post = post
        self._screen = screen
        self._lock = threading.RLock()
        self._before = self._after = self._last_key = ""
        self._closed = False

    def clear(self) -> None:
        with self._lock:
            self._before = self._after = ""
            self._screen.show_typing("", 0)

    def _press(self, press: KeyPress) -> None:
        key, text = press.key, self._before + self._after
        last, self._last_key = self._last_key, key
        match key:
            case Keys.ControlJ if last == Keys.Enter:
                pass  # The second half of a pasted line end would be an empty line, which shows the term.
            case Keys.Enter | Keys.ControlJ:
                self.clear()
                self._post(Typed(text))
            case Keys.Escape:
                self._post(Pressed("hush"))
            case Keys.Tab:
                self._post(Pressed("bell"))
            case Keys.ControlD if not text:
                self._post(Ended())
            case Keys.ControlC:
                _signal_main(signal.SIGINT)
            case Keys.ControlZ:
                if sys.platform != "win32":
                    _signal_main(signal.SIGTSTP)
            case Keys.ControlL:
                self._screen.repaint()
            case Keys.F2:
                self._screen.toggle_code()
            case Keys.BracketedPaste:
                # Windows reports any quick run of keys in this way.
                for char in press.data:
                    self._press(KeyPress(Keys.Enter if char == "\n" else char, char))
            case _ if len(text) < _MOST_CHARACTERS or isinstance(key, Keys):
                self._before, self._after = edit(self._before, self._after, key)
                self._screen.show_typing(self._before + self._after, len(self._before))

    def _read(self, keys: Input, stop: int) -> None:
        pending = False
        while not self._closed:
            if sys.platform == "win32":
                time.sleep(_SEQUENCE_TIME / 2)
                presses = keys.read_keys() or keys.flush_keys()
            else:
                timeout = _SEQUENCE_TIME if pending else None
                pending = bool(select.select([keys.fileno(), stop], [], [], timeout)[0])
                if self._closed:
                    return
                presses = keys.read_keys() if pending else keys.flush_keys()
            with self._lock:
                for press in presses:
                    self._press(press)
            if keys.closed:
                self._post(Ended())
                return

    @contextmanager
    def running(self) -> Iterator[None]:
        keys = create_input()
        raw = ExitStack()
        stopped, stop = os.pipe()
        reader = threading.Thread(target=self._read, args=(keys, stopped), name="keyboard", daemon=True)
        with borrowed(lambda: raw.enter_context(keys.raw_mode()), raw.close, sys.stdin.fileno()):
            self.clear()
            # Keys pressed before now were echoed over the picture.
            self._screen.repaint()
            reader.start()
            try:
                yield
            finally:
                self._closed = True
                os.close(stop)
                reader.join()
                os.close(stopped)
