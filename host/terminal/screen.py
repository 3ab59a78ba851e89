"""The laptop's display: the whole screen where the terminal allows it, plain lines elsewhere."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from host.games.views import TableView
from host.session.ports import Frame
from host.terminal.plain import Links, PlainLines, host_lines, summary, write_lines

if TYPE_CHECKING:
    from host.terminal.full import FullScreen


class Terminal:
    """A `Display` and a `PrivateDisplay`."""

    def __init__(self, display: "FullScreen | PlainLines") -> None:
        self.display = display
        self.secret_entry = False
        self.on_secret_entry: Callable[[bool], None] = lambda _secret: None
        """Tells the keyboard, before the screen changes, that masking begins or ends."""

    def show(self, frame: Frame) -> None:
        if frame.secret_entry != self.secret_entry:
            self.secret_entry = frame.secret_entry
            self.on_secret_entry(frame.secret_entry)
        self.display.show(frame)

    def reveal(self, terms: Sequence[str]) -> None:
        self.display.reveal(terms)

    def conceal(self) -> None:
        self.display.conceal()


def _can_draw() -> bool:
    if not sys.stdout.isatty() or os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # Processed output, wrapping and escape sequences. Consoles before Windows 10 refuse.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        if not ctypes.windll.kernel32.SetConsoleMode(handle, 0b111):
            return False
    return sys.stdout.encoding.lower().startswith("utf")


@contextmanager
def open_terminal(
    lang: str, *, screen_url: str = "", phones_url: str = "", qr: str = ""
) -> Iterator[Terminal]:
    """`qr` is the phones' code as lines of text: blocks for its dark modules, margin included."""
    links = Links(screen_url, phones_url, qr)
    if not _can_draw():
        write_lines([*links.lines(lang), *qr.splitlines()])
        yield Terminal(PlainLines(lang))
        return
    from host.terminal.full import FullScreen, Page

    display = FullScreen(Page(Frame(0, lang, TableView(None, "lobby")), links))
    try:
        with display.running():
            yield Terminal(display)
    finally:
        frame = display.page.frame
        # The host's last words may have come too late to be read.
        farewell = host_lines(frame) if frame.view.phase != "over" else []
        with suppress(OSError):
            write_lines(summary(frame) + farewell)
