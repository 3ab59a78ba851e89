"""Scores the term by itself in short sliding windows.

Under another shout, or in a child's sentence, the transcript has no word in whose place the term would fit.
"""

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
    beside: float
    """The better score of its two neighbours."""
    last: bool
    """It is at the end of the sound."""


def score_alone(recogniser: Recogniser, audio: Audio, prompt: str, forms: Sequence[str]) -> float:
    """That the sound is one of the forms and no more, less how readily the first is written on silence."""
    written = [form[0].upper() + form[1:] for form in forms]
    scores = recogniser.hear(audio, prompt).score([form + end for form in written for end in ".!,?"])
    prior = max(priors(recogniser, prompt).of(written[:1])[0], tuning.LOWEST_PRIOR)
    return max(float(np.logaddexp.reduce(scores)), tuning.LOWEST_ALONE) - tuning.PRIOR_SHARE * prior


def best_slice(recogniser: Recogniser, audio: Audio, prompt: str, forms: Sequence[str]) -> Slice:
    starts = range(len(audio) - _LENGTH, -_STEP // 2, -_STEP) or [0]
    pieces = [audio[max(start, 0) :][:_LENGTH] for start in starts]
    scores = [score_alone(recogniser, piece, prompt, forms) for piece in pieces]
    at = int(np.argmax(scores))
    beside = max(scores[max(at - 1, 0) : at] + scores[at + 1 : at + 2], default=scores[at])
    return Slice(pieces[at], scores[at], max(beside, scores[at] - tuning.STEEPEST), at < 2)
