"""Whisper's encoder, for a few seconds of sound at the cost of a few seconds.

Whisper was trained on windows of 30 s that are padded with silence, and it hears worse in a shorter
one. But neighbouring frames of silence are nearly alike. So a few frames stand in for all of them,
and each draws as much attention as those it stands for.
"""

from typing import NamedTuple

import numpy as np

from host.audio.samples import Audio
from host.engines.whisper.layers import HEAD_SIZE, WhisperGraph
from host.engines.whisper.mel import HOP, log_mel
from host.engines.whisper.weights import Weights
from host.models.graph import Floats, Network

# Where each stand-in's share begins, in frames after the sound. The silence changes fastest at first.
_NEAR = np.geomspace(4, 204, 29)[:-1] - 4
_FAR_FROM, _FAR = 200, 7
# With their whole weight the decoder takes a clean recording for silence, and stops early.
_DECODER_SHARE = np.float32(0.5)
# The convolutions must reach past the sound into pure silence.
_MARGIN = 5


class Encoded(NamedTuple):
    states: Floats
    """One vector for each 20 ms of the sound, then those of the silence."""
    for_decoder: dict[str, Floats]
    """Each decoder layer's keys and values of them, and their weights."""


class Encoder:
    def __init__(self, weights: Weights) -> None:
        self._positions = weights.floats("encoder/position_encodings/encodings")
        self._bands = weights.floats("encoder/conv1/weight").shape[1]
        self._convolutions = Network(_convolutions(weights))
        self._layers = Network(_layers(weights))
        self._names = [
            f"{layer}/{part}" for layer in weights.layers("decoder") for part in ("keys", "values")
        ]

    def encode(self, audio: Audio) -> Encoded:
        window = len(self._positions)
        frames = min(len(audio) // (2 * HOP) + _MARGIN, window - 2 * _FAR_FROM)
        # The last frame would feel the convolutions' zero padding, where silence should go on.
        mel = log_mel(audio, 2 * frames + 2, self._bands)
        sound = self._convolutions.run({"mel": mel[None]})[0][0].T[:frames]
        edges = np.concatenate([frames + _NEAR, np.geomspace(frames + _FAR_FROM, window, _FAR + 1)])
        middles = ((edges[:-1] + edges[1:]) / 2).astype(int)
        states = np.concatenate([sound + self._positions[:frames], sound[-1] + self._positions[middles]])
        bias = np.concatenate([np.zeros(frames), np.log(np.diff(edges))]).astype(np.float32)
        states, *attended = self._layers.run({"frames": states, "bias": bias})
        return Encoded(
            states, dict(zip(self._names, attended, strict=True)) | {"bias": bias * _DECODER_SHARE}
        )


def _convolutions(weights: Weights) -> bytes:
    graph = WhisperGraph(weights)
    states = graph.input("mel")
    for stride in (1, 2):
        weight, bias = (weights.floats(f"encoder/conv{stride}/{part}") for part in ("weight", "bias"))
        states = graph.op("Gelu", graph.op("Conv", states, weight, bias, pads=[1, 1], strides=[stride]))
    return graph.finish({"sound": states})


def _layers(weights: Weights) -> bytes:
    graph = WhisperGraph(weights)
    states, bias = graph.input("frames"), graph.input("bias")
    for layer in weights.layers("encoder"):
        queries, keys, values = graph.projected(states, f"{layer}/self_attention", 3)
        mixed = graph.attend(
            queries, graph.heads(keys, HEAD_SIZE), graph.heads(values, HEAD_SIZE), bias, HEAD_SIZE
        )
        states = graph.plus_linear(states, mixed, f"{layer}/self_attention/linear_1")
        states = graph.plus_feed_forward(states, layer)
    states = graph.normalised(states, "encoder")
    outputs = {"states": states}
    for layer in weights.layers("decoder"):
        keys, values = graph.linear(states, *weights.linear(f"{layer}/attention/linear_1", 2))
        outputs[f"{layer}/keys"] = graph.heads(keys, HEAD_SIZE)
        outputs[f"{layer}/values"] = graph.heads(values, HEAD_SIZE)
    return graph.finish(outputs)
