"""The recognisers at work: a quick one for everything, and a better one for a second opinion."""

import contextlib
import threading
import time

import numpy as np

from host.audio.samples import RATE
from host.engines.interface import Recogniser
from host.engines.registry import find_second_opinion, load_recogniser
from host.errors import GamehostError

_TOO_SLOW = 1.0
"""Seconds that the better one takes to transcribe a second of sound."""


class Recognisers:
    def __init__(self, first: Recogniser) -> None:
        self.first = first
        self._second: Recogniser | None = None
        self.hurried = False
        """The listener is behind, and has no time for a second opinion."""

    def add(self, second: Recogniser, *, timed: bool = False) -> None:
        """From any thread. If `timed`, it is left out on a machine that is too slow for it."""
        if not timed or any(_seconds_for_a_word(second, seed) <= _TOO_SLOW for seed in range(3)):
            self._second = second

    @property
    def second(self) -> Recogniser | None:
        return None if self.hurried else self._second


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
