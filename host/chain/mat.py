"""The mat and the chain on it. host/web/static/parts/physics.js has the same measures."""

from collections.abc import Iterable

WIDTH, HEIGHT = 1000, 700
LINKS, LINK_LENGTH = 96, 20
_TAUT, _BUNCHED = 26, 11
"""Links slide into one another: the most that one can span, and the least that they span on average."""

Point = complex
Shape = tuple[int, ...]
"""The joints of a closed chain: x, y, x, y and so on, from the mat's top left corner."""


def shape_of(points: Iterable[Point]) -> Shape:
    return tuple(round(part) for point in points for part in (point.real, point.imag))


def points_of(shape: Shape) -> list[Point]:
    return [complex(x, y) for x, y in zip(shape[::2], shape[1::2], strict=True)]


def is_chain(shape: Shape) -> bool:
    """Closed, on the mat, and of a chain's length: nobody can draw with it."""
    if len(shape) != 2 * LINKS or not all(
        0 <= part <= (WIDTH, HEIGHT)[at % 2] for at, part in enumerate(shape)
    ):
        return False
    points = points_of(shape)
    links = [abs(points[at] - points[at - 1]) for at in range(LINKS)]
    return max(links) <= _TAUT and sum(links) >= LINKS * _BUNCHED
