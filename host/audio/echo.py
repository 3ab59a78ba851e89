"""Takes the host's own line out of what the microphone heard while it was said.

The line is known, so its echo is a linear filter of it. The filter is fitted when the line is over, for each
frequency, by least squares in which moments with another voice count for little.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.audio.samples import RATE, Audio

Spectrum = NDArray[np.complex64]
"""Frequencies by moments."""

_WINDOW, _HOP = 1024, 256
_TAPS_BEFORE, _TAPS = 2, 16
"""In hops: the filter reaches 0.2 s into the room's reverberation."""
_FARTHEST = 0.6
"""Seconds by which the clocks of the two devices may disagree."""
_ROUNDS = 3
_MEMORY = 0.7
"""What earlier lines still count. A short line alone is too little to learn a room from."""
_LOUDER = 6.0
"""A moment holds another voice if it has so many times the power that the filter usually leaves."""
_WORST_LEAK = 0.1
_LEAD_IN = int(0.35 * RATE)
_STILL_ECHO = 0.3
"""The correlation with the line from which what is left is its echo too, as after a gap in playing it."""
_TINY = 1e-12


class _Sums(NamedTuple):
    """The normal equations of each frequency."""

    products: Spectrum
    targets: Spectrum


class _Fit(NamedTuple):
    echo: Spectrum
    sums: _Sums
    leak: float
    """The share of the echo's power that is usually left."""


class EchoCanceller:
    def __init__(self) -> None:
        self._earlier: _Sums | None = None

    def voices_in(self, heard: Audio, played: Audio, last: float) -> Audio:
        """What else is in the `last` seconds of `heard`, from shortly before it begins. In doubt, nothing.

        `played` is the loudspeaker's sound of about the same time.
        """
        nothing = heard[:0]
        if len(heard) < _WINDOW or not played.any():
            return nothing
        played = _aligned(played, heard)
        microphone, taps = _spectrum(heard), _taps(_spectrum(played))
        fits = [
            _fit(microphone, taps, earlier)
            for earlier in ([self._earlier, None] if self._earlier else [None])
        ]
        # Fitted to this line alone, the filter also explains some of what is no echo.
        fit = fits[-1] if fits[-1].leak < fits[0].leak / 4 else fits[0]
        self._earlier = fit.sums
        rest = microphone - fit.echo
        inaudible = _power(fit.echo).sum() < _WORST_LEAK * _power(rest).sum()
        if fit.leak > _WORST_LEAK and not inaudible:
            return nothing
        expected = 0 if inaudible else fit.leak * _lingering(_power(fit.echo))
        voiced = _power(rest).sum(axis=0) > _LOUDER * (expected + np.zeros(rest.shape)).sum(axis=0)
        kept = rest * np.where(voiced, np.clip(1 - 2 * expected / (_power(rest) + _TINY), 0.1, 1), 0.03)
        earliest = max(0, len(heard) - int(last * RATE))
        moments = np.flatnonzero(voiced) * _HOP
        start = max(earliest, int(moments[moments >= earliest].min(initial=len(heard) + _LEAD_IN)) - _LEAD_IN)
        voices = _sound(kept, len(heard))[start:]
        return nothing if _holds(voices, played) else voices


def _power(spectrum: Spectrum) -> NDArray[np.float32]:
    return np.asarray(spectrum.real**2 + spectrum.imag**2, np.float32)


def _lingering(power: NDArray[np.float32]) -> NDArray[np.float32]:
    """A room goes on sounding for longer than the filter reaches."""
    held = power.copy()
    for moment in range(1, held.shape[1]):
        held[:, moment] = np.maximum(held[:, moment], 0.8 * held[:, moment - 1])
    return held


