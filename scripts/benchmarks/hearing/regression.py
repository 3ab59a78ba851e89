"""Logistic regression over sets of rivals, of which the right ones should get the probability."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_STEPS = 60


class Example(NamedTuple):
    evidence: NDArray[np.float64]
    """A row for each rival."""
    right: NDArray[np.bool_]
    weight: float = 1.0


def fit(examples: Sequence[Example], start: Sequence[float], pull: float = 0.3) -> NDArray[np.float64]:
    """By Newton's method. `pull` draws the weights towards `start`, where there is little evidence."""
    weights = np.array(start, np.float64)
    for _ in range(_STEPS):
        gradient, curvature = pull * (weights - start), pull * np.eye(len(weights))
        for evidence, right, weight in examples:
            scores = evidence @ weights
            share = np.exp(scores - np.logaddexp.reduce(scores))
            wanted = np.where(right, np.exp(np.minimum(scores - np.logaddexp.reduce(scores[right]), 0)), 0)
            centred = evidence - share @ evidence
            gradient += weight * (share - wanted) @ evidence
            curvature += weight * centred.T @ (centred * share[:, None])
        step = np.linalg.solve(curvature, gradient)
        weights -= step / max(1.0, np.abs(step).max())
        if np.abs(step).max() < 1e-3:
            break
    return weights
