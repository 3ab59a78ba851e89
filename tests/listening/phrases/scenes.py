"""Expectations, and streams of frames in which each stretch of sound stands for a known text."""

from collections.abc import Iterable

import numpy as np
from msgspec.structs import replace

from host.audio.activity import FRAME_SAMPLES, AudioFrame, frames_in
from host.dialogue.types import Context
from host.dialogue.vocabulary import vocabulary
from host.engines.vosk.recogniser import VoskClip
from host.games.cards import Term
from host.listening.phrases.decision import hear_phrase
from host.listening.phrases.opinion import Sound
from host.listening.phrases.utterances import Utterance
from host.session.loop.expecting import expect

UTTERANCE = Utterance(
    np.zeros(37 * FRAME_SAMPLES, np.float32), seconds=0.7, level=-20, above_room=25, whole=True
)
NOTHING = VoskClip([("", 0.0)])
NAMES = ("Priya", "Joe", "Grandpa")


def expecting(situation, *, letters="ABCKMPST", marked="", names=NAMES, lang="en", wake="", step=0, term=""):
    wake = wake or vocabulary(lang).wake_word
    context = Context(lang, wake, frozenset(situation.split()), names, letters, marked)
    return replace(expect(context, 5, step), secret=Term(term) if term else None)


def hear(recognisers, expectation):
    return hear_phrase(recognisers, Sound(UTTERANCE, expectation), expectation)


def sound(seconds, level=-20.0, *, speech=1.0, mark=0) -> list[AudioFrame]:
    return [AudioFrame(np.full(FRAME_SAMPLES, mark, np.float32), level, speech, 1.0)] * frames_in(seconds)


def quiet(seconds) -> list[AudioFrame]:
    return sound(seconds, -70.0, speech=0.0)


def babble(seconds, level) -> list[AudioFrame]:
    """Speech that swings by a few decibels and never pauses."""
    levels = np.random.default_rng(0).normal(level, 3, frames_in(seconds))
    return [AudioFrame(np.zeros(FRAME_SAMPLES, np.float32), float(each), 1.0, 1.0) for each in levels]


def is_silence(audio):
    """The one that priors are taken from."""
    return len(audio) == 12_000


class Script:
    """A recogniser that hears exactly what `say` put into the sound, and counts its work."""

    name, lang = "script", "en"

    def __init__(self) -> None:
        self._texts = [""]
        self.seconds: list[float] = []

    def say(self, text, seconds=0.6, level=-20.0) -> list[AudioFrame]:
        self._texts.append(text)
        return sound(seconds, level, mark=len(self._texts) - 1)

    def hear(self, audio, prompt=None) -> VoskClip:
        if is_silence(audio):
            return NOTHING
        self.seconds.append(len(audio) / 16_000)
        marks: Iterable[float] = dict.fromkeys(audio[::FRAME_SAMPLES].tolist())
        return VoskClip([(" ".join(self._texts[int(mark)] for mark in marks), 0.0)])


class Paths:
    """A recogniser that holds these texts possible, each with its log likelihood, the likeliest first."""

    name, lang = "paths", "en"

    def __init__(self, likelihoods: dict[str, float]) -> None:
        self._likelihoods = likelihoods

    def hear(self, audio, prompt=None) -> VoskClip:
        return NOTHING if is_silence(audio) else VoskClip(list(self._likelihoods.items()))
