"""Whisper's tokens: which of them it may write, and what they spell."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from host.engines.choices import letters_of
from host.engines.whisper.decoder import Tokens
from host.words import language

_MARKS = (".", ",", "!", "?", "...", "-")
_LATIN = re.compile("[ -~À-ſ’\ufffd]+")


class Vocabulary:
    """A token is a place in `written`, except in a prompt, which has the model's own numbers."""

    def __init__(self, folder: Path, lang: str) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        suppressed = set(json.loads((folder / "config.json").read_bytes())["suppress_ids"])
        end = self.special("<|endoftext|>")
        pieces = self._tokenizer.decode_batch([[number] for number in range(end)])
        self.written = [
            n for n, piece in enumerate(pieces) if n not in suppressed and _LATIN.fullmatch(piece)
        ]
        self._pieces = [pieces[number] for number in self.written]
        self.end = len(self.written)
        self.written.append(end)
        self._places = {number: place for place, number in enumerate(self.written)}
        self.marks = [self._pieces.index(mark) for mark in _MARKS]
        self.letters = [*("" if "\ufffd" in piece else letters_of(piece) for piece in self._pieces), ""]
        self.spelling: dict[str, list[int]] = defaultdict(list)
        """The tokens for each run of letters."""
        for token, letters in enumerate(self.letters):
            if letters:
                self.spelling[letters].append(token)
                if letters.isdecimal() and len(letters) <= 2:
                    # Numbers come back as digits.
                    self.spelling[letters_of(language(lang).fold(letters))].append(token)

    def special(self, name: str) -> int:
        return int(self._tokenizer.encode(name, add_special_tokens=False).ids[0])

    def numbers(self, text: str) -> Tokens:
        """The model's own, for a text that starts with a new word."""
        text = text.strip()
        return tuple(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids) if text else ()

    def tokens(self, text: str) -> Tokens | None:
        """None if the text holds what is never written."""
        numbers = self.numbers(text)
        return tuple(self._places[n] for n in numbers) if self._places.keys() >= set(numbers) else None

    def spell(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode([self.written[token] for token in tokens]))

    def starts_word(self, token: int) -> bool:
        return self._pieces[token].startswith(" ")
