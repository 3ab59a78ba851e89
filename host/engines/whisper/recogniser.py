"""Whisper on CTranslate2."""

import math
import os
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile
from pathlib import Path

import ctranslate2
import numpy as np
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from host.audio.samples import RATE, Audio
from host.engines.interface import Transcript, Word
from host.engines.whisper.encoder import Encoder
from host.errors import GamehostError

Tokens = tuple[int, ...]

_TOKENS_A_SECOND = 6
_PUNCTUATION = ".,!?-…"


class WhisperRecogniser:
    scores_any_text = True

    def __init__(self, folder: Path, lang: str, prompt: str) -> None:
        self.name, self.lang, self._prompt = folder.name, lang, prompt
        # Half of the cores stay free for the microphone, the voice and the screens.
        threads = min(4, max(1, (os.cpu_count() or 1) // 2))
        threadpool_limits(threads, "blas")
        try:
            self._encoder = Encoder(folder / "model.bin")
            self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # The tokenizer raises nothing more exact.
            raise GamehostError(
                f"The Whisper model in {folder} is damaged. Remove it and fetch it again ('gamehost models')."
            ) from error
        task = [f"<|{lang}|>", "<|transcribe|>"] if self.model.is_multilingual else []
        if lang != "en" and not task:
            raise GamehostError(f"The model {self.name} knows English only.")
        self._task = [self._special(name) for name in ("<|startoftranscript|>", *task)]
        self.end = self._special("<|endoftext|>")
        self.no_timestamps = self._special("<|notimestamps|>")

    def hear(self, audio: Audio, prompt: str | None = None) -> "WhisperClip":
        seconds = len(audio) / RATE
        encoded = ctranslate2.StorageView.from_array(self._encoder.encode(_levelled(audio))[None])
        sample = self.tokens(self._prompt if prompt is None else prompt)
        start = [self._special("<|startofprev|>"), *sample, *self._task] if sample else self._task
        return WhisperClip(self, encoded, start, 3 + round(seconds * _TOKENS_A_SECOND))

    def tokens(self, text: str) -> Tokens:
        """Those of a text that starts with a new word."""
        text = text.strip()
        return tuple(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids) if text else ()

    def spell(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    @cached_property
    def word_starts(self) -> dict[str, list[int]]:
        """The tokens that begin a word, by their first letter as a capital."""
        starts: dict[str, list[int]] = {}
        for token in range(self.end):
            # The vocabulary writes a space as Ġ.
            piece = self._tokenizer.id_to_token(token) or ""
            if piece[:1] == "Ġ" and piece[1:2].isalpha():
                letter = (
                    piece[1] if piece[1].isascii() else unicodedata.normalize("NFD", self.spell([token]))[1]
                )
                starts.setdefault(letter.upper(), []).append(token)
        return starts

    def _special(self, name: str) -> int:
        return int(self._tokenizer.encode(name, add_special_tokens=False).ids[0])


class WhisperClip:
    def __init__(self, whisper: WhisperRecogniser, encoded: object, start: list[int], limit: int) -> None:
        self._whisper, self._encoded, self._start, self._limit = whisper, encoded, start, limit
        self._known: dict[Tokens, float] = {}

    @cached_property
    def _decoded(self) -> tuple[Tokens, Audio, float]:
        return self._decode(())

    def _decode(self, forced: Tokens) -> tuple[Tokens, Audio, float]:
        """The tokens, each step's log probabilities of all text tokens, and the chance of no speech."""
        whisper = self._whisper
        prompt = [*self._start, whisper.no_timestamps]
        limit = max(self._limit, len(forced) + 4)
        (result,) = whisper.model.generate(
            self._encoded,
            [[*prompt, *forced]],
            beam_size=1,
            # CTranslate2 generates at most half of this, and counts the prompt in.
            max_length=min(448, max(2 * limit, len(prompt) + limit)),
            return_logits_vocab=True,
            return_no_speech_prob=True,
        )
        logits = np.stack([np.asarray(step).ravel()[: whisper.end] for step in result.logits[0]])
        logits -= logits.max(axis=1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        # On odd sounds Whisper may go on with a language tag or a timestamp.
        tokens = takewhile(lambda token: token < whisper.end, result.sequences_ids[0])
        return tuple(tokens), logits, result.no_speech_prob

    def _by_word(self, tokens: Tokens) -> list[Tokens]:
        words: list[Tokens] = []
        for token in tokens:
            if not words or self._whisper.spell([token]).startswith(" "):
                words.append(())
            words[-1] += (token,)
        return words[: _first_round([self._whisper.spell(word).strip() for word in words])]

    def transcribe(self) -> Transcript:
        return self._transcript(self._decoded[0])

    def complete(self, start: str, initials: str = "") -> Transcript:
        before, starts = self._whisper.tokens(start), self._whisper.word_starts
        tokens, steps, _ = self._decoded
        if tokens[: len(before)] != before or len(steps) <= len(before):
            tokens, steps, _ = self._decode(before)
        allowed = [token for letter in initials or starts for token in starts.get(letter, ())]
        forced = (*before, allowed[int(steps[len(before), allowed].argmax())])
        if tokens[: len(forced)] != forced:
            tokens, steps, _ = self._decode(forced)
        for place, token in enumerate(tokens):
            self._known[tokens[: place + 1]] = max(float(steps[place, token]), -70.0)
        return self._transcript(tokens)

    def _transcript(self, decoded: Tokens) -> Transcript:
        spell, words, before = self._whisper.spell, [], Tokens()
        for tokens in self._by_word(decoded):
            bare = tokens
            while len(bare) > 1 and spell(bare[-1:]).strip(_PUNCTUATION) == "":
                bare = bare[:-1]
            words.append(Word(spell(tokens).strip(), self._ceiling(before + bare) - self._ceiling(before)))
            before += tokens
        return Transcript(tuple(words), self._ceiling(before), self._decoded[2])

    def score(self, texts: Sequence[str], floor: float = -math.inf) -> list[float]:
        return [self._logprob(self._tokens(text), floor) for text in texts]

    def _tokens(self, text: str) -> Tokens:
        """Words shared with the free transcript keep its tokens, which need not be the usual ones."""
        shared, words = Tokens(), text.split()
        for tokens in self._by_word(self._decoded[0]):
            if not words or self._whisper.spell(tokens).strip() != words[0]:
                break
            shared, words = shared + tokens, words[1:]
        return shared + self._whisper.tokens(" ".join(words))

    def _logprob(self, tokens: Tokens, floor: float = -math.inf) -> float:
        """That the transcript starts with these tokens; minus infinity if it is below `floor`."""
        if self._ceiling(tokens) < floor:
            return -math.inf
        total, known = self._walk(tokens)
        if known < len(tokens):
            # Fewer than two frames would kill the process. The alignment itself is not used.
            (aligned,) = self._whisper.model.align(self._encoded, self._start, [list(tokens)], 16)
            for place, probability in enumerate(aligned.text_token_probs):
                self._known[tokens[: place + 1]] = math.log(max(probability, 1e-30))
            total, _ = self._walk(tokens)
        return total if total >= floor else -math.inf

    def _ceiling(self, tokens: Tokens) -> float:
        """The most that `_logprob` can be, from what has been computed so far."""
        return self._walk(tokens)[0]

    def _walk(self, tokens: Tokens) -> tuple[float, int]:
        """The log probability of as many of the tokens as are known, and how many that is."""
        free, steps, _ = self._decoded
        total = 0.0
        for place, token in enumerate(tokens):
            if place < len(steps) and tokens[:place] == free[:place]:
                total += max(float(steps[place, token]), -70.0)
            elif tokens[: place + 1] in self._known:
                total += self._known[tokens[: place + 1]]
            else:
                return total, place
        return total, len(tokens)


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


def _levelled(audio: Audio) -> Audio:
    """At the level of ordinary recordings, whatever the microphone's."""
    peak = float(np.abs(audio).max(initial=0))
    return audio * np.float32(0.5 / peak) if peak > 1e-6 else audio
