"""The mat and the chain on it. host/web/static/parts/physics.js has the same measures."""

from collections.abc import Iterable

WIDTH, HEIGHT = 1000, 700
LINKS, LINK_LENGTH = 96, 20
_SLACK = 0.3
"""How far a link may be from its length, while it is pushed hard against the rim."""

Point = complex
Shape = tuple[int, ...]
"""The joints of a closed chain: x, y, x, y and so on, from the mat's top left corner."""


def shape_of(points: Iterable[Point]) -> Shape:
    return tuple(round(part) for point in points for part in (point.real, point.imag))


def points_of(shape: Shape) -> list[Point]:
    return [complex(x, y) for x, y in zip(shape[::2], shape[1::2], strict=True)]


def is_chain(shape: Shape) -> bool:
    """Closed, on the mat, and with every link at its length: nobody can draw with it."""
    if len(shape) != 2 * LINKS or not all(
        0 <= part <= (WIDTH, HEIGHT)[at % 2] for at, part in enumerate(shape)
    ):
        return False
    points = points_of(shape)
    return all(abs(abs(points[at] - points[at - 1]) / LINK_LENGTH - 1) <= _SLACK for at in range(LINKS))
