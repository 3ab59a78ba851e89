"""Print and play: cards and pieces as a PDF."""

import io
from collections.abc import Mapping, Sequence

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from host.decks.printing.faces import HEIGHT, TITLES, WIDTH, draw_back, draw_front
from host.decks.printing.pen import GREY, TEXT, Pen, load_fonts
from host.decks.printing.pieces import draw_pieces
from host.errors import GamehostError
from host.games.cards import Card
from host.paths import grammar_dir
from host.yaml_files import read_yaml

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
        draw_back(pen, number)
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
