"""The listener, run in a child, so that a recogniser that hangs or dies can be replaced."""

import contextlib
import threading
import time
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from host.audio.child import Child, ChildError, Link
from host.audio.echo import EchoCanceller
from host.audio.samples import Audio
from host.dialogue.types import Expectation
from host.engines.registry import load_recogniser
from host.errors import GamehostError
from host.listening.listener import DEFAULT_SENSITIVITY, Listener
from host.listening.phrases.lexicon import lexicon
from host.listening.recognisers import Recognisers, open_recognisers
from host.session.inputs import LightChanged, Post, Unsettled

_LOADING_LIMIT = 120.0
_HANG_LIMIT = 10.0
_TALKED_OVER = 1.5
"""Seconds before the echo of a line ends, from which a player is heard. Earlier talk is no answer to it."""
_FAILED_STARTS = 3


class Overlap(NamedTuple):
    """What the microphone and the loudspeaker had while the host spoke."""

    heard: Audio
    played: Audio


Step = bytes | Overlap | Expectation | Unsettled | Literal["reset", "flush"]
"""Audio (16 kHz float32), or the call of that name to the listener."""


class Listening(NamedTuple):
    """How to listen: the flags of that name, and how well."""

    lang: str
    engine: str = "auto"
    model: str | None = None
    sensitivity: float = DEFAULT_SENSITIVITY
    basic: bool = False
    """With the quick model alone, so that nothing else is downloaded."""

    def listener(self, *, live: bool) -> Listener:
        """Unless the sound is `live`, it takes all the time it needs and skips nothing.

        A live one starts with the quick model alone, and gets its other means in the background.
        """
        clock = time.perf_counter if live else lambda: 0.0
        if self.basic:
            return Listener(
                Recognisers(load_recogniser(self.lang, self.engine, self.model)), self.sensitivity, clock
            )
        recognisers = open_recognisers(self.lang, self.engine, self.model, live=live)
        if live:
            threading.Thread(target=_load_meanings, args=(self.lang,), daemon=True).start()
        else:
            _load_meanings(self.lang)
        return Listener(recognisers, self.sensitivity, clock)


def _load_meanings(lang: str) -> None:
    """The host hears without them too, so a download that fails is no fault."""
    with contextlib.suppress(GamehostError):
        lexicon(lang).load_meanings()


class Recognition:
    """For use from one thread, though any may close it."""

    def __init__(self, listening: Listening, on_restart: Callable[[], None], *, live: bool):
        self._listening, self._on_restart, self._live = listening, on_restart, live
        self._child: Child | None = None
        self._expectation: Expectation | None = None
        self._limit = _HANG_LIMIT
        self._closed = False
        self._warm = False
        """It has been through its first audio, for which it loads more."""
        self.ready = False

    def load(self) -> Child:
        """Wait until it can listen. Raises GamehostError if it never will."""
        failures = 0
        while not (self.ready and self._child):
            self._stop()
            self._child = Child(_listen, self._listening, self._live)
            if self._closed:
                self._stop()
                raise GamehostError("The recogniser was closed.")
            try:
                self.ready = self._child.receive(_LOADING_LIMIT)
            except ChildError as error:
                failures += 1
                if failures == _FAILED_STARTS:
                    advice = "'gamehost doctor' helps, and --typed plays without it"
                    raise GamehostError("The recogniser does not start: {}. {}.", error, advice) from None
        return self._child

    def run(self, steps: Sequence[Step], post: Post) -> bool:
        """Post what is heard, and tell whether somebody is talking at the end.

        If the recogniser fails, this audio is lost, but the next one knows what is expected.
        """
        child = self.load()
        child.send([self._expectation, *steps])
        self._expectation = next((s for s in steps[::-1] if isinstance(s, Expectation)), self._expectation)
        try:
            # An answer after each block, so that a long backlog is not taken for a hang.
            while not isinstance(
                answer := child.receive(self._limit if self._warm else _LOADING_LIMIT), bool
            ):
                self._warm = True
                for each in answer:
                    # The light depends on more than the listener knows.
                    if not isinstance(each, LightChanged):
                        post(each)
        except (ChildError, GamehostError):
            # A machine that is merely slow must not be stopped at every utterance.
            self._limit = min(self._limit * 1.5, 6 * _HANG_LIMIT)
            self._stop()
            if not self._closed:
                self._on_restart()
            return False
        return answer

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _stop(self) -> None:
        self.ready = self._warm = False
        if self._child:
            self._child.close()


def _listen(link: Link, listening: Listening, live: bool) -> None:
    listener = listening.listener(live=live)
    link.send(True)
    expected, echo = None, EchoCanceller()
    while True:
        for step in link.receive():
            if isinstance(step, Expectation) and step != expected:
                listener.expect(expected := step)
            elif isinstance(step, bytes) and expected:
                link.send(listener.feed(np.frombuffer(step, np.float32)))
            elif isinstance(step, Overlap) and expected:
                link.send(listener.feed(echo.voices_in(*step, last=_TALKED_OVER)))
            elif isinstance(step, Unsettled):
                link.send(listener.settle(step))
            elif step == "flush":
                link.send(listener.flush())
            elif step == "reset":
                listener.reset()
        link.send(listener.hearing)
