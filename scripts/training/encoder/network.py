"""Whisper in PyTorch, as the host runs it, with a change of low rank to each matrix of the encoder."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from host.audio.samples import Audio
from host.engines.whisper.encoder import PARTS, Encoder, Layout
from host.engines.whisper.layers import HEAD_SIZE
from host.engines.whisper.weights import Weights

_RANK = 32
_MATRICES = (*(f"self_attn.{part}_proj" for part in ("q", "k", "v", "out")), "fc1", "fc2")


class Network:
    def __init__(self, folder: Path, written: Sequence[int]) -> None:
        self._weights = weights = Weights(folder)
        self._silence = {
            name: torch.from_numpy(each) for name, each in Encoder(weights, weights).silence.items()
        }
        self._tensor = cache(lambda name: torch.from_numpy(weights.floats(name)))
        self._written = self._tensor("decoder.embed_tokens.weight")[list(written)]
        self.changes: dict[str, Tensor] = {}
        matrices = (f"{layer}.{part}" for layer in weights.layers("encoder") for part in _MATRICES)
        for name in ("encoder.conv1", "encoder.conv2", *matrices):
            outputs, inputs = self._tensor(f"{name}.weight").flatten(1).shape
            self.changes[f"{name}.weight.up"] = torch.zeros(outputs, _RANK, requires_grad=True)
            self.changes[f"{name}.weight.down"] = (torch.randn(_RANK, inputs) / inputs**0.5).requires_grad_()

    def encode(self, sounds: Sequence[Audio]) -> tuple[Tensor, Tensor]:
        """The states and their bias, for sounds of one length."""
        layout, bands = Layout.of(sounds[0]), self._tensor("encoder.conv1.weight").shape[1]
        states = torch.from_numpy(np.array([layout.mel(each, bands) for each in sounds]))
        for stride in (1, 2):
            weight, bias = (self._tensor(f"encoder.conv{stride}.{part}") for part in ("weight", "bias"))
            up, down = (self.changes[f"encoder.conv{stride}.weight.{part}"] for part in ("up", "down"))
            changed = weight + (up @ down).view(weight.shape)
            states = functional.gelu(functional.conv1d(states, changed, bias, stride, padding=1))
        states = states.mT[:, layout.sources] + self._tensor("encoder.embed_positions.weight")[layout.places]
        bias = torch.from_numpy(layout.bias)
        for layer in self._weights.layers("encoder"):
            normalised = self._normalised(states, f"{layer}.self_attn_layer_norm")
            states = states + self._attended(normalised, normalised, f"{layer}.self_attn", bias)
            states = states + self._feed_forward(states, layer)
        return self._normalised(states, "encoder.layer_norm"), bias

    def logprobs(self, encoded: Tensor, bias: Tensor, tokens: Tensor, wanted: Tensor) -> Tensor:
        """Of each written token, after those of `tokens` that are `wanted`."""
        states = self._tensor("decoder.embed_tokens.weight")[tokens]
        states = states + self._tensor("decoder.embed_positions.weight")[: tokens.shape[1]]
        for layer in self._weights.layers("decoder"):
            normalised = self._normalised(states, f"{layer}.self_attn_layer_norm")
            states = states + self._attended(normalised, normalised, f"{layer}.self_attn", None)
            normalised = self._normalised(states, f"{layer}.encoder_attn_layer_norm")
            states = states + self._attended(normalised, encoded, f"{layer}.encoder_attn", bias)
            states = states + self._feed_forward(states, layer)
        return functional.log_softmax(
            self._normalised(states[wanted], "decoder.layer_norm") @ self._written.T, -1
        )

    def arrays(self) -> dict[str, NDArray[np.float16]]:
        return {name: each.detach().numpy().astype(np.float16) for name, each in self.changes.items()}

    def _linear(self, states: Tensor, name: str) -> Tensor:
        bias = None if name.endswith("k_proj") else self._tensor(f"{name}.bias")
        result = functional.linear(states, self._tensor(f"{name}.weight"), bias)
        if f"{name}.weight.up" not in self.changes:
            return result
        low = functional.linear(states, self.changes[f"{name}.weight.down"]).flatten(0, 1)
        return result.flatten(0, 1).addmm(low, self.changes[f"{name}.weight.up"].T).view(result.shape)

    def _normalised(self, states: Tensor, name: str) -> Tensor:
        gamma, beta = (self._tensor(f"{name}.{part}") for part in ("weight", "bias"))
        return functional.layer_norm(states, gamma.shape, gamma, beta)

    def _feed_forward(self, states: Tensor, layer: str) -> Tensor:
        inner = self._linear(self._normalised(states, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self._linear(functional.gelu(inner), f"{layer}.fc2")

    def _attended(self, asking: Tensor, known: Tensor, name: str, bias: Tensor | None) -> Tensor:
        """With a `bias` it attends to sound and the silence after it, and without to earlier tokens."""
        queries, keys, values = (
            self._linear(states, f"{name}.{part}_proj").unflatten(2, (-1, HEAD_SIZE)).transpose(1, 2)
            for states, part in ((asking, "q"), (known, "k"), (known, "v"))
        )
        if bias is not None:
            layer, count = name.rpartition(".")[0], len(asking)
            rest = [self._silence[f"silence/{layer}/{part}"].expand(count, -1, -1, -1) for part in PARTS]
            keys, values = torch.cat([keys, rest[0]], 2), torch.cat([values, rest[1]], 2)
            bias = torch.cat([bias.expand(*rest[2].shape[:3], -1), rest[2]], 3)
        mixed = functional.scaled_dot_product_attention(queries, keys, values, bias, is_causal=bias is None)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")
