"""Type, colours and shapes for cards and pieces. Lengths are in millimetres, from the top left."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files

from reportlab.lib.colors import HexColor
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

TEXT = "SourceSansPro-Semibold"
HEAVY = "SourceSansPro-Black"

INK = "#1d2a3a"
GREY = "#8a939e"
WHITE = "#ffffff"
TEAL = "#14727d"
MINT = "#e6f3f2"
CORAL = "#cf4a32"
BLUSH = "#fdeee8"
GOLD = "#f5b93a"
CREAM = "#fff5dc"

_CAP_HEIGHT = 0.66

Point = tuple[float, float]


@cache
def load_fonts() -> frozenset[str]:
    """Registers the fonts, and returns the characters that a term can be printed with."""
    folder = files("font_source_sans_pro") / "files"
    text, heavy = (TTFont(name, str(folder / f"{name}.ttf")) for name in (TEXT, HEAVY))
    registerFont(text)
    registerFont(heavy)
    return frozenset(map(chr, text.face.charToGlyph))


def width_of(text: str, size: float, font: str = TEXT) -> float:
    return stringWidth(text, font, size)


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(x, -y)
        self.canvas.rotate(-turn)
        yield
        self.canvas.restoreState()

    def _paint(self, fill: str, stroke: str, line: float) -> tuple[bool, bool]:
        if fill:
            self.canvas.setFillColor(HexColor(fill))
        if stroke:
            self.canvas.setStrokeColor(HexColor(stroke))
            self.canvas.setLineWidth(line)
            self.canvas.setLineJoin(1)
            self.canvas.setLineCap(1)
        return bool(stroke), bool(fill)

    def box(
        self, corner: Point, size: Point, radius: float, fill: str = "", stroke: str = "", line: float = 0.4
    ) -> None:
        (x, y), (width, height) = corner, size
        self.canvas.roundRect(x, -y - height, width, height, radius, *self._paint(fill, stroke, line))

    def disc(self, centre: Point, radius: float, fill: str = "", stroke: str = "", line: float = 0.4) -> None:
        self.canvas.circle(centre[0], -centre[1], radius, *self._paint(fill, stroke, line))

    def path(self, points: Sequence[Point], fill: str = "", stroke: str = "", line: float = 0.4) -> None:
        """Closed if it is filled."""
        path = self.canvas.beginPath()
        path.moveTo(points[0][0], -points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, -y)
        if fill:
            path.close()
        self.canvas.drawPath(path, *self._paint(fill, stroke, line))

    def write(self, start: Point, text: str, size: float, colour: str = INK, font: str = TEXT) -> None:
        """`start` is halfway up the capitals, so that text sits level with a shape beside it."""
        self.canvas.setFillColor(HexColor(colour))
        self.canvas.setFont(font, size)
        self.canvas.drawString(start[0], -start[1] - size * _CAP_HEIGHT / 2, text)

    def centre(self, middle: Point, text: str, size: float, colour: str = INK, font: str = HEAVY) -> None:
        self.write((middle[0] - width_of(text, size, font) / 2, middle[1]), text, size, colour, font)
