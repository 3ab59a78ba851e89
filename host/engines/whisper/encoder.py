"""Whisper's encoder, for a few seconds of sound at the cost of a few seconds.

Whisper was trained on windows of 30 s that are padded with silence, and it hears worse in a shorter
one. But what it makes of that silence hardly depends on the sound. So the silence is encoded once, and
kept. Only its first moments are encoded with each sound, by a few frames that stand in for the others
and draw as much attention.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.audio.samples import RATE, Audio
from host.engines.whisper.layers import HEAD_SIZE, WhisperGraph
from host.engines.whisper.weights import Weights
from host.models.graph import Floats, Network, Value, cached_array

Encoded = dict[str, Floats]
"""For each layer, the `PARTS` of what it attends to."""
PARTS = ("keys", "values", "bias")

# In frames of 20 ms
_FRAMES = 1500
_MARGIN = 5
"""The convolutions must reach past the sound into pure silence."""
_STAND_INS, _LEAST_STOOD_FOR = 4, 9
_KEPT_FROM, _KEPT_EVERY = 100, 2
# In samples
_HOP, _WINDOW = 160, 400
_CLUSTERS, _ROUNDS = 32, 6
_VOICE_LAYERS = 3
"""The first layers know who speaks. Later ones know only the words."""
_VOICED = 15.0
"""Decibels below the loudest frame."""


class Analysis(NamedTuple):
    encoded: Encoded
    timbre: Floats
    """The mean of the first layers' states, while the voice sounds."""


