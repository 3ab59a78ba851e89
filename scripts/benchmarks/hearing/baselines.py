"""Listeners whose texts the phrase benchmark takes by themselves: the host's own, and stock Whisper."""

import time
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from host.audio.recordings import read_audio, read_blocks
from host.audio.samples import RATE
from host.engines.registry import find_model
from host.listening.listener import Listener
from host.listening.phrases.lexicon import lexicon
from host.listening.recognisers import open_recognisers
from host.session.inputs import Heard
from scripts.benchmarks.hearing.phrase_trials import Trial


class Texts(NamedTuple):
    heard: list[tuple[str, bool, float]]
    """Each with whether it is sure, and the second at which it is known."""
    cpu: float


class Own:
    """The host's listener, timed as if the sound were live."""

    def __init__(self, lang: str) -> None:
        self._lang = lang

    @cached_property
    def _listener(self) -> Listener:
        lexicon(self._lang).load_meanings()
        return Listener(open_recognisers(self._lang, "whisper"))

    def __call__(self, trial: Trial, file: Path) -> Texts:
        listener = self._listener
        listener.expect(trial.expectation)
        listener.reset(room=True)
        started, seconds, heard = time.process_time(), 0.0, []
        for block in [*read_blocks(file), None]:
            seconds += 0 if block is None else len(block) / RATE
            inputs = listener.flush() if block is None else listener.feed(block)
            heard += [
                (each.text, each.sure, seconds + listener.lag) for each in inputs if isinstance(each, Heard)
            ]
        return Texts(heard, time.process_time() - started)


class Stock:
    """faster-whisper base with its defaults, on the whole file."""

    def __init__(self, lang: str) -> None:
        from faster_whisper import WhisperModel

        from scripts.benchmarks.hearing.stock import stock_model

        self._model = WhisperModel(
            stock_model(find_model(lang, "whisper", "base")), "cpu", compute_type="int8", cpu_threads=1
        )

    def __call__(self, trial: Trial, file: Path) -> Texts:
        started = time.process_time()
        segments, _ = self._model.transcribe(read_audio(file), language=trial.context.lang)
        heard = [(segment.text.strip(), True, 0.0) for segment in segments]
        return Texts(heard, time.process_time() - started)
