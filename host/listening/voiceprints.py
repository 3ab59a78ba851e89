"""Who spoke, as a few numbers. The session learns which player they stand for."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from host.audio.activity import FRAME_SAMPLES, Activity, frames_in, join
from host.audio.samples import Audio
from host.dialogue.intents import Voiceprint
from host.engines.interface import Discerning, Recogniser
from host.paths import grammar_dir

_TELLING = frames_in(1.1)
"""A voice that sounds for less tells less."""
_OWN_VOICE = 12.0
"""Decibels below the loudest frame."""
_SPEECH = 0.05
"""The detector is slow to believe a short word in an echo."""
_AROUND, _LONGEST = frames_in(0.2), frames_in(5.0)


@cache
def _projection(lang: str, model: str) -> tuple[NDArray[np.float32], NDArray[np.float32]] | None:
    """There is one only for a language's default model."""
    file = grammar_dir(lang) / f"voices-{model}.npz"
    if not file.exists():
        return None
    with np.load(file) as fitted:
        return fitted["centre"], fitted["projection"].astype(np.float32)


def voiceprint(recogniser: Recogniser, audio: Audio) -> Voiceprint:
    """Empty if the recogniser cannot tell."""
    fitted = _projection(recogniser.lang, recogniser.name)
    if fitted is None or not isinstance(recogniser, Discerning):
        return ()
    centre, projection = fitted
    # Not `@`: that wakes the BLAS threads, which then spin on every core.
    found = np.einsum("t,tv->v", recogniser.timbre(audio) - centre, projection)
    powers = np.add.reduceat(np.square(audio), np.arange(0, len(audio), FRAME_SAMPLES))
    voiced = np.count_nonzero(powers >= powers.max() * 10 ** (-_OWN_VOICE / 10))
    return tuple((found * (min(voiced / _TELLING, 1) / np.linalg.norm(found))).tolist())


def loudest_voice(recogniser: Recogniser, audio: Audio) -> Voiceprint:
    """In a whole recording."""
    frames = Activity().feed(audio)
    least = max((frame.level for frame in frames), default=0) - _OWN_VOICE
    own = [at for at, frame in enumerate(frames) if frame.level >= least]
    if not any(frames[at].speech >= _SPEECH for at in own):
        return ()
    first, last = own[0], min(own[-1], own[0] + _LONGEST)
    return voiceprint(recogniser, join(frames[max(first - _AROUND, 0) : last + _AROUND]))
