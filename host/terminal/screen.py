"""The laptop's display: the whole screen where the terminal allows it, plain lines elsewhere."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from host.games.views import GridView, TableView
from host.session.ports import Frame
from host.terminal import facts
from host.terminal.blocks import clean
from host.terminal.facts import Links, draw_chain, label

if TYPE_CHECKING:
    from host.terminal.full import FullScreen

_SIGNS = str.maketrans({"✓": "+", "✗": "x", "→": "->", "…": "..."})
_PICTURES = 4
"""Of a chain that creeps: printed lines cannot move."""


def write_lines(lines: Iterable[str]) -> None:
    for text in lines:
        print(clean(text).translate(_SIGNS).rstrip())
    sys.stdout.flush()


def _grid(grid: GridView) -> list[str]:
    narrowed = any(tile.in_reach for tile in grid.tiles)
    cells = [
        f"{tile.letter}<{tile.arrow}"
        if tile.arrow
        else (tile.letter.lower() if narrowed and not tile.in_reach else tile.letter) or "."
        for tile in grid.tiles
    ]
    rows = (cells[start : start + grid.width] for start in range(0, len(cells), grid.width))
    return ["    " + "".join(cell.ljust(4) for cell in row) for row in rows]


def _table(view: TableView, lang: str) -> list[str]:
    lines = []
    for team, grid in enumerate(view.grids, 1):
        name = [label(lang, "team", team=team)] * (len(view.grids) > 1)
        lines += ["  " + ", ".join(name + facts.supplies(grid, lang)), *_grid(grid)]
    return lines + [f"  {facts.clue(given, lang).plain}" for given in view.clues]


def _status(view: TableView, lang: str) -> list[str]:
    turn = label(lang, "turn", name=view.turn) if view.turn else ""
    parts = [*facts.title(view, lang), turn, facts.score(view, lang)]
    return [" | ".join(filter(None, parts))] if view.turn else []


def host_lines(frame: Frame) -> list[str]:
    return [f"{label(frame.lang, 'host')} {' '.join(frame.said)}"] if frame.said else []


def summary(frame: Frame) -> list[str]:
    """What stays on the terminal after the game. All of it is public."""
    view, lang = frame.view, frame.lang
    if not view.game or view.phase == "lobby":
        return []
    rounds = [f"  {facts.told(done, lang, clues=True).plain}" for done in view.recap if view.phase == "over"]
    result = " | ".join(filter(None, [*facts.title(view, lang), facts.score(view, lang)]))
    return [result, *rounds, *filter(None, [frame.verdict])]


class PlainLines:
    """The display for a pipe, a file or a terminal that cannot move its cursor."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._speeches: int | None = None
        self._shown: dict[str, list[str]] = {}
        self._hints: set[str] = set()

    def show(self, frame: Frame) -> None:
        view, lang = frame.view, frame.lang
        self._lang = lang
        over = view.phase == "over"
        said = host_lines(frame) if frame.speeches != self._speeches else []
        self._speeches = frame.speeches
        lines = self._changed("heard", [label(lang, "heard", text=frame.heard)] * bool(frame.heard))
        lines += said
        lines += self._changed("notice", [f"! {frame.notice}"] * bool(frame.notice))
        lines += self._changed("status", summary(frame) if over else _status(view, lang))
        table = [] if over else _table(view, lang)
        lines += self._changed("table", table, compare=len(table) - len(view.clues))
        part = int(frame.progress * _PICTURES)
        if self._changed("chain", [f"{view.round} {part}"]) and part:
            lines += draw_chain(frame.chain, 72, 24, plain=True)
        if hints := [hint for hint in frame.hints if hint not in self._hints]:
            self._hints.update(hints)
            lines.append(f"  {label(lang, 'say')} {' | '.join(frame.hints)}")
        write_lines(lines)

    def _changed(self, part: str, lines: list[str], compare: int | None = None) -> list[str]:
        """The lines, if the first `compare` of them differ from last time."""
        before, self._shown[part] = self._shown.get(part), lines[:compare]
        return lines if before != lines[:compare] else []

    def reveal(self, terms: Sequence[str]) -> None:
        numbered = terms if len(terms) == 1 else [f"{number} {term}" for number, term in enumerate(terms, 1)]
        write_lines([label(self._lang, "private.plain", terms=", ".join(numbered))])

    def conceal(self) -> None:
        """A printed line cannot be taken back."""


class Terminal:
    """A `Display` and a `PrivateDisplay`."""

    def __init__(self, display: "FullScreen | PlainLines") -> None:
        self.display = display
        self.reveal, self.conceal = display.reveal, display.conceal
        self.secret_entry = False
        self.on_secret_entry: Callable[[bool], None] = lambda _secret: None
        """Tells the keyboard, before the screen changes, that masking begins or ends."""

    def show(self, frame: Frame) -> None:
        if frame.secret_entry != self.secret_entry:
            self.secret_entry = frame.secret_entry
            self.on_secret_entry(frame.secret_entry)
        self.display.show(frame)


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
