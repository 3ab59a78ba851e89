"""The whole screen: a heading, the stage, the host's lines and the typing line."""

from collections.abc import Callable

from msgspec import Struct
from rich.cells import cell_len
from rich.text import Text

from host.games.views import TableView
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
from host.terminal.facts import draw_chain, label
from host.terminal.plain import Links
from host.terminal.stage import draw_private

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
