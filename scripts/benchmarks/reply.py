"""How long after the end of a line the host's reply begins, as heard in the virtual room.

    python -m scripts.benchmarks.reply [--rounds N] [--lang L] [--table] [--free] [--beside CHECKOUT]

It plays rounds of Out of Words by speech, starting with no line rendered. The baseline is the host of another
checkout, or else as many rounds typed, from the key to the sound: that leaves out the pause that ends a line,
and the recogniser.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from host.paths import cache_dir
from scripts.rigs.room_game import RoomGame, StuckError, cache_without_lines, fetch_models, open_game


def typed_delay(game: RoomGame) -> float:
    began = time.monotonic()
    game.type()
    game.wait_for_silence()
    return float(game.loudspeaker.loud_times(began)[0] - began)


def fetch_beside(checkout: Path, lang: str, cache: Path) -> None:
    code = f"from scripts.rigs.room_game import fetch_models; fetch_models({lang!r})"
    env = os.environ | {"GAMEHOST_CACHE": str(cache), "ORT_DISABLE_TELEMETRY": "1"}
    subprocess.run([sys.executable, "-c", code], cwd=checkout, env=env, check=True)


def report(name: str, delays: list[float]) -> None:
    low, median, high = statistics.quantiles(delays)
    print(
        f"{name:16} median {median:.2f} s, quartiles {low:.2f} and {high:.2f} s, of {len(delays)}", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--table", action="store_true", help="with a room's echo and murmur, in English")
    parser.add_argument("--free", action="store_true", help="in free talk, with no set phrases")
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    args = parser.parse_args()
    fetch_models(args.lang)
    # Another checkout may replace models and dictionaries with its own formats.
    caches = {None: cache_dir()} | ({args.beside: cache_dir() / "beside"} if args.beside else {})
    if args.beside:
        fetch_beside(args.beside, args.lang, caches[args.beside])
    for checkout, source in caches.items():
        with cache_without_lines(source) as cache:
            os.environ["GAMEHOST_CACHE"] = cache
            options = {"table": args.table, "free": args.free, "checkout": checkout}
            with open_game("out-of-words", args.lang, blunder_every=2, **options) as game:
                game.time_replies()
                try:
                    game.play(lambda: game.rounds == args.rounds)
                except StuckError:
                    print(f"Stuck after {game.rounds} rounds.")
                report(f"baseline: {checkout.name}" if checkout else "spoken", game.delays)
                typed = []
                while not args.beside and game.rounds < 2 * args.rounds and not game.over:
                    typed.append(typed_delay(game))
                if typed:
                    report("baseline: typed", typed)
    print(f"Load {os.getloadavg()[0]:.1f}.")


if __name__ == "__main__":
    main()
