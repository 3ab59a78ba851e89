"""Whisper on ONNX Runtime."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from host.audio.samples import RATE, Audio
from host.engines.choices import Choices, Chosen, Effort
from host.engines.interface import Transcript, Word
from host.engines.whisper.decoder import Decoder, Tokens, Tree
from host.engines.whisper.encoder import Encoder
from host.engines.whisper.search import Search
from host.engines.whisper.tokens import Vocabulary
from host.engines.whisper.weights import Weights, changes_file
from host.errors import GamehostError
from host.models.graph import Floats

_TOKENS_A_SECOND = 6
_KEPT_SOUNDS = 2
_PUNCTUATION = ".,!?-…"
_MULTILINGUAL_END = 50257
"""The number of the last token. A model for English alone has one token less."""


class WhisperRecogniser:
    def __init__(self, folder: Path, lang: str, prompt: str) -> None:
        self.name, self.lang, self._prompt = folder.name, lang, prompt
        changes = changes_file(lang, self.name)
        try:
            weights = Weights(folder)
            self.vocabulary = Vocabulary(folder, lang)
            self._encoder = Encoder(weights, Weights(folder, changes if changes.exists() else None))
            self.decoder = Decoder(weights, self.vocabulary.written)
        except Exception as error:  # The tokenizer and the runtime raise nothing more exact.
            raise GamehostError(
                "The Whisper model in {} is damaged. Remove it and fetch it again ('gamehost models').",
                folder,
            ) from error
        task = [f"<|{lang}|>", "<|transcribe|>"] if self.vocabulary.written[-1] == _MULTILINGUAL_END else []
        if lang != "en" and not task:
            raise GamehostError("The model {} knows English only.", self.name)
        self._task = tuple(map(self.vocabulary.special, ("<|startoftranscript|>", *task, "<|notimestamps|>")))
        self._encoded = lru_cache(_KEPT_SOUNDS)(
            lambda sound: self._encoder.encode(np.frombuffer(sound, np.float32))
        )

    def hear(self, audio: Audio, prompt: str | None = None) -> "WhisperClip":
        encoded = self._encoded(audio.astype(np.float32).tobytes()).encoded
        start = self.start(self._prompt if prompt is None else prompt)
        limit = 3 + round(len(audio) / RATE * _TOKENS_A_SECOND)
        return WhisperClip(self.vocabulary, Tree(self.decoder, encoded, start), limit)

    def start(self, prompt: str) -> Tokens:
        """What the decoder reads before the transcript."""
        sample = self.vocabulary.numbers(prompt)
        return (self.vocabulary.special("<|startofprev|>"), *sample, *self._task) if sample else self._task

    def timbre(self, audio: Audio) -> Floats:
        return self._encoded(audio.astype(np.float32).tobytes()).timbre


class WhisperClip:
    def __init__(self, vocabulary: Vocabulary, tree: Tree, limit: int) -> None:
        self._vocabulary, self._tree, self._limit = vocabulary, tree, limit
        self._paths: dict[str, Tokens] = {}
        """How it has written each text itself, which need not be with the usual tokens."""

    def transcribe(self) -> Transcript:
        return self._free

    def go_on(self) -> Transcript:
        start = self._path(self._free.text) or ()
        return self._transcript(*self._completed([self._longer(start)]))

    @cached_property
    def _free(self) -> Transcript:
        return self._transcript(*self._completed([self._longer(())]))

    def _longer(self, path: Tokens) -> Tokens:
        return (*path, int(self._tree.after(path)[: self._vocabulary.end].argmax()))

    def _completed(self, paths: list[Tokens]) -> list[Tokens]:
        """Each by its likeliest tokens, all in step."""
        going = set(range(len(paths)))
        while going := {at for at in going if len(paths[at]) < self._limit}:
            # A first word is often the last, and one more token costs far less than one more pass.
            stop = (self._vocabulary.marks[0],) if len(paths) == 1 == len(paths[0]) else ()
            self._tree.extend(paths[at] + stop for at in going)
            for at in list(going):
                if self._tree.after(paths[at]).argmax() == self._vocabulary.end:
                    going.remove(at)
                else:
                    paths[at] = self._longer(paths[at])
        return paths

    def _transcript(self, path: Tokens) -> Transcript:
        vocabulary = self._vocabulary
        ends = [at for at in range(1, len(path) + 1) if at == len(path) or vocabulary.starts_word(path[at])]
        texts = [
            vocabulary.spell(path[start:end]).strip() for start, end in zip([0, *ends], ends, strict=False)
        ]
        words, before = [], 0
        for text, end in zip(texts[: _first_round(texts)], ends, strict=False):
            bare = end
            while bare > before + 1 and not vocabulary.spell(path[bare - 1 : bare]).strip(_PUNCTUATION):
                bare -= 1
            words.append(Word(text, self._logprob(path[:bare]) - self._logprob(path[:before])))
            self._paths |= {vocabulary.spell(path[:at]).strip(): path[:at] for at in (bare, end)}
            before = end
        ended = (vocabulary.end,) if before == len(path) < self._limit else ()
        return Transcript(tuple(words), self._logprob(path[:before] + ended))

    def choose(
        self, choices: Choices, effort: Effort, start: str = "", *, whole: bool = True
    ) -> list[Chosen]:
        path = self._path(start)
        if path is None:
            return []
        self._tree.extend(filter(None, map(self._path, effort.hints)))
        return Search(self._tree, self._vocabulary, choices, effort, whole).run(path, self._logprob(path))

    def score(self, texts: Sequence[str], floor: float = -math.inf) -> list[float]:
        paths = [
            path if path is None or self._ceiling(path) >= floor else None for path in map(self._path, texts)
        ]
        self._tree.extend(path[:-1] for path in paths if path)
        scores = (-math.inf if path is None else self._logprob(path) for path in paths)
        return [score if score >= floor else -math.inf for score in scores]

    def _path(self, text: str) -> Tokens | None:
        words = text.split()
        shared = next((n for n in range(len(words), 0, -1) if " ".join(words[:n]) in self._paths), 0)
        rest = self._vocabulary.tokens(" ".join(words[shared:]))
        return None if rest is None else self._paths.get(" ".join(words[:shared]), ()) + rest

    def _logprob(self, path: Tokens) -> float:
        """That the transcript starts with these tokens."""
        self._tree.extend([path[:-1]])
        return self._ceiling(path)

    def _ceiling(self, path: Tokens) -> float:
        """The most that `_logprob` can be, from what has been computed so far."""
        known = (at for at in range(len(path)) if self._tree.knows(path[:at]))
        return sum(float(self._tree.after(path[:at])[path[at]]) for at in known)


def _first_round(words: Sequence[str]) -> int:
    """How many words come before the transcript starts all over again, as Whisper's sometimes does."""
    bare = [word.strip(_PUNCTUATION).lower() for word in words]
    cut_off = bool(words) and words[-1][-1:] not in _PUNCTUATION
    for count in range(1, len(words)):
        repeats = bare[count:-1] == bare[: -count - 1] and (
            bare[-1 - count] == bare[-1] or (cut_off and bare[-1 - count].startswith(bare[-1]))
        )
        if repeats and (words[count - 1][-1:] in _PUNCTUATION or len(words) > 2 * count):
            return count
    return len(words)
