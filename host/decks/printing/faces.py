"""The two sides of a card."""

import math
import textwrap
from itertools import pairwise

from host.decks.printing.pen import BLUSH, CORAL, CREAM, GOLD, INK, MINT, TEAL, WHITE, Pen, Point, width_of
from host.games.cards import Card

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
        widest = max(width_of(line, 1) for line in lines)
        return min(largest, _TERM_WIDTH / max(widest, 1), (height - 1) / (len(lines) * _LEADING))

    if size([text]) > 0.8 * largest:
        return [text], size([text])
    # A word is cut only if it is longer than any real one.
    longest_word = min(max(map(len, text.split())), 34)
    lines = max(
        (textwrap.wrap(text, columns) for columns in range(len(text), longest_word - 1, -1)), key=size
    )
    return lines, size(lines)


def draw_back(pen: Pen, number: int) -> None:
    """Out of Words has a number in a speech bubble; Outlines has a chain."""
    if number:
        _numbered_back(pen, number)
    else:
        _chain_back(pen)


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
    for start, end in pairwise(corners):
        for bead in range(6):
            pen.disc(_between(start, end, bead / 6), 0.85, CREAM)
    pen.centre((_MIDDLE, 66), TITLES["outlines"], 10, WHITE)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
