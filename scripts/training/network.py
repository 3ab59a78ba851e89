"""The reader in PyTorch, and what training changed in it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import load_file
from torch.nn import functional

from host.embeddings.embedder import EPSILON, HEAD_SIZE, TRAINABLE_LAYERS, word_pieces
from host.understanding.model import TAGS, Input

_DROPOUT = 0.1
_STEPS_IN_A_DEVIATION = 2.5
"""How finely a change is stored. This takes under four bits a weight."""


class Network:
    def __init__(self, folder: Path, cues: int, acts: int) -> None:
        self._pieces = word_pieces(folder)
        self._published = {
            name: array.astype(np.float32) for name, array in load_file(folder / "layers.safetensors").items()
        }
        self.layers = {name: torch.tensor(each, requires_grad=True) for name, each in self._published.items()}
        width = self._pieces.width
        self.heads = {
            "cues": (0.005 * torch.randn(cues, width)).requires_grad_(),
            "acts": (0.02 * torch.randn(width + 1, acts)).requires_grad_(),
            "tags": (0.02 * torch.randn(width + 1, len(TAGS))).requires_grad_(),
        }

    def scores(self, inputs: Sequence[Input], *, training: bool) -> tuple[torch.Tensor, torch.Tensor]:
        """Of the acts for each line, and of the tags for each word. Only attention works on padded lines."""
        lengths = np.array([len(each.ids) for each in inputs])
        places = np.concatenate([np.arange(length) for length in lengths])
        vectors = self._pieces.vectors(np.concatenate([each.ids for each in inputs]), places)
        cues = torch.from_numpy(np.concatenate([each.cues for each in inputs])) @ self.heads["cues"]
        filled = torch.from_numpy(np.arange(lengths.max()) < lengths[:, None])
        rows = filled.flatten().nonzero()[:, 0]

        def padded(states: torch.Tensor) -> torch.Tensor:
            blank = states.new_zeros(filled.numel(), states.shape[1])
            return blank.index_copy(0, rows, states).unflatten(0, tuple(filled.shape))

        def linear(states: torch.Tensor, name: str) -> torch.Tensor:
            return functional.linear(states, self.layers[f"{name}.weight"], self.layers[f"{name}.bias"])

        def normalised(states: torch.Tensor, change: torch.Tensor, name: str) -> torch.Tensor:
            gamma, beta = (self.layers[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
            states = states + functional.dropout(change, _DROPOUT, training)
            return functional.layer_norm(states, gamma.shape, gamma, beta, EPSILON)

        states = normalised(cues, torch.from_numpy(vectors), "embeddings")
        for layer in (f"encoder.layer.{index}" for index in range(TRAINABLE_LAYERS)):
            parts = (linear(states, f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
            heads = [padded(part).unflatten(2, (-1, HEAD_SIZE)).transpose(1, 2) for part in parts]
            mixed = functional.scaled_dot_product_attention(*heads, attn_mask=filled[:, None, None])
            mixed = mixed.transpose(1, 2).flatten(2).flatten(0, 1).index_select(0, rows)
            name = f"{layer}.attention.output"
            states = normalised(states, linear(mixed, f"{name}.dense"), name)
            inner = functional.gelu(linear(states, f"{layer}.intermediate.dense"))
            states = normalised(states, linear(inner, f"{layer}.output.dense"), f"{layer}.output")
        means = padded(states).sum(dim=1) / torch.from_numpy(lengths)[:, None]
        offsets = np.cumsum(lengths) - lengths
        words = states[np.concatenate([each.starts + at for each, at in zip(inputs, offsets, strict=True)])]
        acts, tags = self.heads["acts"], self.heads["tags"]
        return means @ acts[:-1] + acts[-1], words @ tags[:-1] + tags[-1]

    def restore(self, changes: Mapping[str, NDArray[Any]]) -> None:
        with torch.no_grad():
            for name, weight in self.layers.items():
                weight += torch.tensor(changes[name] * changes[f"{name}.step"])
            for name, head in self.heads.items():
                head.copy_(torch.tensor(changes[name]))

    def changes(self) -> dict[str, NDArray[Any]]:
        """As `Reader` takes them: whole steps away from the published weights."""
        arrays = {name: head.detach().numpy().astype(np.float16) for name, head in self.heads.items()}
        for name, weight in self.layers.items():
            change = weight.detach().numpy() - self._published[name]
            finest = change.std() / _STEPS_IN_A_DEVIATION if change.ndim > 1 else 1e-9
            step = np.float32(max(finest, np.abs(change).max() / 127))
            arrays |= {name: np.rint(change / step).astype(np.int8), f"{name}.step": np.asarray(step)}
        return arrays
