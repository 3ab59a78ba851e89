"""The page of pieces for Out of Words, on the same area as nine cards."""

from collections.abc import Mapping

from host.decks.printing.pen import CORAL, CREAM, GOLD, GREY, INK, MINT, TEAL, WHITE, Pen

_TILE = 25
_TILES_ACROSS = 6
_ARROWS = 5
_SWAP_TOKENS = 10
_TOKEN = 18


def draw_pieces(pen: Pen, letters: str, words: Mapping[str, str]) -> None:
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
