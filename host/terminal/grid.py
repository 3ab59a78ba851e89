"""The letter grid, in each size that a window may have room for."""

from typing import NamedTuple

from rich.text import Text

from host.games.views import GridView, TileView
from host.terminal.blocks import ARROW, QUIET, Block, beside, big, centre, cut, line, middle, stack

_LETTER_DOTS = 5
"""The height of a block letter, and the width of most."""


class Extent(NamedTuple):
    width: int
    height: int


class TileSize(NamedTuple):
    scale: int
    """Of the block letter; 0 for an ordinary one."""
    framed: bool

    @property
    def inside(self) -> Extent:
        if not self.scale:
            return Extent(5 if self.framed else 4, 1)
        lines = (_LETTER_DOTS * self.scale + 1) // 2
        # Without a frame, a letter that fills its last line would touch the one below.
        spacer = not self.framed and self.scale % 2 == 0
        return Extent(_LETTER_DOTS * self.scale + (4 if self.framed else 2 + self.scale), lines + spacer)

    @property
    def outside(self) -> Extent:
        width, height = self.inside
        return Extent(width + 2, height + 2) if self.framed else self.inside


# The largest letters run into each other without frames.
SIZES = [TileSize(3, True), *(TileSize(scale, framed) for scale in (2, 1, 0) for framed in (True, False))]


def largest_size(grid: GridView, width: int, height: int) -> TileSize:
    rows = -(-len(grid.tiles) // grid.width)
    roomy = (s for s in SIZES if s.outside.width * grid.width <= width and s.outside.height * rows <= height)
    return next(roomy, SIZES[-1])


def _frame(face: Block, width: int, strokes: str, style: str, title: str = "") -> Block:
    top_left, across, top_right, down, bottom_left, bottom_right = list(strokes)
    side = Text(down, style)
    top = line((top_left + across, style), (title, f"{style} reverse"))
    top.append(across * (width + 1 - top.cell_len) + top_right, style)
    sides = [Text.assemble(side, cut(row, width), side) for row in face]
    return [top, *sides, line((bottom_left + across * width + bottom_right, style))]


def _tile(tile: TileView, size: TileSize, *, distant: bool, resting: bool) -> Block:
    width, height = size.inside
    style = ARROW if tile.arrow else QUIET if resting or distant or not tile.letter else "bold"
    if not tile.letter or (distant and not size.framed):
        # A tile out of reach differs in shape, since not every terminal can dim.
        face = [line((tile.letter.lower() or "·", style))]
    else:
        face = big(tile.letter, style, width, size.scale)
    if not size.framed:
        face = middle(centre(face, max(_LETTER_DOTS * size.scale, 1)), height)
        if tile.arrow:
            row = (height - 1) // 2
            face[row] = cut(face[row], max(_LETTER_DOTS * size.scale, 1)) + line(
                (f"◀{tile.arrow}", f"{ARROW} reverse")
            )
        return [cut(row, width) for row in face]
    face = middle(centre(face, width), height)
    if tile.arrow:
        return _frame(face, width, "╔═╗║╚╝", ARROW, f" ▼{tile.arrow} ")
    return _frame(face, width, "╭─╮│╰╯" if tile.letter and not distant else " " * 6, QUIET)


def draw_grid(grid: GridView, size: TileSize, *, resting: bool = False) -> Block:
    """A `resting` grid is the one that waits in the duel."""
    narrowed = any(tile.in_reach for tile in grid.tiles)
    tiles = [
        _tile(tile, size, distant=narrowed and not tile.in_reach and not tile.arrow, resting=resting)
        for tile in grid.tiles
    ]
    rows = (tiles[start : start + grid.width] for start in range(0, len(tiles), grid.width))
    return stack(*(beside(*row, gap=0) for row in rows), gap=0)
