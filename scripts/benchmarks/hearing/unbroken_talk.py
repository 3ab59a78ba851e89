"""Show that the spotter's delay and memory stay flat while nobody ever pauses.

    python -m scripts.benchmarks.hearing.unbroken_talk RECORDING... [--minutes 20]

The recordings are looped. The first quarter is the baseline for the others.
"""

import argparse
import sys
import time
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from host.audio.activity import FRAME_SECONDS
from host.audio.recordings import read_blocks
from host.dialogue.types import Context, Expectation
from host.engines.registry import ENGINE_CHOICES
from host.games.cards import Term
from host.listening.listener import Listener
from host.listening.recognisers import open_recognisers
from host.session.inputs import Faulted, Spotted


def peak_megabytes() -> float:
    if sys.platform == "win32":
        return float("nan")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 976.6)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("recordings", type=Path, nargs="+")
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--term", default="umbrella")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--engine", choices=ENGINE_CHOICES, default="whisper")
    parser.add_argument("--model")
    args = parser.parse_args()
    listener = Listener(open_recognisers(args.lang, args.engine, args.model))
    listener.expect(Expectation(0, Context(args.lang, wake_word=""), term=Term(args.term)))
    blocks = cycle([block for file in args.recordings for block in read_blocks(file, FRAME_SECONDS)])
    print("| until minute | behind, 90th percentile | CPU | peak memory | bells | too slow |")
    print("|---|---|---|---|---|---|")
    seconds = args.minutes * 60 / 4
    for quarter in range(1, 5):
        started, lags, inputs = time.process_time(), [], []
        for block in islice(blocks, round(seconds / FRAME_SECONDS)):
            inputs += listener.feed(block)
            lags.append(listener.lag)
        print(
            f"| {quarter * seconds / 60:g} | {np.percentile(lags, 90):.2f} s "
            f"| {(time.process_time() - started) / seconds:.0%} | {peak_megabytes():.0f} MB "
            f"| {inputs.count(Spotted(0))} | {inputs.count(Faulted('too-slow'))} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
