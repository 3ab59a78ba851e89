"""Print and play: cards and pieces as a PDF. Lengths are in millimetres, from the top left."""

import io
import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from itertools import pairwise

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from host.errors import GamehostError
from host.games.cards import Card
from host.paths import grammar_dir
from host.yaml_files import read_yaml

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
        self.write((middle[0] - stringWidth(text, font, size) / 2, middle[1]), text, size, colour, font)


WIDTH, HEIGHT = 60, 84
# A white rim hides the millimetre or two by which a printer's two sides miss each other.
_RIM = 3.5
_INNER = (WIDTH - 2 * _RIM, HEIGHT - 2 * _RIM)
_MIDDLE = WIDTH / 2
_BAND = 8
_TERM_LEFT = 14.5
_TERM_WIDTH = WIDTH - _RIM - _TERM_LEFT - 2
_LEADING = 1.05

TITLES = {"out-of-words": "Out of Words", "outlines": "Outlines"}


def draw_front(pen: Pen, card: Card, game: str) -> None:
    strong, pale = (CORAL, BLUSH) if game == "outlines" else (TEAL, MINT)
    pitch = (_INNER[1] - _BAND - 2) / len(card.terms)
    pen.box((_RIM, _RIM), (_INNER[0], _BAND), 3, strong)
    pen.box((_RIM, _RIM + _BAND / 2), (_INNER[0], _BAND / 2), 0, strong)
    pen.centre((_MIDDLE, _RIM + _BAND / 2), TITLES[game].upper(), 3.6, WHITE)
    for index, term in enumerate(card.terms):
        top = _RIM + _BAND + 1 + index * pitch
        middle = top + pitch / 2
        if index % 2:
            pen.box((_RIM, top), (_INNER[0], pitch), 0, pale)
        pen.disc((9.2, middle), 2.9, strong)
        pen.centre((9.2, middle), str(index + 1), 4, WHITE)
        lines, size = fit(term.text, pitch)
        for number, line in enumerate(lines):
            pen.write((_TERM_LEFT, middle + (number - (len(lines) - 1) / 2) * size * _LEADING), line, size)
    pen.box((_RIM, _RIM), _INNER, 3, stroke=strong, line=0.5)


def fit(text: str, height: float) -> tuple[list[str], float]:
    """The lines and the type size that show a term largest in a row of this height."""
    largest = 3.2 + height / 5

    def size(lines: list[str]) -> float:
        widest = max(stringWidth(line, TEXT, 1) for line in lines)
        return min(largest, _TERM_WIDTH / max(widest, 1), (height - 1) / (len(lines) * _LEADING))

    if size([text]) > 0.8 * largest:
        return [text], size([text])
    # A word is cut only if it is longer than any real one.
    longest_word = min(max(map(len, text.split())), 34)
    wrappings = (textwrap.wrap(text, columns) for columns in range(len(text), longest_word - 1, -1))
    lines = max(wrappings, key=size)
    return lines, size(lines)


def _numbered_back(pen: Pen, number: int) -> None:
    pen.box((_RIM, _RIM), _INNER, 3, TEAL)
    pen.box((_RIM + 1.8, _RIM + 1.8), (_INNER[0] - 3.6, _INNER[1] - 3.6), 1.8, stroke=MINT, line=0.25)
    for word, y in (("OUT OF", 14.5), ("WORDS", 69.5)):
        for index, letter in enumerate(word):
            x = _MIDDLE + (index - (len(word) - 1) / 2) * 7.4
            if letter != " ":
                with pen.at(x, y, turn=(-6, 4, -2, 6, -4, 5)[index]):
                    pen.box((-3.2, -3.2), (6.4, 6.4), 1, GOLD if letter == "O" else CREAM)
                    pen.centre((0, 0), letter, 5.2)
    pen.box((13, 25), (34, 29), 8, WHITE)
    pen.path([(20, 53), (18, 61), (29, 53)], WHITE, WHITE, 0.8)
    pen.centre((_MIDDLE, 39.5), str(number), 27, INK)


