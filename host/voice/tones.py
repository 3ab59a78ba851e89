"""The host's short sounds, made from sine waves."""

import numpy as np

from host.audio.loudspeaker import Sound
from host.dialogue.types import Tone

# Each note has its hertz, its start and its seconds. They are short because the host is deaf meanwhile.
_NOTES: dict[Tone, tuple[tuple[float, float, float], ...]] = {
    Tone.BELL: ((1319, 0, 0.6), (1976, 0, 0.4), (2637, 0, 0.25)),
    Tone.FOUL: ((196, 0, 0.4), (208, 0, 0.4), (392, 0, 0.4), (588, 0, 0.3)),
    Tone.RIGHT: ((784, 0, 0.16), (1047, 0.1, 0.3)),
    Tone.WRONG: ((392, 0, 0.16), (311, 0.12, 0.24)),
    Tone.HEARD: ((880, 0, 0.09),),
    Tone.FANFARE: (
        (523, 0, 0.2),
        (659, 0.13, 0.2),
        (784, 0.26, 0.2),
        (1047, 0.39, 0.7),
        (523, 0.39, 0.7),
    ),
}
_RATE = 22050
_PEAK = 0.5 * np.iinfo(np.int16).max
_ATTACK = 0.005


def tone_sound(tone: Tone) -> Sound:
    notes = _NOTES[tone]
    samples = np.zeros(max(int(start * _RATE) + int(length * _RATE) for _, start, length in notes))
    for hertz, start, length in notes:
        time = np.arange(int(length * _RATE)) / _RATE
        envelope = np.minimum(time / _ATTACK, 1) * (1 - time / length) ** 2
        samples[int(start * _RATE) :][: len(time)] += envelope * np.sin(2 * np.pi * hertz * time)
    return Sound((samples * _PEAK / np.abs(samples).max()).astype(np.int16).tobytes(), _RATE)
