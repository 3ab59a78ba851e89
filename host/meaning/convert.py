"""BERT's published weights as a network that takes many short texts in one row of tokens."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from host.models.graph import Floats, Graph, Linear, Value, quantise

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
    graph = Graph()

    def get(name: str) -> Floats:
        with safe_open(weights, "np") as tensors:
            return np.asarray(tensors.get_tensor(name), dtype=np.float32)

    def linear(name: str) -> Linear:
        return quantise(get(f"{name}.weight"), get(f"{name}.bias"))

    def normalised(states: Value, name: str) -> Value:
        gamma, beta = get(f"{name}.LayerNorm.weight"), get(f"{name}.LayerNorm.bias")
        return graph.op("LayerNormalization", states, gamma, beta, epsilon=config["layer_norm_eps"])

    states, mask = normalised(graph.input("tokens"), "embeddings"), graph.input("mask")
    size = config["hidden_size"] // config["num_attention_heads"]
    for layer in (f"encoder.layer.{index}" for index in range(config["num_hidden_layers"])):
        parts = (linear(f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
        queries, keys, values = graph.linear(states, *parts)
        mixed = graph.attend(queries, graph.heads(keys, size), graph.heads(values, size), mask, size)
        (mixed,) = graph.linear(mixed, linear(f"{layer}.attention.output.dense"))
        states = normalised(graph.op("Add", states, mixed), f"{layer}.attention.output")
        inner, outer = linear(f"{layer}.intermediate.dense"), linear(f"{layer}.output.dense")
        states = normalised(
            graph.op("Add", states, graph.feed_forward(states, inner, outer)), f"{layer}.output"
        )
    (target / "sentences.onnx").write_bytes(graph.finish({"states": states}))
    table = quantise(get("embeddings.word_embeddings.weight")[kept])
    positions = (
        get("embeddings.position_embeddings.weight") + get("embeddings.token_type_embeddings.weight")[0]
    )
    np.savez(target / "tokens.npz", table=table.weight, scale=table.scale, positions=positions)