def _chain_back(pen: Pen) -> None:
    pen.box((_RIM, _RIM), _INNER, 3, CORAL)
    pen.box((_RIM + 1.8, _RIM + 1.8), (_INNER[0] - 3.6, _INNER[1] - 3.6), 1.8, stroke=BLUSH, line=0.25)
    corners = [
        (_MIDDLE + radius * math.sin(step * math.pi / 5), 36 - radius * math.cos(step * math.pi / 5))
        for step, radius in enumerate([20.5, 9.6] * 5 + [20.5])
    ]
    pen.path(corners, stroke=GOLD, line=0.35)
    for (x, y), (next_x, next_y) in pairwise(corners):
        for bead in range(6):
            pen.disc((x + (next_x - x) * bead / 6, y + (next_y - y) * bead / 6), 0.85, CREAM)
    pen.centre((_MIDDLE, 66), TITLES["outlines"], 10, WHITE)


_TILE = 25
_TILES_ACROSS = 6
_ARROWS = 5
_SWAP_TOKENS = 10
_TOKEN = 18


def draw_pieces(pen: Pen, letters: str, words: Mapping[str, str]) -> None:
    """Those of Out of Words, on the same area as nine cards."""
    for index, letter in enumerate(letters):
        row, column = divmod(index, _TILES_ACROSS)
        with pen.at(column * _TILE, row * _TILE):
            _tile(pen, letter)
    for index in range(_ARROWS):
        with pen.at(167, index * 30.5):
            _arrow(pen, index + 1)
    for index in range(_SWAP_TOKENS):
        with pen.at(index * _TOKEN, 160):
            _swap_token(pen, words["swap"])
    with pen.at(0, 189):
        _bubble(pen, words["bubble"])
    with pen.at(94, 189):
        _megaphone(pen, words["megaphone"])


def _tile(pen: Pen, letter: str) -> None:
    pen.box((0, 0), (_TILE, _TILE), 0, stroke=GREY, line=0.1)
    pen.box((1.5, 1.5), (_TILE - 3, _TILE - 3), 3, CREAM, GOLD, 0.6)
    pen.centre((_TILE / 2, 11.4), letter, 17)
    # The bar tells M from W and N from Z across the table.
    pen.path([(9, 20.2), (16, 20.2)], stroke=GOLD, line=0.9)


def _arrow(pen: Pen, number: int) -> None:
    pen.path([(-6.5, 1), (6.5, 1), (6.5, 14), (12, 14), (0, 27), (-12, 14), (-6.5, 14)], CORAL, CORAL, 1.2)
    pen.centre((0, 11), str(number), 13, WHITE)


def _swap_token(pen: Pen, word: str) -> None:
    pen.box((0, 0), (_TOKEN, _TOKEN), 0, stroke=GREY, line=0.1)
    pen.disc((_TOKEN / 2, _TOKEN / 2), 7.8, MINT, TEAL)
    for turn in (0, 180):
        with pen.at(_TOKEN / 2, 6.8, turn):
            pen.path([(-3, -1.4), (2, -1.4)], stroke=TEAL, line=0.7)
            pen.path([(1.6, -2.6), (3.6, -1.4), (1.6, -0.2)], TEAL)
    pen.centre((_TOKEN / 2, 12.2), word, 3.2, TEAL)


def _bubble(pen: Pen, text: str) -> None:
    pen.box((0, 0), (84, 48), 16, TEAL)
    pen.path([(18, 46), (13, 62), (38, 46)], TEAL, TEAL, 1.2)
    for x in (32, 42, 52):
        pen.disc((x, 17), 3, GOLD)
    pen.centre((42, 31), text, 7, WHITE)


