"""Whisper's encoder, for a few seconds of sound at the cost of a few seconds.

Whisper was trained on windows of 30 s that are padded with silence, and it hears worse in a shorter
one. But neighbouring frames of silence are nearly alike. So a few frames stand in for all of them,
and each draws as much attention as those it stands for. CTranslate2 cannot weight frames in this way,
so the encoder runs in numpy, on the weights of the same model file.
"""

import struct
from pathlib import Path
from typing import BinaryIO

import numpy as np

from host.audio.samples import Audio
from host.engines.whisper.mel import HOP, log_mel

# Where each stand-in's share begins, in frames after the sound. The silence changes fastest at first.
_NEAR = np.geomspace(4, 204, 29)[:-1] - 4
_FAR_FROM, _FAR = 200, 7
_HEAD_SIZE = 64
# The convolutions must reach past the sound into pure silence.
_MARGIN = 5
_FILE_VERSION = 6
_FILE_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2")


class Encoder:
    def __init__(self, model_file: Path) -> None:
        self._weights = _read_weights(model_file)
        self._positions = self._weights["position_encodings/encodings"]
        self._layers = sum(name.endswith("ffn/linear_0/weight") for name in self._weights)

    def encode(self, audio: Audio) -> Audio:
        """One vector for each 20 ms of the sound, then those of the silence."""
        window = len(self._positions)
        frames = min(len(audio) // (2 * HOP) + _MARGIN, window - 2 * _FAR_FROM)
        mel = log_mel(audio, 2 * frames, self._weights["conv1/weight"].shape[1])
        sound = self._convolve(self._convolve(mel.T, "conv1", stride=1), "conv2", stride=2)
        edges = np.concatenate([frames + _NEAR, np.geomspace(frames + _FAR_FROM, window, _FAR + 1)])
        middles = ((edges[:-1] + edges[1:]) / 2).astype(int)
        states = np.concatenate([sound + self._positions[:frames], sound[-1] + self._positions[middles]])
        bias = np.concatenate([np.zeros(frames), np.log(np.diff(edges))]).astype(np.float32)
        for layer in range(self._layers):
            states += self._attend(states, bias, f"layer_{layer}/self_attention")
            name = f"layer_{layer}/ffn"
            inner = _gelu(self._linear(self._normalise(states, f"{name}/layer_norm"), f"{name}/linear_0"))
            states += self._linear(inner, f"{name}/linear_1")
        return self._normalise(states, "layer_norm")

    def _attend(self, states: Audio, bias: Audio, name: str) -> Audio:
        fused = self._linear(self._normalise(states, f"{name}/layer_norm"), f"{name}/linear_0")
        queries, keys, values = fused.reshape(len(states), 3, -1, _HEAD_SIZE).transpose(1, 2, 0, 3)
        attention = (queries * np.float32(_HEAD_SIZE**-0.5)) @ keys.transpose(0, 2, 1)
        attention += bias
        attention -= attention.max(axis=2, keepdims=True)
        # The clip keeps out subnormal numbers, which are very slow.
        np.exp(attention.clip(-40, None, out=attention), out=attention)
        mixed = (attention @ values) / attention.sum(axis=2, keepdims=True)
        return self._linear(mixed.transpose(1, 0, 2).reshape(states.shape), f"{name}/linear_1")

    def _convolve(self, frames: Audio, name: str, stride: int) -> Audio:
        # Silence goes on after the last frame; only the start is an edge.
        padded = np.concatenate([np.zeros_like(frames[:1]), frames, frames[-1:]])
        patches = np.lib.stride_tricks.sliding_window_view(padded, 3, axis=0)[::stride]
        return _gelu(self._linear(patches.reshape(len(patches), -1), name))

    def _linear(self, states: Audio, name: str) -> Audio:
        weight = self._weights[f"{name}/weight"]
        result: Audio = states @ weight.reshape(len(weight), -1).T
        result += self._weights[f"{name}/bias"]
        return result

    def _normalise(self, states: Audio, name: str) -> Audio:
        result: Audio = states - states.mean(axis=1, keepdims=True)
        result /= np.sqrt(np.square(result).mean(axis=1, keepdims=True) + np.float32(1e-5))
        result *= self._weights[f"{name}/gamma"]
        result += self._weights[f"{name}/beta"]
        return result


def _gelu(values: Audio) -> Audio:
    """In place, by the usual approximation with tanh."""
    gate = np.square(values)
    gate *= 0.0356774
    gate += 0.7978846
    gate *= values
    np.tanh(gate, out=gate)
    gate += 1
    values *= gate
    values *= 0.5
    return values


def _read_weights(model_file: Path) -> dict[str, Audio]:
    """The encoder's part of a CTranslate2 `model.bin`, as floats."""
    weights: dict[str, Audio] = {}
    with model_file.open("rb") as file:
        if (version := _number(file, "I")) != _FILE_VERSION:
            raise ValueError(f"its format is {version}, not {_FILE_VERSION}")
        _name(file), _number(file, "I")
        for _ in range(_number(file, "I")):
            name = _name(file)
            shape = [_number(file, "I") for _ in range(_number(file, "B"))]
            kind, size = _number(file, "B"), _number(file, "I")
            if name.startswith("encoder/") and shape:
                stored = np.frombuffer(file.read(size), _FILE_TYPES[kind]).reshape(shape)
                weights[name.removeprefix("encoder/")] = stored.astype(np.float32)
            else:
                file.seek(size, 1)
    for name, weight in weights.items():
        if (scale := weights.get(f"{name}_scale")) is not None:
            weight /= scale.reshape(-1, *[1] * (weight.ndim - 1))
    return weights


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(f"<{code}")))[0])


def _name(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