def _fit(microphone: Spectrum, taps: Spectrum, earlier: _Sums | None) -> _Fit:
    rest, floor = microphone, 1e-4 * _power(microphone).mean() + _TINY
    for _ in range(_ROUNDS):
        left = _power(rest)
        weights = 1 / (left + left.mean(axis=0) * 0.1 + floor)
        weighted = taps.conj().transpose(0, 2, 1) * weights[:, None]
        sums = _Sums(weighted @ taps, weighted @ microphone[..., None])
        if earlier:
            sums = _Sums(*(new + _MEMORY * old for new, old in zip(sums, earlier, strict=True)))
        damping = (1e-4 * np.trace(sums.products, axis1=1, axis2=2).real / _TAPS + 1)[:, None, None]
        echo = (
            taps @ np.linalg.solve(sums.products + damping * np.eye(_TAPS, dtype=np.float32), sums.targets)
        )[..., 0]
        rest = microphone - echo
    played = _power(taps[..., _TAPS_BEFORE]).sum(axis=0)
    loud = played >= 0.1 * played.max()
    leaks = _power(rest).sum(axis=0)[loud] / (_power(echo).sum(axis=0)[loud] + _TINY)
    return _Fit(echo, sums, max(float(np.quantile(leaks, 0.3)), 1e-3))


def _aligned(played: Audio, heard: Audio) -> Audio:
    """Moved to where its direct sound is, to an eighth of a sample, so that one filter serves every line."""
    size, fine = 1 << (len(heard) + len(played)).bit_length(), 8
    spectrum = np.fft.rfft(played, size)
    cross = np.fft.rfft(heard, size) * spectrum.conj()
    # Without its colour, a voice correlates with itself in one sharp peak.
    correlation = np.abs(
        np.fft.irfft(cross / (np.abs(cross) + 0.01 * np.abs(cross).mean() + _TINY), size * fine)
    )
    reach = min(int(_FARTHEST * RATE), size // 2) * fine
    delay = (int(np.concatenate([correlation[-reach:], correlation[:reach]]).argmax()) - reach) / fine
    moved = np.fft.irfft(spectrum * np.exp(-2j * np.pi * delay * np.fft.rfftfreq(size)), size)
    return moved[: len(heard)].astype(np.float32)


def _holds(voices: Audio, played: Audio) -> bool:
    """Whether they are mostly the line itself, at whatever delay."""
    if len(voices) < _WINDOW:
        return False
    # Differences, since the low notes of any two voices correlate.
    voices, played = np.diff(voices), np.diff(played[-len(voices) - int(_FARTHEST * RATE) :])
    size = 1 << (len(voices) + len(played)).bit_length()
    peak = np.abs(np.fft.irfft(np.fft.rfft(voices, size) * np.fft.rfft(played, size).conj(), size)).max()
    return bool(peak > _STILL_ECHO * np.linalg.norm(voices) * np.linalg.norm(played[-len(voices) :]))


def _taps(played: Spectrum) -> Spectrum:
    padded = np.pad(played, ((0, 0), (_TAPS - 1 - _TAPS_BEFORE, _TAPS_BEFORE)))
    return np.ascontiguousarray(np.lib.stride_tricks.sliding_window_view(padded, _TAPS, axis=1)[..., ::-1])


def _spectrum(sound: Audio) -> Spectrum:
    pieces = np.lib.stride_tricks.sliding_window_view(np.pad(sound, (_WINDOW // 2, _WINDOW)), _WINDOW)[::_HOP]
    return np.asarray(np.fft.rfft(pieces * np.hanning(_WINDOW)).T, np.complex64)


def _sound(spectrum: Spectrum, length: int) -> Audio:
    window = np.hanning(_WINDOW)
    sound, weight = (np.zeros(spectrum.shape[1] * _HOP + _WINDOW) for _ in range(2))
    for moment, piece in enumerate(np.fft.irfft(spectrum.T) * window):
        sound[moment * _HOP :][:_WINDOW] += piece
        weight[moment * _HOP :][:_WINDOW] += window**2
    return (sound / np.maximum(weight, _TINY))[_WINDOW // 2 :][:length].astype(np.float32)
