"""The host's short sounds, made from sine waves."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.audio.loudspeaker import Sound
from host.dialogue.types import Tone


class _Note(NamedTuple):
    hertz: float
    start: float
    seconds: float


# They are short because the host is deaf while they sound.
_NOTES: dict[Tone, tuple[_Note, ...]] = {
    Tone.BELL: (_Note(1319, 0, 0.6), _Note(1976, 0, 0.4), _Note(2637, 0, 0.25)),
    Tone.FOUL: (_Note(196, 0, 0.4), _Note(208, 0, 0.4), _Note(392, 0, 0.4), _Note(588, 0, 0.3)),
    Tone.RIGHT: (_Note(784, 0, 0.16), _Note(1047, 0.1, 0.3)),
    Tone.WRONG: (_Note(392, 0, 0.16), _Note(311, 0.12, 0.24)),
    Tone.HEARD: (_Note(880, 0, 0.09),),
    Tone.FANFARE: (
        _Note(523, 0, 0.2),
        _Note(659, 0.13, 0.2),
        _Note(784, 0.26, 0.2),
        _Note(1047, 0.39, 0.7),
        _Note(523, 0.39, 0.7),
    ),
}
_RATE = 22050
_PEAK = 0.5
_ATTACK = 0.005


def tone_sound(tone: Tone) -> Sound:
    return Sound((sound_of(tone, _RATE) * np.iinfo(np.int16).max).astype(np.int16).tobytes(), _RATE)


def sound_of(tone: Tone, rate: int) -> NDArray[np.float32]:
    notes = _NOTES[tone]
    samples = np.zeros(max(int(start * rate) + int(length * rate) for _, start, length in notes))
    for hertz, start, length in notes:
        time = np.arange(int(length * rate)) / rate
        envelope = np.minimum(time / _ATTACK, 1) * (1 - time / length) ** 2
        samples[int(start * rate) :][: len(time)] += envelope * np.sin(2 * np.pi * hertz * time)
    return np.asarray(samples * _PEAK / np.abs(samples).max(), dtype=np.float32)
