"""Texts as unit vectors, whose dot product tells how near they are in meaning.

BERT's published weights are converted to a network that takes many short texts in one row of tokens.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save_file
from tokenizers import Tokenizer

from host.embeddings.files import EMBEDDINGS, model_for
from host.errors import GamehostError
from host.models.graph import Floats, Graph, Linear, Network, Value, cached_array, quantise

_MOST_TOKENS = 64
"""Of one text."""
_BATCH_TOKENS = 96
_MASKED = np.float32(-1e9)
HEAD_SIZE, EPSILON = 32, 1e-12
TRAINABLE_LAYERS = 6
"""So many are also stored as floats, for networks that are trained further."""
_TRAINABLE = re.compile(rf"embeddings\.LayerNorm|encoder\.layer\.[0-{TRAINABLE_LAYERS - 1}]\.")
_LATIN = re.compile("[\\x00-\\xff▁ŒœŸ‘-„…–]+")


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


def convert_tokenizer(file: Path, target: Path) -> list[int] | slice:
    """The tokens that are kept. Those of other scripts would cost a multilingual model 200 MB of memory."""
    data = json.loads(file.read_text(encoding="utf-8"))
    kept: list[int] | slice = slice(None)
    if data["model"]["type"] == "Unigram":
        pieces = data["model"]["vocab"]
        kept = [number for number, (piece, _) in enumerate(pieces) if _LATIN.fullmatch(piece)]
        data["model"]["vocab"] = [pieces[number] for number in kept]
        for added in data["added_tokens"]:
            added["id"] = kept.index(added["id"])
    (target / "tokenizer.json").write_text(json.dumps(data), encoding="utf-8")
    return kept


def convert_bert(weights: Path, config: dict[str, Any], kept: list[int] | slice, target: Path) -> None:
    def get(name: str) -> Floats:
        with safe_open(weights, "np") as tensors:
            return np.asarray(tensors.get_tensor(name), dtype=np.float32)

    graph = Graph()
    states = encode(graph, get, config["num_hidden_layers"])
    (target / "sentences.onnx").write_bytes(graph.finish({"states": states}))
    with safe_open(weights, "np") as tensors:
        names = list(filter(_TRAINABLE.match, tensors.keys()))
    save_file({name: get(name).astype(np.float16) for name in names}, target / "layers.safetensors")
    table = quantise(get("embeddings.word_embeddings.weight")[kept])
    positions = (
        get("embeddings.position_embeddings.weight") + get("embeddings.token_type_embeddings.weight")[0]
    )
    np.savez(target / "tokens.npz", table=table.weight, scale=table.scale, positions=positions)


def encode(graph: Graph, get: Callable[[str], Floats], layers: int) -> Value:
    """The first layers of BERT, from the inputs `tokens` and `mask`. `get` gives a weight by its name."""

    def linear(name: str) -> Linear:
        return quantise(get(f"{name}.weight"), get(f"{name}.bias"))

    def normalised(states: Value, name: str) -> Value:
        gamma, beta = get(f"{name}.LayerNorm.weight"), get(f"{name}.LayerNorm.bias")
        return graph.op("LayerNormalization", states, gamma, beta, epsilon=EPSILON)

    states, mask, size = normalised(graph.input("tokens"), "embeddings"), graph.input("mask"), HEAD_SIZE
    for layer in (f"encoder.layer.{index}" for index in range(layers)):
        parts = (linear(f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
        queries, keys, values = graph.linear(states, *parts)
        mixed = graph.attend(queries, graph.heads(keys, size), graph.heads(values, size), mask, size)
        (mixed,) = graph.linear(mixed, linear(f"{layer}.attention.output.dense"))
        states = normalised(graph.op("Add", states, mixed), f"{layer}.attention.output")
        inner, outer = linear(f"{layer}.intermediate.dense"), linear(f"{layer}.output.dense")
        states = normalised(
            graph.op("Add", states, graph.feed_forward(states, inner, outer)), f"{layer}.output"
        )
    return states
