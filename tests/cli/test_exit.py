"""The command ends cleanly, whatever its background threads are doing."""

import subprocess
import sys
from pathlib import Path

import pytest

BESIDE_A_BUSY_MODEL = """
import atexit, runpy, threading
import numpy as np
from host.cli import main
from host.models.graph import Graph, Network, quantise

def compute():
    while True:
        network.run({"tokens": np.ones((64, 256), np.float32)})

def with_clean_up(argv, command=main.main):
    atexit.register(print, "cleaned up", flush=True)
    return command(argv)

graph = Graph()
(result,) = graph.linear(graph.input("tokens"), quantise(np.ones((256, 256), np.float32)))
network = Network(graph.finish({"result": result}))
threading.Thread(target=compute, daemon=True).start()
main.main = with_clean_up
runpy.run_module("host", run_name="__main__")
"""


@pytest.mark.parametrize(("guess", "status"), [("sofa", 0), ("lamp", 1)])
def test_a_thread_inside_a_model_does_not_crash_the_exit(guess, status):
    command = [sys.executable, "-c", BESIDE_A_BUSY_MODEL, "match", "sofa", guess]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    *verdict, last = done.stdout.splitlines()
    assert (done.returncode, done.stderr, last) == (status, "", "cleaned up")
    assert verdict
