"""The full-screen display: a heading, the stage, the host's lines and the typing line.

A thread paints it when something changes, and sleeps otherwise.
"""

import os
import queue
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from host.games.views import TableView
from host.printable import for_drawing
from host.session.ports import Frame
from host.terminal import facts
from host.terminal.blocks import (
    BAD,
    GOOD,
    QUIET,
    TURN,
    Block,
    beside,
    centre,
    clean,
    cut,
    flow,
    line,
    middle,
    width_of,
    wrap,
)
from host.terminal.borrowing import borrowed, handling, last_words
from host.terminal.facts import Links, draw_chain, label
from host.terminal.stage import draw_private, draw_stage

_LIGHTS = {
    "off": ("○", QUIET),
    "listening": ("●", f"{GOOD} reverse"),
    "hearing": ("●))", f"{GOOD} reverse"),
    "speaking": ("♪", TURN),
    "paused": ("‖", "bold reverse"),
    "lost": ("✗", f"{BAD} reverse"),
}

_NARROWEST_BESIDE_CODE = 30
_FIXED_LINES = 3
"""The heading, the keys and the typing line."""

# Some terminals copy to their scrollback whatever scrolls off or is cleared as a whole, even on
# the alternate screen. So nothing here scrolls or wraps, and lines are erased one by one.
_ENTER = "\x1b[?1049h\x1b[?7l"
_LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l"
_WIPE_AT_ANY_SIZE = "\x1b[0m\x1b[2;1H\x1b[J\x1b[H\x1b[2K"

_USUAL_WIDTH, _USUAL_HEIGHT = 80, 24

# Windows has no signal for a resized window.
_RESIZE_POLL = 0.5 if sys.platform == "win32" else None

DrawStage = Callable[[TableView, str, str, int, int], Block]


class Page(Struct, frozen=True):
    """All that is on the screen."""

    frame: Frame
    links: Links = Links()
    terms: tuple[str, ...] = ()
    speeches_before_look: int = 0
    typed: str | None = None
    """None while no keyboard is read."""
    cursor: int = 0
    code_wanted: bool | None = None
    """None: the QR code shows until play begins."""


def shows_code(page: Page) -> bool:
    view = page.frame.view
    waiting = view.phase == "lobby" or view.question == "grid" or (view.phase == "secret" and not view.recap)
    waiting |= page.frame.awaits_players
    return bool(page.links.qr) and (waiting if page.code_wanted is None else page.code_wanted)


def _code(page: Page, width: int, height: int) -> Block:
    """The QR code, or nothing where only a part of it would show."""
    rows = page.links.qr.splitlines()
    side = max(map(cell_len, rows), default=0)
    if not shows_code(page) or len(rows) > height or side + _NARROWEST_BESIDE_CODE > width:
        return []
    # Scanners expect dark on light, whatever the terminal's theme.
    code = [line((row.ljust(side), "color(16) on color(231)")) for row in rows]
    caption = centre([line((label(page.frame.lang, "scan"), "bold"))], side)
    return middle(code + caption, height)


def _heading(frame: Frame, width: int) -> Text:
    symbol, style = _LIGHTS[frame.light]
    light = line((f" {symbol} {label(frame.lang, f'light.{frame.light}')} ", style))
    first, *rest = facts.title(frame.view, frame.lang) or [""]
    title = line((first, "bold"), *(f" · {part}" for part in rest))
    return cut(title, width - light.cell_len) + light


