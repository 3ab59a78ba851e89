"""The dry speech that the encoder learns from. None of its voices is reported on."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from host.audio.recordings import resample
from host.audio.samples import RATE, Audio
from host.listening.phrases.lexicon import lexicon
from host.words import language
from scripts.benchmarks.hearing.speakers import fitting_speakers
from scripts.rigs.phrase_room import spoken
from scripts.training.conversations import files_of, read_passages

_VOICES = ("en_US-john-medium",) * 2 + ("en_US-ljspeech-medium",) * 2 + ("en_US-norman-medium",)
_LINES, _WORDS, _LONGEST_LINE = 2600, 2400, 8
_RAREST = 3.2
"""In Zipf frequency."""
_LONGEST, _PIECE = 3.6, (0.45, 1.0)
"""Seconds."""
_PIECES_A_SENTENCE = 2
_FADE = np.linspace(0, 1, RATE // 50, dtype=np.float32)


class Take(NamedTuple):
    audio: Audio
    text: str
    """Empty for a piece of a sentence, whose words nobody wrote down."""
    real: bool


def _at_speed(audio: Audio, speed: float) -> Audio:
    """Which makes another voice of it."""
    return resample(audio, round(RATE * speed, -2), RATE)


def scripts() -> list[tuple[str, str]]:
    """Lines of the conversations and single words, each with its voice."""
    rng, words = random.Random(0), language("en")
    files = [file for file in files_of("en") if file.stem.startswith("evenings")]
    lines = {line.text for file in files for each in read_passages(file) for line in each.lines}
    plain = sorted(
        line.translate(dict.fromkeys(b"[]{}")).replace("...", ",")
        for line in lines
        if len(line.split()) <= _LONGEST_LINE
    )
    common = [word for word in lexicon("en").keys.listed if words.frequency(word) >= _RAREST]
    single = [f"{word.capitalize()}{rng.choice('..!?')}" for word in rng.sample(common, _WORDS)]
    return [(text, rng.choice(_VOICES)) for text in (*rng.sample(plain, _LINES), *single)]


def takes(folder: Path) -> Iterator[Take]:
    rng = random.Random(0)
    for text, voice in scripts():
        audio = _at_speed(spoken(text, voice), rng.uniform(0.88, 1.25))
        if len(audio) <= _LONGEST * RATE:
            yield Take(audio, text, real=False)
    for audio, text in (each for speaker in fitting_speakers(folder) for each in speaker.sentences):
        if len(audio) <= _LONGEST * RATE:
            written = " ".join(
                word.capitalize() if place == 0 or word.partition("'")[0] == "i" else word
                for place, word in enumerate(text.split())
            )
            for speed in (rng.uniform(0.9, 1.0), rng.uniform(1.0, 1.12)):
                yield Take(_at_speed(audio, speed), f"{written}.", real=True)
        for _ in range(_PIECES_A_SENTENCE):
            length = min(int(rng.uniform(*_PIECE) * RATE), len(audio))
            piece = audio[rng.randint(0, len(audio) - length) :][:length].copy()
            piece[: len(_FADE)] *= _FADE
            piece[-len(_FADE) :] *= _FADE[::-1]
            if piece.std() > audio.std() / 2:
                yield Take(_at_speed(piece, rng.uniform(0.88, 1.12)), "", real=True)
