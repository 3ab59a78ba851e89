"""Who spoke, as a few numbers. The session learns which player they stand for."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from host.audio.activity import FRAME_SECONDS, Activity, frames_in, join
from host.audio.samples import Audio
from host.dialogue.intents import Voiceprint
from host.engines.interface import Discerning, Recogniser
from host.paths import grammar_dir

_TELLING = 1.5
"""Seconds. A shorter sound tells less."""
_OWN_VOICE = 12.0
"""Decibels below the loudest frame."""
_AROUND, _LONGEST = frames_in(0.2), frames_in(5.0)


@cache
def _projection(lang: str, model: str) -> tuple[NDArray[np.float32], NDArray[np.float32]] | None:
    """There is one only for a language's default model."""
    file = grammar_dir(lang) / f"voices-{model}.npz"
    if not file.exists():
        return None
    with np.load(file) as fitted:
        return fitted["centre"], fitted["projection"].astype(np.float32)


def voiceprint(recogniser: Recogniser, audio: Audio, seconds: float) -> Voiceprint:
    """Of a sound whose voice lasts for so many `seconds`. Empty if the recogniser cannot tell."""
    fitted = _projection(recogniser.lang, recogniser.name)
    if fitted is None or not isinstance(recogniser, Discerning):
        return ()
    centre, projection = fitted
    # Not `@`: that wakes the BLAS threads, which then spin on every core.
    found = np.einsum("t,tv->v", recogniser.timbre(audio) - centre, projection)
    return tuple((found * (min(seconds / _TELLING, 1) / np.linalg.norm(found))).tolist())


def loudest_voice(recogniser: Recogniser, audio: Audio) -> Voiceprint:
    """In a whole recording."""
    frames = Activity().feed(audio)
    least = max((frame.level for frame in frames), default=0) - _OWN_VOICE
    own = [at for at, frame in enumerate(frames) if frame.level >= least]
    if not any(frames[at].speech >= 0.5 for at in own):
        return ()
    first, last = own[0], min(own[-1], own[0] + _LONGEST)
    spoken = join(frames[max(first - _AROUND, 0) : last + _AROUND])
    return voiceprint(recogniser, spoken, (last + 1 - first) * FRAME_SECONDS)
