"""Texts as unit vectors, whose dot product tells how near they are in meaning."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from host.embeddings.files import EMBEDDINGS, model_for
from host.errors import GamehostError
from host.models.arrays import cached_array
from host.models.graph import Floats, Network

_MOST_TOKENS = 64
"""Of one text."""
_BATCH_TOKENS = 96
_MASKED = np.float32(-1e9)


@contextmanager
def loading(folder: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The tokenizer and the runtime raise nothing more exact.
        raise GamehostError(
            "The model in {} is damaged. Remove it and fetch it again ('gamehost models').", folder
        ) from error


class WordPieces:
    """A model's tokens, and the vectors with which they enter it."""

    def __init__(self, folder: Path) -> None:
        with loading(folder), np.load(folder / "tokens.npz") as stored:
            self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._table, self._scale, self._positions = (stored[n] for n in ("table", "scale", "positions"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(_MOST_TOKENS)
        self.width: int = self._table.shape[1]

    def vectors(self, ids: NDArray[np.int64], places: NDArray[np.int64]) -> Floats:
        return np.asarray(self._table[ids] / self._scale[ids, None] + self._positions[places], np.float32)


word_pieces = cache(WordPieces)


class Embedder:
    """Safe for threads."""

    def __init__(self, folder: Path) -> None:
        self.name, self._pieces = folder.name, word_pieces(folder)
        with loading(folder):
            self._network = Network(str(folder / "sentences.onnx"))

    def embed(self, texts: Sequence[str]) -> Floats:
        """A row for each text."""
        none = np.zeros((0, self._pieces.width), np.float32)
        return np.concatenate([none, *map(self._embed_batch, self._batches(texts))])

    def embed_cached(self, texts: Sequence[str]) -> Floats:
        """For a long list that seldom changes: the result is kept on disk."""
        return cached_array("meanings", [self.name, *texts], lambda: self.embed(texts))

    def _batches(self, texts: Sequence[str]) -> Iterator[list[list[int]]]:
        batch: list[list[int]] = []
        for text in texts:
            batch.append(self._pieces.tokenizer.encode(text).ids)
            if sum(map(len, batch)) >= _BATCH_TOKENS:
                yield batch
                batch = []
        if batch:
            yield batch

    def _embed_batch(self, batch: list[list[int]]) -> Floats:
        """The texts stand in one row, and each sees only its own tokens."""
        lengths = [len(ids) for ids in batch]
        ids, owner = np.concatenate(batch), np.repeat(np.arange(len(batch)), lengths)
        places = np.concatenate([np.arange(length) for length in lengths])
        tokens = self._pieces.vectors(ids, places)
        mask = np.where(owner[:, None] == owner, np.float32(0), _MASKED)
        (states,) = self._network.run({"tokens": tokens, "mask": mask})
        sums = np.add.reduceat(states, np.flatnonzero(places == 0))
        return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True), np.float32)


@cache
def embedder(lang: str) -> Embedder:
    """The language's model. It is downloaded if it is missing."""
    return Embedder(EMBEDDINGS.fetch(model_for(lang)))
