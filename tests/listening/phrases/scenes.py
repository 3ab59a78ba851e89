"""Expectations, and streams of frames in which each stretch of sound stands for a known text."""

from collections.abc import Iterable

import numpy as np

from host.audio.activity import FRAME_SAMPLES, AudioFrame, frames_in
from host.dialogue.prompts import expected_phrases
from host.dialogue.types import Context, Expectation
from host.dialogue.vocabulary import vocabulary
from host.engines.vosk.recogniser import VoskClip

NAMES = ("Priya", "Joe", "Grandpa")


def expecting(situation, *, letters="ABCKMPST", marked="", names=NAMES, lang="en", wake="", step=0):
    wake = wake or vocabulary(lang).wake_word
    context = Context(lang, wake, frozenset(situation.split()), names, letters, marked)
    return Expectation(step, context, expected_phrases(context, 5))


def sound(seconds, level=-20.0, *, speech=1.0, mark=0) -> list[AudioFrame]:
    return [AudioFrame(np.full(FRAME_SAMPLES, mark, np.float32), level, speech, 1.0)] * frames_in(seconds)


def quiet(seconds) -> list[AudioFrame]:
    return sound(seconds, -70.0, speech=0.0)


def babble(seconds, level) -> list[AudioFrame]:
    """Speech that swings by a few decibels and never pauses."""
    levels = np.random.default_rng(0).normal(level, 3, frames_in(seconds))
    return [AudioFrame(np.zeros(FRAME_SAMPLES, np.float32), float(each), 1.0, 1.0) for each in levels]


class Script:
    """A recogniser that hears exactly what `say` put into the sound, and counts its work."""

    scores_any_text, name, lang = False, "script", "en"

    def __init__(self) -> None:
        self._texts = [""]
        self.seconds: list[float] = []

    def say(self, text, seconds=0.6, level=-20.0) -> list[AudioFrame]:
        self._texts.append(text)
        return sound(seconds, level, mark=len(self._texts) - 1)

    def hear(self, audio, prompt=None) -> VoskClip:
        self.seconds.append(len(audio) / 16_000)
        marks: Iterable[float] = dict.fromkeys(audio[::FRAME_SAMPLES].tolist())
        return VoskClip([(" ".join(self._texts[int(mark)] for mark in marks), 0.0)])


class Paths:
    """A recogniser that holds these texts possible, each with its log likelihood, the likeliest first."""

    scores_any_text, name, lang = False, "paths", "en"

    def __init__(self, likelihoods: dict[str, float]) -> None:
        self._likelihoods = likelihoods

    def hear(self, audio, prompt=None) -> VoskClip:
        return VoskClip(list(self._likelihoods.items()))
