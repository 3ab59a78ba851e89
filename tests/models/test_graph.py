import subprocess
import sys

import numpy as np

from host.models.graph import Graph, Network, quantise


def test_an_8_bit_layer_is_near_the_exact_one_for_loud_and_faint_tokens_alike():
    rng = np.random.default_rng(0)
    weight, bias = rng.normal(size=(48, 256)).astype(np.float32), rng.normal(size=48).astype(np.float32)
    tokens = (rng.normal(size=(3, 256)) * [[1000], [1], [0.01]]).astype(np.float32)
    graph = Graph()
    (result,) = graph.linear(graph.input("tokens"), quantise(weight.copy(), bias))
    (ours,) = Network(graph.finish({"result": result})).run({"tokens": tokens})
    exact = tokens @ weight.T
    assert (np.linalg.norm(ours - bias - exact, axis=1) < 0.05 * np.linalg.norm(exact, axis=1)).all()


def test_the_largest_products_do_not_saturate_on_a_processor_without_vnni(tmp_path):
    """Valgrind shows its guest such a one, whatever this one is."""
    graph = Graph()
    (result,) = graph.linear(graph.input("tokens"), quantise(np.ones((16, 256), np.float32)))
    (tmp_path / "layer.onnx").write_bytes(graph.finish({"result": result}))
    script = f"""
from host.models.graph import Network, np
print(Network({str(tmp_path / "layer.onnx")!r}).run({{"tokens": np.ones((4, 256), np.float32)}})[0].min())
"""
    printed = subprocess.check_output(["valgrind", "--tool=none", "--quiet", sys.executable, "-c", script])
    assert round(float(printed)) == 256
