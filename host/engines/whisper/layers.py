"""What Whisper's encoder and decoder are both made of."""

from host.engines.whisper.weights import Weights
from host.models.graph import Graph, Value

HEAD_SIZE = 64


class WhisperGraph(Graph):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self.weights = weights

    def normalised(self, states: Value, name: str) -> Value:
        gamma, beta = (self.weights.floats(f"{name}.{part}") for part in ("weight", "bias"))
        return self.op("LayerNormalization", states, gamma, beta)

    def projected(self, states: Value, attention: str, parts: str) -> list[Value]:
        """Those of its queries, keys and values that `parts` names by their initials."""
        return self.linear(states, *(self.weights.linear(f"{attention}.{part}_proj") for part in parts))

    def attending(self, states: Value, attention: str, parts: str) -> list[Value]:
        return self.projected(self.normalised(states, f"{attention}_layer_norm"), attention, parts)

    def plus_attended(self, states: Value, mixed: Value, attention: str) -> Value:
        return self.op("Add", states, *self.linear(mixed, self.weights.linear(f"{attention}.out_proj")))

    def plus_feed_forward(self, states: Value, layer: str) -> Value:
        first, second = (self.weights.linear(f"{layer}.{part}") for part in ("fc1", "fc2"))
        normalised = self.normalised(states, f"{layer}.final_layer_norm")
        return self.op("Add", states, self.feed_forward(normalised, first, second))
