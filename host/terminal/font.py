"""Block letters, five dots high, drawn with half-block characters: two dots to a line."""

import functools
import unicodedata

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
