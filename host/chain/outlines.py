"""The outlines that the host can shape, and how its chain creeps into one."""

import cmath
import csv
from functools import cache
from typing import NamedTuple

from host.chain.mat import HEIGHT, LINK_LENGTH, LINKS, WIDTH, Shape, points_of, shape_of
from host.paths import shared_wordlist

_JOINTS = 160
_SPREAD = 0.55
"""The part of the time by which the last joint starts after the first."""
_RING = [
    complex(WIDTH, HEIGHT) / 2
    + cmath.rect(LINKS * LINK_LENGTH / cmath.tau, cmath.tau * (at / _JOINTS - 0.25))
    for at in range(_JOINTS)
]


class Picture(NamedTuple):
    icon: str = ""
    also: tuple[str, ...] = ()
    """Other words for what it shows: the shoe is a sneaker."""
    near: tuple[str, ...] = ()
    """Other things that come close."""


@cache
def _pictures(lang: str) -> dict[str, Picture]:
    def words(row: dict[str, str], column: str) -> tuple[str, ...]:
        return tuple(filter(None, (row.get(f"{lang} {column}") or "").split("|")))

    with shared_wordlist("outline-icons.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row.get(lang)]
    return {row[lang].lower(): Picture(row["icon"], words(row, "also"), words(row, "near")) for row in rows}


def picture(term: str, lang: str) -> Picture:
    """Empty if there is none."""
    return _pictures(lang).get(term.lower(), Picture())


def outline(term: str, lang: str) -> Shape:
    """Empty if there is none."""
    icon = picture(term, lang).icon
    return _traced(icon) if icon else ()


@cache
def _traced(icon: str) -> Shape:
    from host.chain.tracing import trace

    points = trace(icon, _JOINTS)
    # Each joint of the ring gets the shortest way to go, so that the chain does not spin.
    turns = (points[first:] + points[:first] for first in range(_JOINTS))
    return shape_of(
        min(turns, key=lambda turn: sum(abs(a - b) ** 2 for a, b in zip(turn, _RING, strict=True)))
    )


def creep(shape: Shape, progress: float) -> Shape:
    """From a ring at 0, the same for every term, to the shape at 1. The stick works its way round."""
    points = []
    for at, (start, end) in enumerate(zip(_RING, points_of(shape) or _RING, strict=True)):
        wait = _SPREAD * (1 - abs(1 - 2 * at / _JOINTS))
        part = min(1, max(0, (progress - wait) / (1 - _SPREAD)))
        points.append(start + (end - start) * part * part * (3 - 2 * part))
    return shape_of(points)
