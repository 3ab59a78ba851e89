"""BERT's published weights as a network that takes many short texts in one row of tokens."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save_file

from host.models.graph import Floats, Graph, Linear, Value, quantise

HEAD_SIZE, EPSILON = 32, 1e-12
TRAINABLE_LAYERS = 6
"""So many are also stored as floats, for networks that are trained further."""
_TRAINABLE = re.compile(rf"embeddings\.LayerNorm|encoder\.layer\.[0-{TRAINABLE_LAYERS - 1}]\.")
_LATIN = re.compile("[\\x00-\\xff▁ŒœŸ‘-„…–]+")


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
