"""Vosk, which wraps Kaldi. It always decodes openly: a grammar would turn any sound into a listed word."""

import contextlib
import json
import math
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import vosk

from host.audio.samples import RATE, Audio
from host.engines.choices import Choices, Chosen, Effort, letters_of
from host.engines.interface import Transcript, Word
from host.errors import GamehostError

_ALTERNATIVES = 30


class _Model(vosk.Model):  # type: ignore[misc]
    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        # At exit the library may have gone already, and Vosk would print a traceback.
        if not exiting():
            super().__del__()


class VoskRecogniser:
    def __init__(self, folder: Path, lang: str) -> None:
        self.name, self.lang = folder.name, lang
        vosk.SetLogLevel(-2)
        try:
            # On Windows, Kaldi cannot open a path with letters beyond ASCII.
            with contextlib.chdir(folder):
                self.model = _Model(".")
        except Exception as error:  # Vosk raises nothing more exact.
            raise GamehostError(
                "The Vosk model in {} is damaged. Remove it and fetch it again ('gamehost models').", folder
            ) from error

    def stream(self) -> "VoskStream":
        return VoskStream(self)

    def hear(self, audio: Audio, prompt: str | None = None) -> "VoskClip":
        decoder = vosk.KaldiRecognizer(self.model, RATE)
        decoder.SetMaxAlternatives(_ALTERNATIVES)
        peak = float(np.abs(audio).max(initial=0))
        # One call, whose endpoint is ignored, so that the alternatives span the whole clip.
        decoder.AcceptWaveform(_pcm(audio * np.float32(0.5 / peak) if peak > 1e-6 else audio))
        found = json.loads(decoder.FinalResult()).get("alternatives", [])
        return VoskClip([(each["text"], each["confidence"]) for each in found] or [("", 0.0)])


class VoskClip:
    """Scores are shares among the decoder's best paths. What is not among them cannot be scored."""

    def __init__(self, paths: Sequence[tuple[str, float]]) -> None:
        total = float(np.logaddexp.reduce([likelihood for _, likelihood in paths]))
        self._paths = [(_words(text), likelihood - total) for text, likelihood in paths]

    def transcribe(self) -> Transcript:
        return self._transcript(*self._paths[0])

    def go_on(self) -> Transcript:
        return self.transcribe()

    def choose(
        self, choices: Choices, effort: Effort, start: str = "", *, whole: bool = True
    ) -> list[Chosen]:
        before = _words(start)
        shares: dict[str, list[float]] = defaultdict(list)
        written: dict[str, str] = {}
        for path, share in self._paths:
            for end in range(len(before) + 1, len(path) + 1) if path[: len(before)] == before else ():
                key = letters_of("".join(path[len(before) : end]))
                place = choices.keys.place(key) if end == len(path) or not whole else None
                if place is not None and -math.inf < share + choices.priors[place] >= effort.floor:
                    shares[key].append(share)
                    written.setdefault(key, " ".join(path[:end]))
        return [Chosen(key, written[key], float(np.logaddexp.reduce(found))) for key, found in shares.items()]

    def _transcript(self, best: list[str], share: float) -> Transcript:
        shares = [self._share(best[:count]) for count in range(len(best) + 1)]
        words = tuple(Word(word, shares[place + 1] - shares[place]) for place, word in enumerate(best))
        return Transcript(words, share)

    def score(self, texts: Sequence[str], floor: float = -math.inf) -> list[float]:
        shares = (self._share(_words(text)) for text in texts)
        return [share if share >= floor else -math.inf for share in shares]

    def _share(self, words: list[str]) -> float:
        shares = [share for path, share in self._paths if path[: len(words)] == words]
        return min(0.0, float(np.logaddexp.reduce(shares))) if shares else -math.inf


class VoskStream:
    def __init__(self, recogniser: VoskRecogniser) -> None:
        self._decoder = vosk.KaldiRecognizer(recogniser.model, RATE)

    def feed(self, audio: Audio) -> tuple[str, bool]:
        if self._decoder.AcceptWaveform(_pcm(audio)):
            return json.loads(self._decoder.Result())["text"], True
        return json.loads(self._decoder.PartialResult())["partial"], False

    def finish(self) -> str:
        return str(json.loads(self._decoder.FinalResult())["text"])


def _words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower().replace("[unk]", ""))


def _pcm(audio: Audio) -> bytes:
    return np.asarray(audio.clip(-1, 1) * 32767, dtype="<i2").tobytes()
