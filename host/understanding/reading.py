"""What the reader makes of a line. It stands apart so that the policy loads no model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Span = tuple[int, int]
"""From one word up to another."""


class Reading(NamedTuple):
    acts: Mapping[str, float]
    """The probability of each, by its entry."""
    first: Sequence[Span] = ()
    """Where the act's main values stand, if it has any: the clue, the names, the letters."""
    second: Sequence[Span] = ()
    """Those of another kind: a clue's letter, the name that is replaced."""
    first_sure: float = 1.0
    """The probability that `first` is right."""