class Layout(NamedTuple):
    """The frames that are encoded: those of the sound, and then the stand-ins."""

    frames: int
    """Of the sound."""
    places: NDArray[np.int64]
    """Of each in the window."""
    bias: Floats
    """The logarithm of how many it stands for."""

    @classmethod
    def of(cls, audio: Audio, edges: NDArray[np.float64] | None = None) -> "Layout":
        """`edges` tells where each stand-in's share begins."""
        frames = min(len(audio) // (2 * _HOP) + _MARGIN, _FRAMES - _KEPT_FROM)
        if edges is None:
            # The silence changes fastest at first.
            length = max(_KEPT_FROM - frames, _LEAST_STOOD_FOR)
            edges = frames + np.geomspace(4, length + 4, _STAND_INS + 1) - 4
        middles = ((edges[:-1] + edges[1:]) / 2).astype(int)
        return cls(
            frames, np.r_[:frames, middles], np.r_[np.zeros(frames), np.log(np.diff(edges))].astype("f")
        )

    def mel(self, audio: Audio, bands: int) -> Audio:
        """At the level of ordinary recordings, whatever the microphone's."""
        peak = float(np.abs(audio).max(initial=0))
        levelled = audio * np.float32(0.5 / peak) if peak > 1e-6 else audio
        # The last frame would feel the convolutions' zero padding, where silence should go on.
        return log_mel(levelled, 2 * self.frames + 2, bands)

    @property
    def sources(self) -> NDArray[np.int64]:
        """The frame of the sound that each has. A stand-in has the last, which is silent."""
        return np.minimum(self.places, self.frames - 1)


class Encoder:
    def __init__(self, published: Weights, weights: Weights) -> None:
        """The silence is as the `published` weights encode it, which is how it was in training."""
        self._positions = weights.floats("encoder.embed_positions.weight")
        self._bands = weights.floats("encoder.conv1.weight").shape[1]
        self._heads = self._positions.shape[1] // HEAD_SIZE
        self._names = [*weights.layers("encoder"), *weights.layers("decoder")]
        facts = map(str, (published.stamp, _KEPT_FROM, _KEPT_EVERY, _CLUSTERS))
        self.silence = self._as_inputs(
            cached_array("silence", facts, lambda: self._encode_silence(published))
        )
        self._networks = _networks(weights)

    def encode(self, audio: Audio) -> Analysis:
        found = self._run(self._networks, audio, Layout.of(audio), self.silence)
        encoded = {name: array for name, array in found.items() if name.startswith("decoder")}
        return Analysis(encoded, _timbre(found["early"], audio))

    def _run(self, networks: tuple[Network, Network], audio: Audio, layout: Layout, rest: Encoded) -> Encoded:
        convolutions, layers = networks
        sound = convolutions.run({"mel": layout.mel(audio, self._bands)[None]})[0][0].T
        states = sound[layout.sources] + self._positions[layout.places]
        found = layers.run(rest | {"frames": states, "bias": np.tile(layout.bias, (self._heads, 1, 1))})
        names = [*(f"{name}/{part}" for name in self._names for part in PARTS), "early"]
        return dict(zip(names, found, strict=True))

    def _encode_silence(self, weights: Weights) -> Floats:
        """By layer and head, as `condensed` gives it. Any sound will do before it."""
        hiss = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
        edges = np.r_[Layout.of(hiss).frames : _KEPT_FROM, np.arange(_KEPT_FROM, _FRAMES + 1.0, _KEPT_EVERY)]
        none = self._as_inputs(np.zeros((len(self._names), self._heads, 0, 2 * HEAD_SIZE + 1), np.float32))
        whole = self._run(_networks(weights), hiss, Layout.of(hiss, edges), none)
        own = slice(None), slice(_KEPT_FROM, None)
        return np.array(
            [
                list(map(condensed, whole[f"{name}/keys"][own], whole[f"{name}/values"][own]))
                for name in self._names
            ]
        )

    def _as_inputs(self, rows: Floats) -> Encoded:
        keys, values, sizes = np.split(rows, [HEAD_SIZE, 2 * HEAD_SIZE], axis=-1)
        bias = np.log(np.maximum(sizes * _KEPT_EVERY, 1e-9)).swapaxes(-1, -2)
        return {
            f"silence/{name}/{part}": np.ascontiguousarray(each[at], np.float32)
            for at, name in enumerate(self._names)
            for part, each in zip(PARTS, (keys, values, bias), strict=True)
        }


def _timbre(states: Floats, audio: Audio) -> Floats:
    frames = np.pad(audio, (0, 2 * _HOP))[: 2 * _HOP * min(len(states), len(audio) // (2 * _HOP) + 1)]
    powers = np.square(frames.reshape(-1, 2 * _HOP)).mean(axis=1)
    return np.asarray(states[np.flatnonzero(powers >= powers.max() * 10 ** (-_VOICED / 10))].mean(axis=0))


@cache
def _filters(bands: int) -> Audio:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (15 mel), logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle)).clip(0)
    return np.asarray(triangles * 2 / (high - low), dtype=np.float32)


def log_mel(audio: Audio, frames: int, bands: int) -> Audio:
    """`bands` by `frames`, one frame each 10 ms. Frames beyond the audio hold silence."""
    padded = np.pad(audio[: frames * _HOP], (_WINDOW // 2, _WINDOW))
    pieces = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:frames]
    power = np.abs(np.fft.rfft(pieces * np.hanning(_WINDOW + 1)[:-1])).astype(np.float32) ** 2
    mel = np.zeros((bands, frames), np.float32)
    # Not `@`: that wakes the BLAS threads, which then spin on every core.
    mel[:, : len(power)] = np.einsum("bf,tf->bt", _filters(bands), power)
    logs = np.log10(np.maximum(mel, 1e-10))
    return np.asarray((np.maximum(logs, logs.max() - 8) + 4) / 4, dtype=np.float32)


def condensed(keys: Floats, values: Floats) -> Floats:
    """For one head, `_CLUSTERS` rows: the mean of like keys, that of their values, and how many they are.

    It is k-means, from the keys that lie furthest apart, since an odd one may be all that a head looks for.
    """
    squares = np.square(keys).sum(axis=1)
    chosen, apart = [0], np.full(len(keys), np.inf, np.float32)
    while len(chosen) < _CLUSTERS:
        apart = np.minimum(apart, squares + squares[chosen[-1]] - 2 * keys @ keys[chosen[-1]])
        chosen.append(int(apart.argmax()))
    centres = keys[chosen]
    for _ in range(_ROUNDS):
        nearest = (np.square(centres).sum(axis=1) - 2 * keys @ centres.T).argmin(axis=1)
        members = (nearest == np.arange(_CLUSTERS)[:, None]).astype(np.float32)
        sizes = members.sum(axis=1, keepdims=True)
        members /= np.maximum(sizes, 1)
        centres = members @ keys
    return np.concatenate([centres, members @ values, sizes], axis=1)


def _networks(weights: Weights) -> tuple[Network, Network]:
    return Network(_convolutions(weights)), Network(_layers(weights))


def _convolutions(weights: Weights) -> bytes:
    graph = WhisperGraph(weights)
    states = graph.input("mel")
    for stride in (1, 2):
        weight, bias = (weights.floats(f"encoder.conv{stride}.{part}") for part in ("weight", "bias"))
        states = graph.op("Gelu", graph.op("Conv", states, weight, bias, pads=[1, 1], strides=[stride]))
    return graph.finish({"sound": states})


def _layers(weights: Weights) -> bytes:
    graph = WhisperGraph(weights)
    states, bias = graph.input("frames"), graph.input("bias")
    outputs: dict[str, Value] = {}
    after: list[Value] = []

    def with_silence(layer: str, keys: Value, values: Value) -> list[Value]:
        own = graph.heads(keys, HEAD_SIZE), graph.heads(values, HEAD_SIZE), bias
        for part, value, axis in zip(PARTS, own, (1, 1, 2), strict=True):
            rest = graph.input(f"silence/{layer}/{part}")
            outputs[f"{layer}/{part}"] = graph.op("Concat", value, rest, axis=axis)
        return [outputs[f"{layer}/{part}"] for part in PARTS]

    for layer in weights.layers("encoder"):
        queries, keys, values = graph.attending(states, f"{layer}.self_attn", "qkv")
        keys, values, weighing = with_silence(layer, keys, values)
        mixed = graph.attend(queries, keys, values, weighing, HEAD_SIZE)
        states = graph.plus_attended(states, mixed, f"{layer}.self_attn")
        after.append(states := graph.plus_feed_forward(states, layer))
    states = graph.normalised(states, "encoder.layer_norm")
    for layer in weights.layers("decoder"):
        with_silence(layer, *graph.projected(states, f"{layer}.encoder_attn", "kv"))
    return graph.finish(outputs | {"early": graph.op("Concat", *after[:_VOICE_LAYERS], axis=1)})
