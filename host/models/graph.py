"""Transformer networks for ONNX Runtime, put together from published weights, with 8-bit linear layers."""

import contextlib
import hashlib
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.paths import cache_dir, replacing

Floats = NDArray[np.float32]
Value = str
"""A tensor's name in the graph."""

_CONTRIBUTED = ("Gelu", "MatMulIntegerToFloat")
_MOST_THREADS = 4
_FORMAT = "2"
"""Raise it when the networks come to compute other values."""


class Linear(NamedTuple):
    weight: NDArray[np.int8]
    """A row for each output."""
    scale: Floats
    """Each row was multiplied by this before it was rounded."""
    bias: Floats | None = None


def quantise(weight: Floats, bias: Floats | None = None) -> Linear:
    """Overwrites `weight`: a model's floats can take gigabytes."""
    largest = np.maximum(weight.max(axis=1), -weight.min(axis=1))
    scale = (127 / np.where(largest == 0, 127, largest)).astype(np.float32)
    weight *= scale[:, None]
    return Linear(np.rint(weight, out=weight).astype(np.int8), scale, bias)


class Graph:
    """Each method adds nodes and returns the value that they compute."""

    def __init__(self) -> None:
        import onnx

        self._onnx = onnx
        self._model = onnx.helper.make_model(
            onnx.helper.make_graph([], "network", [], []),
            opset_imports=[onnx.helper.make_opsetid("", 17), onnx.helper.make_opsetid("com.microsoft", 1)],
            ir_version=8,
        )
        self._graph = self._model.graph

    def input(self, name: str) -> Value:
        self._graph.input.append(self._declared(name))
        return name

    def op(self, kind: str, *inputs: Value | NDArray[Any] | np.generic, **attributes: Any) -> Value:
        names = [each if isinstance(each, str) else self._constant(np.asarray(each)) for each in inputs]
        output, domain = f"v{len(self._graph.node)}", "com.microsoft" if kind in _CONTRIBUTED else ""
        self._graph.node.append(
            self._onnx.helper.make_node(kind, names, [output], domain=domain, **attributes)
        )
        return output

    def linear(self, states: Value, *layers: Linear) -> list[Value]:
        """Each token is scaled by itself, so that its result does not depend on what else is in the batch."""
        largest = self.op("ReduceMax", self.op("Abs", states), axes=[-1])
        step = self.op("Div", self.op("Max", largest, np.float32(1e-6)), np.float32(127))
        one, zero_point = np.float32(1), np.uint8(128)
        rounded = self.op("QuantizeLinear", self.op("Div", states, step), one, zero_point)
        results = []
        for weight, scale, bias in layers:
            product = self.op("MatMulIntegerToFloat", rounded, weight.T, one, 1 / scale, zero_point)
            scaled = self.op("Mul", product, step)
            results.append(scaled if bias is None else self.op("Add", scaled, bias))
        return results

    def feed_forward(self, states: Value, first: Linear, second: Linear) -> Value:
        return self.linear(self.op("Gelu", *self.linear(states, first)), second)[0]

    def heads(self, states: Value, size: int) -> Value:
        """From tokens by width to heads by tokens by `size`."""
        return self.op("Transpose", self.op("Reshape", states, np.array([0, -1, size])), perm=[1, 0, 2])

    def attend(self, queries: Value, keys: Value, values: Value, bias: Value, size: int) -> Value:
        """`keys` and `values` are split into heads of that size already. `bias` is added to the scores."""
        scaled = self.heads(self.op("Mul", queries, np.float32(size**-0.5)), size)
        scores = self.op("MatMul", scaled, self.op("Transpose", keys, perm=[0, 2, 1]))
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", scores, bias)), values)
        return self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), np.array([0, -1]))

    def finish(self, outputs: Mapping[str, Value]) -> bytes:
        for name, value in outputs.items():
            self._graph.node.append(self._onnx.helper.make_node("Identity", [value], [name]))
            self._graph.output.append(self._declared(name))
        return bytes(self._model.SerializeToString())

    def _declared(self, name: str) -> Any:
        return self._onnx.helper.make_tensor_value_info(name, self._onnx.TensorProto.FLOAT, None)

    def _constant(self, array: NDArray[Any]) -> Value:
        name = f"c{len(self._graph.initializer)}"
        self._graph.initializer.append(self._onnx.numpy_helper.from_array(array, name))
        return name


class Network:
    """A finished graph, or its file, ready to run."""

    def __init__(self, model: bytes | str) -> None:
        import onnxruntime

        # For a program that imported the library before this package.
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Threads beyond the cores that this process may use would spin in each other's way.
        if sys.platform == "linux":
            cores = len(os.sched_getaffinity(0))
        else:
            cores = os.cpu_count() or 1
        # Beyond two, half of the cores stay free for the microphone, the voice and the screens.
        options.intra_op_num_threads = min(_MOST_THREADS, cores, max(2, cores // 2))
        # Its threads may spin between the steps of a run, but not after it.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # Attention weights underflow, and subnormal numbers are very slow.
        options.add_session_config_entry("session.set_denormal_as_zero", "1")
        # On x86 without VNNI, products with signed weights saturate. There, this makes the weights unsigned.
        options.add_session_config_entry("session.x64quantprecision", "1")
        options.enable_mem_pattern = False
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        # It keeps the bytes only to fall back on other hardware.
        self._session._model_bytes = None

    def run(self, inputs: Mapping[str, Floats]) -> list[Floats]:
        return list(self._session.run(None, dict(inputs)))


def cached_array(folder: str, facts: Iterable[str], compute: Callable[[], Floats]) -> Floats:
    """What takes long to compute stays on disk, rounded to 16 bits. `facts` are all that it depends on."""
    digest = hashlib.sha256("\n".join((_FORMAT, *facts)).encode()).hexdigest()[:16]
    file = cache_dir() / folder / f"{digest}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(file), np.float32)
    array = compute().astype(np.float16)
    # On a full disk it is simply computed again next time.
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as draft:
            np.save(draft, array)
    return array.astype(np.float32)
