"""How long after the command the first prompt comes, once the models are cached.

    python -m scripts.benchmarks.start [--runs N] [--lang L] [--baseline CHECKOUT] [--typed]

Typed: until the prompt is printed. Spoken: until the virtual room's loudspeaker sounds. The baselines are
an interpreter that only prints, and one that only beeps through sounddevice. CHECKOUT is another version of
the project, which keeps its cache in CHECKOUT/.cache and takes turns with this one. Both run from bytecode,
as an installed host does. It fails if a median misses its target, or is later than the other version's.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from host.paths import cache_dir
from scripts.rigs.room import Recording, open_room
from scripts.rigs.room_game import cache_without_lines, fetch_models

TYPED_TARGET, SPOKEN_TARGET = 1.5, 4.0
_BEEP = "import numpy as n, sounddevice as s; s.play(n.sin(n.arange(22050) / 9) / 3, 22050, blocking=True)"


class Version(NamedTuple):
    checkout: Path
    cache: Path
    env: dict[str, str]


@contextmanager
def _started(arguments: list[str], version: Version) -> Iterator["subprocess.Popen[bytes]"]:
    with tempfile.TemporaryDirectory() as home:
        env = version.env | {"GAMEHOST_HOME": home, "GAMEHOST_CACHE": str(version.cache)}
        command, pipe = [sys.executable, *arguments], subprocess.PIPE
        with subprocess.Popen(command, cwd=version.checkout, env=env, stdin=pipe, stdout=pipe) as process:
            try:
                yield process
            finally:
                process.terminate()


def until_printed(arguments: list[str], version: Version) -> float:
    began = time.monotonic()
    with _started(arguments, version) as process:
        if not (process.stdout and process.stdout.readline()):
            raise RuntimeError(f"{arguments} printed nothing.")
        return time.monotonic() - began


def until_heard(arguments: list[str], version: Version, loudspeaker: Recording) -> float:
    while time.monotonic() - loudspeaker.last_sound < 0.5:
        time.sleep(0.05)
    began = time.monotonic()
    with _started(arguments, version):
        while loudspeaker.last_sound < began:
            if time.monotonic() - began > 60:
                raise RuntimeError(f"{arguments} made no sound.")
            time.sleep(0.02)
    return float(loudspeaker.loud_times(began)[0] - began)


def report(
    name: str, trial: Callable[[Version], float], versions: list[Version], runs: int, target: float | None
) -> bool:
    """Print the row, and tell whether it is in time."""
    turns = [[trial(version) for version in versions] for _ in range(runs + 1)][1:]
    ours, *others = zip(*turns, strict=True)
    median = statistics.median(ours)
    limits = {"target": target} if target else {}
    if others:
        limits["other version"] = statistics.median(others[0])
    verdicts = (
        f"  {what} {most:.2f} s {'MISSED' if median > most else 'met'}" for what, most in limits.items()
    )
    print(f"{name:32}{median:5.2f} s {max(ours):5.2f} s{''.join(verdicts)}", flush=True)
    return all(median <= most for most in limits.values())


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--baseline", type=Path, metavar="CHECKOUT")
    parser.add_argument("--typed", action="store_true", help="leave out the spoken cases")
    args = parser.parse_args()
    fetch_models(args.lang)
    lobby = ["-m", "host", "--lang", args.lang]
    game = ["-m", "host", "play", "out-of-words", "--players", "Mia,Ben,Ana", "--lang", args.lang]
    print(f"Median and worst of {args.runs} runs, after one to warm up. Load {os.getloadavg()[0]:.1f}.")
    with open_room() as room:
        loudspeaker = room.record()
        versions = [Version(Path(__file__).parents[2], cache_dir(), room.env)]
        if args.baseline:
            versions.append(Version(args.baseline.resolve(), args.baseline.resolve() / ".cache", room.env))
        for version in versions:
            compileall.compile_dir(version.checkout / "host", quiet=1)

        def first_time(version: Version) -> float:
            with cache_without_lines(version.cache) as cache:
                return until_heard(game, version._replace(cache=Path(cache)), loudspeaker)

        typed: list[tuple[str, Callable[[Version], float], float | None]] = [
            ("baseline: python prints", lambda v: until_printed(["-c", "print()"], v), None),
            ("typed, set-up", lambda v: until_printed([*lobby, "--typed"], v), TYPED_TARGET),
            ("typed, game dealt", lambda v: until_printed([*game, "--typed"], v), TYPED_TARGET),
        ]
        spoken: list[tuple[str, Callable[[Version], float], float | None]] = [
            ("baseline: python beeps", lambda v: until_heard(["-c", _BEEP], v, loudspeaker), None),
            ("spoken, set-up", lambda v: until_heard(lobby, v, loudspeaker), SPOKEN_TARGET),
            ("spoken, game dealt", lambda v: until_heard(game, v, loudspeaker), SPOKEN_TARGET),
            ("spoken, line never said before", first_time, SPOKEN_TARGET),
        ]
        in_time = [
            report(name, trial, versions if target else versions[:1], args.runs, target)
            for name, trial, target in (typed if args.typed else typed + spoken)
        ]
    return int(not all(in_time))


if __name__ == "__main__":
    sys.exit(main())