def _megaphone(pen: Pen, text: str) -> None:
    pen.path([(17, 36), (20, 57), (29, 57), (28, 36)], INK, INK, 2)
    pen.box((0, 20), (14, 22), 5, INK)
    pen.path([(10, 19), (80, 3), (80, 59), (10, 43)], GOLD, GOLD, 1.2)
    pen.box((79, 0), (7, 62), 3.5, CORAL)
    pen.centre((45, 31), text, 5.6)


PAPERS = {"a4": A4, "letter": LETTER}
_ACROSS = _DOWN = 3
_AREA = (_ACROSS * WIDTH, _DOWN * HEIGHT)


def cards_pdf(cards: Sequence[Card], *, game: str, lang: str, paper: str, tiles: str = "") -> bytes:
    """Pages of fronts and backs in turn, then, with `tiles`, one page of pieces."""
    _check_printable(cards)
    words: Mapping[str, str] = read_yaml(grammar_dir(lang) / "cards.yaml")
    output = io.BytesIO()
    canvas = Canvas(output, PAPERS[paper], lang=lang)
    canvas.setTitle(TITLES[game])
    canvas.setAuthor("gamehost")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    pen = Pen(canvas)
    for number in sorted({card.back for card in cards}):
        canvas.beginForm(f"back{number}", 0, -HEIGHT, WIDTH, 0)
        if number:
            _numbered_back(pen, number)
        else:
            _chain_back(pen)
        canvas.endForm()
    sheets = [cards[start : start + _ACROSS * _DOWN] for start in range(0, len(cards), _ACROSS * _DOWN)]
    for number, sheet in enumerate(sheets, 1):
        _start_page(pen, paper, words["fronts"].format(sheet=number, sheets=len(sheets)))
        _cut_marks(pen)
        for index, card in enumerate(sheet):
            with pen.at(index % _ACROSS * WIDTH, index // _ACROSS * HEIGHT):
                draw_front(pen, card, game)
        canvas.showPage()
        _start_page(pen, paper)
        for index, card in enumerate(sheet):
            # Turning the sheet on its long edge swaps left and right.
            with pen.at((_ACROSS - 1 - index % _ACROSS) * WIDTH, index // _ACROSS * HEIGHT):
                canvas.doForm(f"back{card.back}")
        canvas.showPage()
    if tiles:
        _start_page(pen, paper, words["pieces"])
        draw_pieces(pen, tiles, words)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _check_printable(cards: Sequence[Card]) -> None:
    """A missing letter would come out as an empty box, and be noticed only in the game."""
    printable = load_fonts()
    for term in (term.text for card in cards for term in card.terms):
        if missing := next((char for char in term if char not in printable), None):
            raise GamehostError(
                'Cannot print "{}": the typeface has no "{}". It has Latin, Greek and Cyrillic letters. '
                "Spell the term with those, or take it out of the deck.",
                term,
                missing,
            )


def _start_page(pen: Pen, paper: str, footer: str = "") -> None:
    """Centres the area, so that both sides of a sheet have the same margins."""
    width, height = PAPERS[paper]
    pen.canvas.scale(mm, mm)
    pen.canvas.translate((width / mm - _AREA[0]) / 2, (height / mm + _AREA[1]) / 2)
    if footer:
        pen.centre((_AREA[0] / 2, _AREA[1] + 6.5), footer, 2.8, GREY, TEXT)


def _cut_marks(pen: Pen) -> None:
    """Crosses where the cards meet, longer in the margin for a ruler."""
    for x in range(0, _AREA[0] + 1, WIDTH):
        for y in range(0, _AREA[1] + 1, HEIGHT):
            left, right = (4 if x == edge else 1.5 for edge in (0, _AREA[0]))
            up, down = (4 if y == edge else 1.5 for edge in (0, _AREA[1]))
            pen.path([(x - left, y), (x + right, y)], stroke=GREY, line=0.15)
            pen.path([(x, y - up), (x, y + down)], stroke=GREY, line=0.15)
