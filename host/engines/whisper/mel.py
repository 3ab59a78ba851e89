"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np

from host.audio.samples import RATE, Audio

HOP = 160
_WINDOW = 400


@cache
def _filters(bands: int) -> Audio:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (15 mel), logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle)).clip(0)
    return np.asarray(triangles * 2 / (high - low), dtype=np.float32)


def log_mel(audio: Audio, frames: int, bands: int) -> Audio:
    """`bands` by `frames`, one frame each 10 ms. Frames beyond the audio hold silence."""
    padded = np.pad(audio[: frames * HOP], (_WINDOW // 2, _WINDOW))
    pieces = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::HOP][:frames]
    power = np.abs(np.fft.rfft(pieces * np.hanning(_WINDOW + 1)[:-1])).astype(np.float32) ** 2
    mel = np.zeros((bands, frames), np.float32)
    # Not `@`: that wakes the BLAS threads, which then spin on every core.
    mel[:, : len(power)] = np.einsum("bf,tf->bt", _filters(bands), power)
    logs = np.log10(np.maximum(mel, 1e-10))
    return np.asarray((np.maximum(logs, logs.max() - 8) + 4) / 4, dtype=np.float32)
