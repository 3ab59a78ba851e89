"""What Whisper's encoder and decoder are both made of."""

from host.engines.whisper.weights import Weights
from host.models.graph import Graph, Value

HEAD_SIZE = 64


class WhisperGraph(Graph):
    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self.weights = weights

    def normalised(self, states: Value, name: str) -> Value:
        gamma, beta = (self.weights.floats(f"{name}/layer_norm/{part}") for part in ("gamma", "beta"))
        return self.op("LayerNormalization", states, gamma, beta)

    def projected(self, states: Value, name: str, parts: int) -> list[Value]:
        """The queries of the attention block `name`, then its keys and values if it has any."""
        return self.linear(self.normalised(states, name), *self.weights.linear(f"{name}/linear_0", parts))

    def plus_linear(self, states: Value, mixed: Value, name: str) -> Value:
        return self.op("Add", states, *self.linear(mixed, *self.weights.linear(name)))

    def plus_feed_forward(self, states: Value, layer: str) -> Value:
        (first,), (second,) = (self.weights.linear(f"{layer}/ffn/linear_{index}") for index in (0, 1))
        return self.op(
            "Add", states, self.feed_forward(self.normalised(states, f"{layer}/ffn"), first, second)
        )
