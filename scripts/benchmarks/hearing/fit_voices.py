"""Fits the projection that tells voices apart, and writes grammars/<lang>/voices-<model>.npz.

    python -m scripts.benchmarks.hearing.fit_voices SPEECH_FOLDER --keep timbres.npz [--lang L]

It is a shrunken linear discriminant on the default model's timbres, from three quarters of the speakers.
What the recogniser found is kept in the file.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from host.audio.recordings import resample
from host.audio.samples import RATE, Audio
from host.engines.interface import Discerning
from host.engines.registry import load_recogniser
from host.paths import grammar_dir
from scripts.benchmarks.hearing.speakers import fitting_speakers, real_murmur, some_room
from scripts.rigs.phrase_room import AFTER, BEFORE, at_table

_SPEEDS = (0.88, 1.0, 1.12)
"""Each makes another speaker."""
_TAKES = 12
_SIZE, _SHRINKAGE = 48, 0.55
_AROUND = 0.2
"""Seconds before and after the voice, as the listener cuts it."""


def coloured(audio: Audio, rng: np.random.Generator) -> Audio:
    """Each speaker was recorded on one device, which must not be what is learned."""
    hertz = np.fft.rfftfreq(len(audio), 1 / RATE)
    decibels = np.interp(np.log(hertz + 100), np.log(np.geomspace(100, 8100, 7)), rng.normal(0, 3, 7))
    return np.fft.irfft(np.fft.rfft(audio) * 10 ** (decibels / 20), len(audio)).astype(np.float32)


def takes(folder: Path) -> Iterator[tuple[int, Audio]]:
    rng = np.random.default_rng(0)
    voices = [(speaker, speed) for speaker in fitting_speakers(folder) for speed in _SPEEDS]
    for voice, (speaker, speed) in enumerate(voices):
        for place in rng.permutation(len(speaker.sentences))[:_TAKES]:
            whole = resample(speaker.sentences[place].audio, round(RATE * speed), RATE)
            length = min(len(whole), int(rng.uniform(0.5, 1.6) * RATE))
            start, seed = rng.integers(len(whole) - length + 1), int(rng.integers(1 << 30))
            speech = coloured(whole[start : start + length], rng)
            heard = at_table(speech, real_murmur(folder), seed, room=some_room(seed))
            yield voice, heard[int((BEFORE - _AROUND) * RATE) : -int((AFTER - _AROUND) * RATE)]


def discriminant(
    timbres: NDArray[np.float32], voices: NDArray[np.int64], size: int = _SIZE, shrinkage: float = _SHRINKAGE
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The centre, and the projection. It keeps what differs between voices and is steady within one."""
    centre = timbres.mean(axis=0)
    means = np.array([timbres[voices == voice].mean(axis=0) for voice in range(voices.max() + 1)])
    scale = (timbres - means[voices]).std(axis=0)
    within, between = (timbres - means[voices]) / scale, (means - centre) / scale
    spread = (1 - shrinkage) * within.T @ within / len(within) + shrinkage * np.eye(len(scale), dtype="f")
    whitened = np.linalg.solve(spread, between.T)
    strengths, mixtures = np.linalg.eigh(between @ whitened)
    return centre, whitened @ (mixtures[:, -size:] / np.sqrt(strengths[-size:])) / scale[:, None]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--keep", type=Path, required=True, metavar="FILE")
    parser.add_argument("--lang", default="en")
    args = parser.parse_args()
    recogniser = load_recogniser(args.lang, "whisper")
    assert isinstance(recogniser, Discerning)
    if not args.keep.exists():
        found = [(voice, recogniser.timbre(audio)) for voice, audio in takes(args.speech)]
        np.savez(args.keep, voices=[voice for voice, _ in found], timbres=[timbre for _, timbre in found])
    kept = np.load(args.keep)
    centre, projection = discriminant(kept["timbres"], kept["voices"])
    file = grammar_dir(args.lang) / f"voices-{recogniser.name}.npz"
    np.savez_compressed(file, centre=centre, projection=projection.astype(np.float16))


if __name__ == "__main__":
    main()
