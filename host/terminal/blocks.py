"""Pieces of a screen as lists of lines, so that a layout can be measured before it is chosen."""

import functools
import io
import unicodedata
from collections.abc import Iterable
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

Block = list[Text]

# Only the terminal's own named colours, which its theme keeps readable on light and dark ground.
TURN, GOOD, BAD, ARROW, QUIET = "bold cyan", "bold green", "bold red", "bold magenta", "dim"

_WRAPPER = Console(file=io.StringIO())

# Controls would reach the terminal as commands, and direction overrides would reorder the line.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

# Block letters, five dots high, drawn with half-block characters: two dots to a line.
_SHEETS = {
    "ABCDEFGHIJKLM": """
        .###. ####. .#### ####. ##### ##### .#### #...# ### ....# #...# #.... #...#
        #...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #..#. #.... ##.##
        ##### ####. #.... #...# ####. ####. #..## ##### .#. ....# ###.. #.... #.#.#
        #...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #..#. #.... #...#
        #...# ####. .#### ####. ##### #.... .###. #...# ### .###. #...# ##### #...#
    """,
    "NOPQRSTUVWXYZ": """
        #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
        ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
        #.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
        #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
        #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####
    """,
    "0123456789 -'.,:!?": """
        #### .#. #### #### #..# #### #### #### #### #### .. ... # . . . # ###.
        #..# ##. ...# ...# #..# #... #... ...# #..# #..# .. ... # . . # # ...#
        #..# .#. #### .### #### #### #### ..#. #### #### .. ### . . . . # .##.
        #..# .#. #... ...# ...# ...# #..# .#.. #..# ...# .. ... . . # # . ....
        #### ### #### #### ...# #### #### .#.. #### #### .. ... . # # . # .#..
    """,
}
_GLYPHS = {
    char: rows
    for chars, sheet in _SHEETS.items()
    for char, rows in zip(chars, zip(*map(str.split, sheet.strip().splitlines()), strict=True), strict=True)
}
_ACCENTS = {"\u0308": "#.#", "\u0301": ".##", "\u0300": "##.", "\u0302": "###", "\u0303": "###"}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def clean(text: str) -> str:
    """One line that a terminal can only print."""
    return "".join(
        " " if unicodedata.category(char) in _UNPRINTABLE else char
        for char in unicodedata.normalize("NFC", text)
        if unicodedata.bidirectional(char) not in _DIRECTIONS
    )


def line(*parts: str | tuple[str, str]) -> Text:
    """Texts, or texts with their styles. Nothing in them is taken as markup or as a command."""
    pairs = [(part, "") if isinstance(part, str) else part for part in parts]
    return Text.assemble(*((clean(text), style) for text, style in pairs))


def width_of(block: Block) -> int:
    return max((row.cell_len for row in block), default=0)


def fits(block: Block, width: int, height: int) -> bool:
    return len(block) <= height and width_of(block) <= width


def first_fit(choices: Iterable[Block], width: int, height: int) -> Block:
    """The first choice that fits, or else the last."""
    block: Block = []
    for block in choices:
        if fits(block, width, height):
            break
    return block


def cut(row: Text, width: int) -> Text:
    """The row at exactly this width."""
    row = row.copy()
    row.truncate(max(width, 1), overflow="ellipsis", pad=True)
    return row


def wrap(row: Text, width: int) -> Block:
    rows = list(row.wrap(_WRAPPER, max(width, 2), overflow="fold"))
    for wrapped in rows:
        wrapped.rstrip()
    return rows


def flow(items: Iterable[Text], width: int, gap: str = "   ") -> Block:
    """Items side by side, on as many lines as it takes to split none that could stay whole."""
    rows: Block = []
    for item in items:
        if rows and rows[-1].cell_len + len(gap) + item.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], (gap, QUIET), item)
        else:
            rows += wrap(item, width)
    return rows


def centre(block: Block, width: int) -> Block:
    """Moves the block as a whole."""
    margin = " " * ((width - width_of(block)) // 2)
    return [Text.assemble(margin, row) for row in block]


def middle(block: Block, height: int) -> Block:
    """The block at exactly this height."""
    block = [Text()] * ((height - len(block)) // 2) + block
    return (block + [Text()] * (height - len(block)))[: max(height, 0)]


def stack(*blocks: Block, gap: int = 1, centred: bool = False) -> Block:
    width = max(map(width_of, blocks), default=0)
    rows: Block = []
    for block in filter(None, blocks):
        rows += [Text()] * (gap if rows else 0) + (centre(block, width) if centred else block)
    return rows


def beside(*blocks: Block, gap: int = 2) -> Block:
    blocks = tuple(block for block in blocks if width_of(block))
    widths = [width_of(block) for block in blocks]
    return [
        Text(" " * gap).join(cut(row, width) for row, width in zip(rows, widths, strict=True))
        for rows in zip_longest(*blocks, fillvalue=Text())
    ]


def big(text: str, style: str, width: int, scale: int = 1) -> Block:
    """In block letters, as large as `scale` and `width` allow; failing that, in ordinary ones."""
    for size in range(scale, 0, -1):
        rows = block_letters(clean(text), size)
        if rows and len(rows[0]) <= width:
            return [Text(row, style) for row in rows]
    return wrap(line((text, style)), width)


def _glyph(char: str) -> tuple[str, ...] | None:
    """Seven rows of dots, the first two for an accent."""
    parts = unicodedata.normalize("NFD", char)
    base, accent = parts[0], parts[1:]
    if base not in _GLYPHS or (accent and accent not in _ACCENTS):
        return None
    width = len(_GLYPHS[base][0])
    return (_ACCENTS.get(accent, "").center(width, "."), "." * width, *_GLYPHS[base])


@functools.lru_cache(maxsize=256)
def _dots(char: str, scale: int) -> tuple[str, ...]:
    rows = _glyph(char) or ()
    return tuple("".join(dot * scale for dot in row) for row in rows for _ in range(scale))


def block_letters(text: str, scale: int = 1) -> list[str] | None:
    """The lines that draw `text` in capitals, or None if the font lacks one of its characters."""
    glyphs = [_dots(char, scale) for char in text.upper().replace("’", "'")]
    if not glyphs or not all(glyphs):
        return None
    rows = [("." * scale).join(parts) for parts in zip(*glyphs, strict=True)]
    if "#" not in rows[0]:
        rows = rows[2 * scale :]
    if len(rows) % 2:
        rows.append("." * len(rows[0]))
    return [
        "".join(_HALVES[upper + lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], rows[1::2], strict=True)
    ]
