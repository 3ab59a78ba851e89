"""A room that was never heard before, each time. An encoder that learns a few hears worse in all others."""

import numpy as np
from numpy.random import Generator

from host.audio.samples import RATE, Audio
from scripts.benchmarks.hearing.speakers import some_room
from scripts.rigs.phrase_room import convolved, response, rms

_DRY, _BY_IMAGES, _MURMURING, _KNOCKING = 0.1, 0.25, 0.7, 0.2
"""Shares of the rooms."""
_ECHO = RATE // 2
_TIME, _HERTZ = np.arange(_ECHO) / RATE, np.fft.rfftfreq(_ECHO, 1 / RATE)
_BANDS = (0, 250, 600, 1400, 3000, 5000, 8001)


def coloured(audio: Audio, rng: Generator, decibels: float, slope: float = 0.0) -> Audio:
    """Through a random filter, which falls by `slope` decibels from the lowest notes to the highest."""
    knots = rng.integers(5, 25)
    gains = rng.normal(0, decibels, knots) - np.linspace(0, slope, knots)
    pitch = np.log(np.fft.rfftfreq(len(audio), 1 / RATE) + 100)
    curve = np.interp(pitch, np.linspace(pitch[0], pitch[-1], knots), gains)
    return np.fft.irfft(np.fft.rfft(audio) * 10 ** (curve / 20), len(audio)).astype(np.float32)


def _echoes(rng: Generator) -> Audio:
    """The direct sound, some single reflections, and a tail that dies at another pace in each band."""
    if rng.random() < _BY_IMAGES:
        return response(
            int(rng.integers(8)), float(rng.choice((0.7, 1.0, 1.5))), some_room(int(rng.integers(12)))
        )
    spectrum, tail = np.fft.rfft(rng.normal(size=_ECHO)), np.zeros(_ECHO)
    rt60 = rng.uniform(0.2, 0.8) * np.geomspace(rng.uniform(0.9, 1.4), rng.uniform(0.5, 1), len(_BANDS) - 1)
    for low, high, seconds in zip(_BANDS, _BANDS[1:], rt60, strict=False):
        tail += np.fft.irfft(spectrum * ((low <= _HERTZ) & (high > _HERTZ))) * 10 ** (-3 * _TIME / seconds)
    tail *= np.minimum(_TIME / rng.uniform(0.002, 0.02), 1)
    echoes = coloured(tail.astype(np.float32), rng, 2, rng.uniform(-3, 10))
    echoes *= 10 ** (rng.uniform(-6, 10) / 20) / np.linalg.norm(echoes)
    early = rng.integers(8, RATE // 40, rng.integers(1, 12))
    echoes[early] += rng.uniform(-0.4, 0.7, len(early))
    echoes[0] = 1
    return echoes


def _noise(length: int, talk: Audio, rng: Generator) -> Audio:
    """People further off, or a fan; and now and then crockery."""
    noise = coloured(rng.normal(size=length).astype(np.float32), rng, 5, rng.uniform(0, 30))
    noise /= rms(noise)
    if rng.random() < _MURMURING:
        voices = [talk[at:][: length + _ECHO] for at in rng.integers(len(talk) - length - _ECHO, size=5)]
        murmur = convolved(np.sum(voices[: rng.integers(2, 6)], axis=0), _echoes(rng))[_ECHO:]
        noise = murmur / rms(murmur) + noise * rng.uniform(0.02, 0.5)
    if rng.random() < _KNOCKING:
        ring = np.sin(2 * np.pi * rng.uniform(500, 6000, (4, 1)) * _TIME).sum(axis=0) + rng.normal(size=_ECHO)
        knock = np.pad(ring * np.exp(-_TIME / rng.uniform(0.005, 0.08)), (int(rng.integers(length)), length))
        noise += rng.uniform(1, 4) * knock[:length]
    return noise


def in_any_room(speech: Audio, talk: Audio, rng: Generator, *, shouted_over: bool = False) -> Audio:
    """`speech` has silence round it, and `talk` is long."""
    dry = rng.random() < _DRY
    heard = speech if dry else convolved(speech, _echoes(rng))
    level = rms(heard[np.abs(speech) > 0])
    if shouted_over:
        shout = convolved(
            talk[rng.integers(len(talk) - len(speech) - _ECHO) :][: len(speech) + _ECHO], _echoes(rng)
        )
        heard = heard + shout[_ECHO:] * (level / rms(shout) * 10 ** (rng.uniform(-6, 1) / 20))
    decibels = rng.uniform(20, 60) if dry else rng.triangular(8, 15, 30)
    heard = heard + _noise(len(speech), talk, rng) * (level * 10 ** (-decibels / 20))
    return coloured(heard, rng, rng.uniform(0, 4), rng.normal(0, 5))
