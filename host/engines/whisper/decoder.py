"""Whisper's decoder, which takes a whole tree of transcripts in one pass and never computes a token twice."""

from collections.abc import Iterable, Sequence

import numpy as np

from host.engines.whisper.encoder import PARTS, Encoded
from host.engines.whisper.layers import HEAD_SIZE, WhisperGraph
from host.engines.whisper.weights import Weights
from host.models.graph import Floats, Graph, Linear, Network

Tokens = tuple[int, ...]

_MASKED = np.float32(-1e9)


class Decoder:
    def __init__(self, weights: Weights, written: Sequence[int]) -> None:
        """It predicts only the tokens in `written`, since the last layer is half of a small model's work."""
        self.written = written
        self._table = weights.linear("decoder.embed_tokens")
        self._positions = weights.floats("decoder.embed_positions.weight")
        self.memory_shape = (2 * len(weights.layers("decoder")), self._positions.shape[1])
        """Of what later tokens need to know of one: each layer's key and value."""
        self._layers = Network(_layers(weights))
        self._logprobs = Network(_logprobs(self._table, list(written)))

    def run(
        self, encoded: Encoded, tokens: Sequence[int], places: Sequence[int], past: Floats, mask: Floats
    ) -> list[Floats]:
        """The tokens' final states and their memories. `mask` says which earlier tokens each sees."""
        ids = list(tokens)
        embedded: Floats = self._table.weight[ids].astype(np.float32) / self._table.scale[ids, None]
        embedded += self._positions[list(places)]
        return self._layers.run(encoded | {"tokens": embedded, "past": past, "mask": mask})

    def logprobs(self, states: Floats) -> Floats:
        return self._logprobs.run({"states": states})[0]


class Tree:
    """All transcripts of one sound that have been looked into. A path is the tokens after the prompt."""

    def __init__(self, decoder: Decoder, encoded: Encoded, prompt: Tokens) -> None:
        self._decoder, self._encoded, self._prompt = decoder, encoded, prompt
        self._memories: dict[Tokens, Floats] = {}
        self._next: dict[Tokens, Floats] = {}

    def knows(self, path: Tokens) -> bool:
        return path in self._next

    def after(self, path: Tokens) -> Floats:
        """The log probability of each written token after this path."""
        if path not in self._next:
            self.extend([path])
        return self._next[path]

    def extend(self, paths: Iterable[Tokens]) -> None:
        """Compute `after` for these paths and their beginnings, in one pass."""
        wholes = [self._prompt + path for path in paths if path not in self._next]
        nodes = dict.fromkeys(whole[:end] for whole in wholes for end in range(1, len(whole) + 1))
        old, new = ([node for node in nodes if (node in self._memories) == known] for known in (True, False))
        if not new:
            return
        column = {node: place for place, node in enumerate(old + new)}
        mask = np.full((len(new), len(column)), _MASKED)
        for row, node in enumerate(new):
            mask[row, [column[node[:end]] for end in range(1, len(node) + 1)]] = 0
        past = np.array([self._memories[node] for node in old], np.float32).reshape(
            -1, *self._decoder.memory_shape
        )
        places, written = [len(node) - 1 for node in new], self._decoder.written
        tokens = [written[node[-1]] if len(node) > len(self._prompt) else node[-1] for node in new]
        states, memories = self._decoder.run(self._encoded, tokens, places, past, mask)
        self._memories.update(zip(new, memories, strict=True))
        rows = [row for row, node in enumerate(new) if len(node) >= len(self._prompt)]
        for row, logprobs in zip(rows, self._decoder.logprobs(states[rows]), strict=True):
            self._next[new[row][len(self._prompt) :]] = logprobs


def _layers(weights: Weights) -> bytes:
    graph = WhisperGraph(weights)
    states, past, mask = map(graph.input, ("tokens", "past", "mask"))
    memories: list[str] = []

    def with_past(new: str) -> str:
        old = graph.op("Gather", past, np.int64(len(memories)), axis=1)
        memories.append(graph.op("Unsqueeze", new, np.array([1])))
        return graph.heads(graph.op("Concat", old, new, axis=0), HEAD_SIZE)

    for layer in weights.layers("decoder"):
        queries, keys, values = graph.attending(states, f"{layer}.self_attn", "qkv")
        mixed = graph.attend(queries, with_past(keys), with_past(values), mask, HEAD_SIZE)
        states = graph.plus_attended(states, mixed, f"{layer}.self_attn")
        (queries,) = graph.attending(states, f"{layer}.encoder_attn", "q")
        keys, values, bias = (graph.input(f"{layer}/{part}") for part in PARTS)
        mixed = graph.attend(queries, keys, values, bias, HEAD_SIZE)
        states = graph.plus_attended(states, mixed, f"{layer}.encoder_attn")
        states = graph.plus_feed_forward(states, layer)
    states = graph.normalised(states, "decoder.layer_norm")
    return graph.finish({"states": states, "memories": graph.op("Concat", *memories, axis=1)})


def _logprobs(whole: Linear, written: list[int]) -> bytes:
    graph = Graph()
    (logits,) = graph.linear(graph.input("states"), Linear(whole.weight[written], whole.scale[written]))
    return graph.finish({"logprobs": graph.op("LogSoftmax", logits)})
