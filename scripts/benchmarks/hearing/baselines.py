"""What the phrase benchmark holds the host against. Each gives texts, which are then typed for it."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from host.audio.recordings import read_audio
from host.engines.registry import find_model
from host.models.downloads import models_dir
from scripts.benchmarks.hearing.phrase_trials import Trial


class Texts(NamedTuple):
    heard: list[tuple[str, bool, float]]
    """Each with whether it is sure, and the second at which it is known."""
    cpu: float


class Worker:
    """The listener of a checkout, in a process of its own."""

    def __init__(self, checkout: Path, lang: str, *, released: bool) -> None:
        environment = os.environ | {"PYTHONPATH": str(checkout), "OPENBLAS_NUM_THREADS": "1"}
        if released:
            # Each release removes the other's compiled dictionary.
            cache = checkout / ".cache"
            cache.mkdir(exist_ok=True)
            if not (cache / "models").exists():
                (cache / "models").symlink_to(models_dir())
            environment["GAMEHOST_CACHE"] = str(cache)
        command = [sys.executable, "-P", str(Path(__file__).with_name("listener_worker.py")), lang]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, text=True
        )

    def __call__(self, trial: Trial, file: Path) -> Texts:
        assert self._process.stdin and self._process.stdout
        context = trial.context
        scene = {"wake": context.wake_word, "situation": sorted(context.situation), "names": context.names}
        more = {"tiles": (context.letters, context.marked), "term": trial.term, "file": str(file)}
        print(json.dumps(scene | more), file=self._process.stdin, flush=True)
        return Texts(**json.loads(self._process.stdout.readline()))


class Stock:
    """faster-whisper base with its defaults, on the whole file."""

    def __init__(self, lang: str) -> None:
        from faster_whisper import WhisperModel

        self._model = WhisperModel(
            str(find_model(lang, "whisper", "base")), "cpu", compute_type="int8", cpu_threads=1
        )

    def __call__(self, trial: Trial, file: Path) -> Texts:
        started = time.process_time()
        segments, _ = self._model.transcribe(read_audio(file), language=trial.context.lang)
        heard = [(segment.text.strip(), True, 0.0) for segment in segments]
        return Texts(heard, time.process_time() - started)