def _shaping(frame: Frame, width: int, height: int) -> Block:
    """The computer's chain, with the points beside it."""
    side = [cut(row, width // 3) for row in facts.standings(frame.view, frame.lang)][:height]
    chain = [line((row, TURN)) for row in draw_chain(frame.chain, width - width_of(side) - 2, height)]
    return middle(centre(beside(chain, middle(side, len(chain)), gap=2), width), height)[:height]


def _keys(page: Page, width: int) -> Text:
    if page.typed is None:
        return Text()
    phase = page.frame.view.phase
    keys = ["show"] * (phase not in ("lobby", "over") and not (page.frame.secret_entry or page.frame.chain))
    keys += ["bell"] * (phase == "shaping" and not page.frame.chain)
    keys += ["code"] * bool(page.links.qr) + ["quit", "hush"]
    return flow((line((label(page.frame.lang, f"keys.{key}"), QUIET)) for key in keys), width)[0]


def _talk(page: Page, width: int, height: int, *, code_missing: bool) -> Block:
    """What the host said and awaits. It takes lines from the stage only when it must."""
    frame, lang = page.frame, page.frame.lang
    heard = f" {label(lang, 'heard', text=frame.heard)} " if frame.heard else ""
    rule = line(("──", QUIET), heard)
    rule.append("─" * (width - rule.cell_len), QUIET)
    notices = [frame.notice] * bool(frame.notice) + [label(lang, "code-too-big")] * code_missing
    rows = [rule, *wrap(line((" ".join(frame.said), "bold")), width)]
    if hinted := " ".join(hint for hint in frame.view.hinted if hint not in frame.said):
        rows += wrap(line((hinted, TURN)), width)
    for notice in notices:
        rows += wrap(line((f" ! {notice} ", f"{BAD} reverse")), width)
    if not frame.view.recap or page.code_wanted or frame.view.phase == "lobby":
        rows += flow(map(line, page.links.lines(lang)), width)
    usual = 5 if height >= 28 else 4 if height >= 20 else 2
    hints = flow((line((hint, "cyan")) for hint in frame.hints), width - len(label(lang, "say")) - 1, " · ")
    advice = beside([line((label(lang, "say"), QUIET))], hints, gap=1) if hints else []
    advice = advice[: max(usual - len(rows), 1)]
    return (rows + [Text()] * (usual - len(rows) - len(advice)) + advice)[: max(height - _FIXED_LINES, 0)]


def _typing(page: Page, width: int) -> tuple[Text, int]:
    """The typing line, and the cursor's column in it."""
    if page.typed is None:
        return Text(), 0
    if page.frame.secret_entry:
        # The same dots for any word: its length is a secret too.
        row = line(("> ", TURN), (f"({label(page.frame.lang, 'hidden')}) ", QUIET), "•••" * bool(page.typed))
        return row, row.cell_len
    before = clean(page.typed[: page.cursor][-width:])
    while before and cell_len(before) > width - 4:
        before = before[1:]
    return line(("> ", TURN), before, page.typed[page.cursor :][:width]), 2 + cell_len(before)


def draw_page(page: Page, width: int, height: int, draw_stage: DrawStage) -> tuple[Block, int]:
    """Exactly `height` lines of `width` cells, and the cursor's column in the last."""
    frame = page.frame
    code = [] if page.terms else _code(page, width, height - 1)
    inner = width - 2 - (width_of(code) + 1 if code else 0)
    typing, column = _typing(page, width - 2)
    if page.terms:
        said = frame.said if frame.speeches != page.speeches_before_look else ()
        rows = draw_private(page.terms, frame.view.turn, frame.lang, inner, height - 2)
        rows += centre([line((" ".join(said), "bold"))], inner)
    else:
        talk = _talk(page, inner, height, code_missing=bool(page.code_wanted) and not code)
        stage = draw_stage(frame.view, frame.verdict, frame.lang, inner, height - len(talk) - _FIXED_LINES)
        if frame.chain:
            stage = _shaping(frame, inner, len(stage))
        rows = [_heading(frame, inner), *stage, *talk, _keys(page, inner)]
    if code:
        rows = [Text.assemble(cut(row, inner), " ", part) for row, part in zip(rows, code, strict=False)]
    rows = [cut(Text.assemble(" ", row), width) for row in [*rows, typing][-height:]]
    return rows, min(column + 1, width - 1)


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
