"""The outer contour of an icon."""

from bisect import bisect_right
from itertools import accumulate, pairwise

from fonticon_fa6 import FA6S
from fonticon_mdi7 import MDI7
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from host.chain.mat import HEIGHT, WIDTH, Point

_SETS = {"fa": FA6S, "mdi": MDI7}
_PIXELS = 150
_MARGIN = 30
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_CORNERS_AHEAD = ((0, 0), (-1, 0), (-1, -1), (0, -1))
"""For each step from a pixel's top left corner, the pixel on its right hand."""


def trace(icon: str, links: int) -> list[Point]:
    """Evenly spaced, clockwise from the top, and as large as the mat allows.

    `icon` is `SET:NAME`. With `+` after it, parts that lie close together are joined first.
    """
    edge = _edge(_picture(icon))
    # A mean over five corners takes the pixels' steps out.
    smooth = [
        complex(*map(sum, zip(*(edge[(at + near) % len(edge)] for near in range(-2, 3)), strict=True))) / 5
        for at in range(len(edge))
    ]
    points = _evenly(smooth, links)
    xs, ys = [point.real for point in points], [point.imag for point in points]
    scale = 0.92 * min(WIDTH / (max(xs) - min(xs)), HEIGHT / (max(ys) - min(ys)))
    middle = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
    return [(point - middle) * scale + complex(WIDTH, HEIGHT) / 2 for point in points]


def _picture(icon: str) -> Image.Image:
    family, _, name = icon.rstrip("+").partition(":")
    icons = _SETS[family]
    glyph = getattr(icons, name)[-1]
    picture = Image.new("L", (2 * _PIXELS, 2 * _PIXELS))
    font = ImageFont.truetype(icons.__font_file__, _PIXELS)
    ImageDraw.Draw(picture).text((_PIXELS, _PIXELS), glyph, 255, font, anchor="mm")
    left, top, right, bottom = picture.getbbox() or (0, 0, 0, 0)
    picture = picture.crop((left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN))
    if icon.endswith("+"):
        grown = picture.filter(ImageFilter.GaussianBlur(4)).point(lambda grey: 255 * (grey > 10))
        return grown.filter(ImageFilter.GaussianBlur(4)).point(lambda grey: 255 * (grey > 225))
    return picture.point(lambda grey: 255 * (grey > 100))


def _edge(picture: Image.Image) -> list[tuple[int, int]]:
    """The pixels' corners around the part that encloses the most."""
    ink = {divmod(at, picture.width)[::-1] for at, grey in enumerate(picture.tobytes()) if grey}
    walked: set[tuple[int, int]] = set()
    edges = []
    for x, y in sorted(((x, y) for x, y in ink if (x, y - 1) not in ink), key=lambda at: at[::-1]):
        if (x, y) not in walked:
            edges.append(_walk(ink, x, y))
            walked.update(edges[-1])
    return max(edges, key=lambda edge: sum(a * d - b * c for (a, b), (c, d) in pairwise([*edge, edge[0]])))


def _walk(ink: set[tuple[int, int]], x: int, y: int) -> list[tuple[int, int]]:
    """With the ink on the right hand."""
    start, way, edge = (x, y, 0), 0, []
    while True:
        edge.append((x, y))
        x, y = x + _STEPS[way][0], y + _STEPS[way][1]
        ways = ((way + turn) % 4 for turn in (-1, 0, 1))
        way = next(each for each in ways if (x + _CORNERS_AHEAD[each][0], y + _CORNERS_AHEAD[each][1]) in ink)
        if (x, y, way) == start:
            return edge


def _evenly(points: list[Point], count: int) -> list[Point]:
    ring = [*points, points[0]]
    reached = [0.0, *accumulate(abs(b - a) for a, b in pairwise(ring))]
    return [ring[bisect_right(reached, reached[-1] * link / count) - 1] for link in range(count)]
