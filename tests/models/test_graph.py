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


def test_an_exact_layer_does_not_overflow_on_the_largest_products():
    weight, tokens = np.ones((16, 256), np.float32), np.ones((4, 256), np.float32)
    weight[::2] = -1
    graph = Graph(exact=True)
    (result,) = graph.linear(graph.input("tokens"), quantise(weight.copy()))
    (ours,) = Network(graph.finish({"result": result})).run({"tokens": tokens})
    np.testing.assert_allclose(ours, tokens @ weight.T, rtol=1e-4)
