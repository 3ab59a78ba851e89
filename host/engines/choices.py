"""Texts for a recogniser to choose among."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


def letters_of(text: str) -> str:
    """What is left of a text without case, spaces and punctuation. Texts that agree in it are one choice."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text.lower())))


class Keys:
    """Texts as `letters_of` gives them, in order. Engines remember what they work out about them."""

    def __init__(self, keys: Iterable[str]) -> None:
        self.listed = sorted(set(keys))

    def span(self, start: str) -> tuple[int, int]:
        """Where those are that begin so."""
        return bisect_left(self.listed, start), bisect_left(self.listed, start + "\U0010ffff")

    def place(self, key: str) -> int | None:
        place = bisect_left(self.listed, key)
        return place if self.listed[place : place + 1] == [key] else None


class Choices(NamedTuple):
    keys: Keys
    priors: NDArray[np.float64]
    """In nats, for each key: they steer the search. Minus infinity leaves the key out."""

    @classmethod
    def of(cls, priors: Mapping[str, float]) -> "Choices":
        keys = Keys(priors)
        return cls(keys, np.array([priors[key] for key in keys.listed], np.float64))


class Chosen(NamedTuple):
    key: str
    written: str
    """The likeliest way in which the engine would write the transcript, from its start."""
    logprob: float
    """Of all such ways together, without the prior."""


class Effort(NamedTuple):
    """How far a search goes."""

    beam: float = 4.0
    """In nats, priors included: what lies further behind the best is not wanted."""
    floor: float = -np.inf
    """Nor is what lies below this."""
    steps: int = 60
    """The most partial texts that are looked into."""
    hints: tuple[str, ...] = ()
    """Whole transcripts to look into first, all at once."""
