"""The chain of a computer that shapes, in characters."""

from host.chain.mat import HEIGHT, WIDTH, Shape, points_of

_BRAILLE = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


def _dots(shape: Shape, across: float, down: float) -> set[tuple[int, int]]:
    points = [complex(point.real * across / WIDTH, point.imag * down / HEIGHT) for point in points_of(shape)]
    dots = set()
    for start, end in zip(points, points[1:] + points[:1], strict=True):
        steps = int(2 * abs(end - start)) + 1
        for step in range(steps):
            dot = start + (end - start) * step / steps
            dots.add((int(dot.real), int(dot.imag)))
    return dots


def draw_chain(shape: Shape, width: int, height: int, *, plain: bool = False) -> list[str]:
    """As large as fits, in Braille dots or else `plain` letters. A cell is twice as high as wide."""
    rows = max(1, min(height, width * HEIGHT // (2 * WIDTH)))
    columns = 2 * rows * WIDTH // HEIGHT
    if plain:
        dots = _dots(shape, columns, rows)
        return ["".join(" o"[(x, y) in dots] for x in range(columns)) for y in range(rows)]
    cells = [[0] * columns for _ in range(rows)]
    for x, y in _dots(shape, 2 * columns, 4 * rows):
        cells[y // 4][x // 2] |= _DOTS[y % 4][x % 2]
    return ["".join(chr(_BRAILLE + cell) if cell else " " for cell in row) for row in cells]
