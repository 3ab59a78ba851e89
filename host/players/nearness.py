"""Nearness in the embedding model, for the words that the model really knows."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from host.embeddings.embedder import embedder
from host.embeddings.files import EMBEDDINGS, model_for
from host.players.associations import Links
from host.words import language
from host.words.rude import is_rude

Floats = NDArray[np.float32]

UNRELATED = 0.45
"""The cosine of two words that have little to do with each other."""
_PIECE = 400
_OWN_WEIGHT = 2
"""Of a word's own vector, beside those of its links."""
_IN_PIECES = {"en": 0.5}
"""The trust in a dictionary word that the model has to put together from several tokens; else none."""
_USUAL = 2.5
"""The Zipf frequency below which the model has hardly met such a word."""


def unit(vector: Floats) -> Floats:
    return np.asarray(vector / max(float(np.linalg.norm(vector)), 1e-9), np.float32)


class Nearness:
    def __init__(self, lang: str, words: Sequence[str]) -> None:
        """It is ready once `load` has run to its end."""
        self._lang, self.words, self.model = lang, words, embedder(lang)
        self._tokenizer = Tokenizer.from_file(str(EMBEDDINGS.fetch(model_for(lang)) / "tokenizer.json"))
        self._tokenizer.no_padding()
        self.places = {word: place for place, word in enumerate(words)}
        self.vectors = self.model.embed([])
        self.trust = lru_cache(maxsize=20_000)(self._trust)
        self._embedded = lru_cache(maxsize=4000)(lambda text: self.model.embed([text])[0])

    def load(self) -> Iterator[None]:
        """In pieces, so that the work can be broken off."""
        pieces = []
        for at in range(0, len(self.words), _PIECE):
            pieces.append(self.model.embed_cached(self.words[at : at + _PIECE]))
            yield
        self.vectors = np.concatenate(pieces)

    def _trust(self, text: str) -> float:
        """From 0 to 1. The model reads a word that it lacks by its spelling: Messi as a mess."""
        words = language(self._lang)

        def of(word: str) -> float:
            if word.lower() in words.rules.small_words:
                return 0
            if len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1:
                return 1
            entry = words.entry(words.key(word))
            return _IN_PIECES.get(self._lang, 0) * (entry.is_common_word and entry.zipf >= _USUAL)

        # Nor may it follow a word into a rude sense.
        return 0 if is_rude(text, self._lang) else min(map(of, text.replace("-", " ").split()), default=0)

    def of(self, texts: Sequence[str]) -> Floats:
        rows = [
            self.vectors[self.places[text]] if text in self.places else self._embedded(text) for text in texts
        ]
        return np.array(rows, np.float32).reshape(len(texts), self.vectors.shape[1])

    def centre(self, text: str, links: Links, trust: float) -> Floats:
        """Of a word and what it brings to mind; all zeros if there is nothing to go by."""
        weighted = {word: strength for word, strength in links.items() if self.trust(word)}
        weighted |= {text: _OWN_WEIGHT * trust} if trust else {}
        return unit(np.array([*weighted.values()], np.float32) @ self.of([*weighted]))
