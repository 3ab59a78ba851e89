"""How long after the command the first prompt comes, once the models are cached.

    python -m scripts.benchmarks.start [--runs N] [--lang L]

Typed: until the prompt is printed. Spoken: until the virtual room's loudspeaker sounds. The baselines are
an interpreter that only prints, and one that only beeps through sounddevice. It fails if a median misses
its target.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scripts.rigs.room import Recording, open_room
from scripts.rigs.room_game import cache_without_lines, fetch_models

TYPED_TARGET, SPOKEN_TARGET = 1.5, 4.0
_BEEP = "import numpy as n, sounddevice as s; s.play(n.sin(n.arange(22050) / 9) / 3, 22050, blocking=True)"


@contextmanager
def _started(arguments: list[str], env: dict[str, str]) -> Iterator["subprocess.Popen[bytes]"]:
    with tempfile.TemporaryDirectory() as home:
        env = env | {"GAMEHOST_HOME": home}
        pipe = subprocess.PIPE
        with subprocess.Popen([sys.executable, *arguments], env=env, stdin=pipe, stdout=pipe) as process:
            try:
                yield process
            finally:
                process.terminate()


def until_printed(arguments: list[str], env: dict[str, str]) -> float:
    began = time.monotonic()
    with _started(arguments, env) as process:
        if not (process.stdout and process.stdout.readline()):
            raise RuntimeError(f"{arguments} printed nothing.")
        return time.monotonic() - began


def until_heard(arguments: list[str], env: dict[str, str], loudspeaker: Recording) -> float:
    while time.monotonic() - loudspeaker.last_sound < 0.5:
        time.sleep(0.05)
    began = time.monotonic()
    with _started(arguments, env):
        while loudspeaker.last_sound < began:
            if time.monotonic() - began > 60:
                raise RuntimeError(f"{arguments} made no sound.")
            time.sleep(0.02)
    return float(loudspeaker.loud_times(began)[0] - began)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--lang", default="en")
    args = parser.parse_args()
    fetch_models(args.lang)
    lobby = ["-m", "host", "--lang", args.lang]
    game = ["-m", "host", "play", "out-of-words", "--players", "Mia,Ben,Ana", "--lang", args.lang]
    missed = False
    print(f"Median and worst of {args.runs} runs, after one to warm up. Load {os.getloadavg()[0]:.1f}.")
    with open_room() as room:
        env, loudspeaker = room.env, room.record()

        def first_time() -> float:
            with cache_without_lines() as cache:
                return until_heard(game, env | {"GAMEHOST_CACHE": cache}, loudspeaker)

        trials: list[tuple[str, Callable[[], float], float | None]] = [
            ("baseline: python prints", lambda: until_printed(["-c", "print()"], env), None),
            ("typed, set-up", lambda: until_printed([*lobby, "--typed"], env), TYPED_TARGET),
            ("typed, game dealt", lambda: until_printed([*game, "--typed"], env), TYPED_TARGET),
            ("baseline: python beeps", lambda: until_heard(["-c", _BEEP], env, loudspeaker), None),
            ("spoken, set-up", lambda: until_heard(lobby, env, loudspeaker), SPOKEN_TARGET),
            ("spoken, game dealt", lambda: until_heard(game, env, loudspeaker), SPOKEN_TARGET),
            ("spoken, line never said before", first_time, SPOKEN_TARGET),
        ]
        for name, trial, target in trials:
            seconds = [trial() for _ in range(args.runs + 1)][1:]
            median = statistics.median(seconds)
            late = target is not None and median > target
            missed |= late
            verdict = f"  target {target} s {'MISSED' if late else 'met'}" if target else ""
            print(f"{name:32}{median:5.2f} s {max(seconds):5.2f} s{verdict}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
