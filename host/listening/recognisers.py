"""The recognisers at work: a quick one for everything, and a better one for a second opinion."""

import contextlib
import threading
import time

import numpy as np

from host.audio.samples import RATE
from host.engines.interface import Recogniser
from host.engines.registry import find_second_opinion, load_recogniser
from host.errors import GamehostError

_ALWAYS, _NEVER = 0.06, 1.0
"""Seconds that the better one takes to transcribe a second of sound: it is always asked, or never."""


class Recognisers:
    def __init__(self, first: Recogniser) -> None:
        self.first = first
        self._second: Recogniser | None = None
        self._always = False
        self.hurried = False
        """The listener is behind, and has no time for a second opinion."""

    def add(self, second: Recogniser, *, timed: bool = False) -> None:
        """From any thread. If `timed`, how often it is asked depends on this machine's speed."""
        if timed:
            seconds = min(_seconds_for_a_word(second, seed) for seed in range(3))
            if seconds > _NEVER:
                return
            self._always = seconds < _ALWAYS
        self._second = second

    def second(self, *, doubtful: bool) -> Recogniser | None:
        return self._second if (doubtful or self._always) and not self.hurried else None


def open_recognisers(
    lang: str, engine: str = "auto", model: str | None = None, *, live: bool = False
) -> Recognisers:
    """A `model` that is named hears alone. For `live` sound the second comes in the background."""
    recognisers = Recognisers(load_recogniser(lang, engine, model))

    def add_second() -> None:
        # The host hears without it too, so a download that fails is no fault.
        with contextlib.suppress(GamehostError):
            if second := find_second_opinion(lang, recognisers.first.name):
                recognisers.add(load_recogniser(lang, model=str(second)), timed=live)

    if model is None and live:
        threading.Thread(target=add_second, daemon=True).start()
    elif model is None:
        add_second()
    return recognisers


def _seconds_for_a_word(recogniser: Recogniser, seed: int) -> float:
    hiss = np.random.default_rng(seed).normal(0, 0.01, RATE).astype(np.float32)
    started = time.perf_counter()
    recogniser.hear(hiss).score(["Yes."])
    return time.perf_counter() - started
