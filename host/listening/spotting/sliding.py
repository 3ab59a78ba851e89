"""Scores the term by itself in short sliding windows.

Under another shout, or in a child's sentence, the transcript has no word in whose place the term would fit.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from host.audio.samples import RATE, Audio
from host.engines.interface import Recogniser
from host.listening.priors import priors
from host.listening.spotting import tuning

_LENGTH, _STEP = int(tuning.SLIDING_LENGTH * RATE), int(tuning.SLIDING_STEP * RATE)


class Slice(NamedTuple):
    audio: Audio
    score: float
    last: bool
    """It is at the end of the sound."""


def score_alone(recogniser: Recogniser, audio: Audio, prompt: str, forms: Sequence[str]) -> float:
    """That the sound is one of the forms and no more, less how readily the first is written on silence."""
    written = [form[0].upper() + form[1:] for form in forms]
    scores = recogniser.hear(audio, prompt).score([form + end for form in written for end in ".!,?"])
    prior = max(priors(recogniser, prompt).of(written[:1])[0], tuning.LOWEST_PRIOR)
    return max(float(np.logaddexp.reduce(scores)), tuning.LOWEST_ALONE) - tuning.PRIOR_SHARE * prior


def handicap(earlier: int) -> float:
    return tuning.SLIDING_HANDICAP + tuning.CROWDING * math.log1p(min(earlier, tuning.MOST_CROWDED))


def best_slice(recogniser: Recogniser, audio: Audio, prompt: str, forms: Sequence[str]) -> Slice:
    latest = max(len(audio) - _LENGTH, 0)

    def at(start: int) -> Slice:
        piece = audio[max(start, 0) :][:_LENGTH]
        return Slice(piece, score_alone(recogniser, piece, prompt, forms), latest - start < 2 * _STEP)

    found = {start: at(start) for start in range(latest, -_STEP // 2, -_STEP)}
    best = max(found, key=lambda start: found[start].score)
    beside = (best - _STEP // 2, best + _STEP // 2) if found[best].score > tuning.PROMISING else ()
    return max(
        [found[best], *(at(each) for each in beside if 0 <= each <= latest)], key=lambda each: each.score
    )
