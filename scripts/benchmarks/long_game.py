"""Reply time and memory over a long game of free play, and the time to resume it.

python -m scripts.benchmarks.long_game [--events 10000]

The baselines are the game's own first part, and resuming a game that has just been dealt. Linux only.
"""

import argparse
import re
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from host.session.timeline import decode
from host.storage.journal import SUFFIX, parse
from scripts.rigs.driver import Host, Players, play

PARTS = 5


def events_saved(home: Path) -> int:
    path = next(home.rglob(f"*{SUFFIX}"))
    return sum(len(decode(record).events) for record in parse(path.read_bytes(), path)[0])


def megabytes(host: Host) -> float:
    status = Path(f"/proc/{host.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) / 1024


def seconds_to_resume(home: Path) -> float:
    times = []
    for _ in range(5):
        began = time.perf_counter()
        host = Host(home, "resume")
        times.append(time.perf_counter() - began)
        assert host.line and host.close() == 0
    return statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000)
    events = parser.parse_args().events
    with tempfile.TemporaryDirectory() as folder:
        fresh, long = Path(folder, "fresh"), Path(folder, "long")
        flags = ("--variant", "free-play", "--seed", "1", "--moves")
        play(fresh, "outlines", *flags).close()
        host, players = play(long, "outlines", *flags), Players(Random(1))
        print("events  median reply  95th percentile  memory")
        for part in range(1, PARTS + 1):
            replies = []
            while events_saved(long) < events * part / PARTS:
                for _ in range(100):
                    began = time.perf_counter()
                    host.say(players.next_line(host.line))
                    replies.append(1000 * (time.perf_counter() - began))
            median, slow = statistics.median(replies), statistics.quantiles(replies, n=20)[-1]
            print(f"{events_saved(long):6}  {median:9.1f} ms  {slow:12.1f} ms  {megabytes(host):3.0f} MB")
        host.close()
        print(f"resume: {seconds_to_resume(long):.2f} s; a game just dealt: {seconds_to_resume(fresh):.2f} s")


if __name__ == "__main__":
    main()
