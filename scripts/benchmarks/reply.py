"""How long after the end of a phrase the host's reply begins, as heard in the virtual room.

    python -m scripts.benchmarks.reply [--rounds N] [--lang L]

It plays rounds of Out of Words by speech, starting with no line rendered. The baseline is as many rounds
typed, from the key to the sound: that leaves out the pause that ends a phrase, and the recogniser. It fails
if the median misses its target.
"""

import argparse
import os
import statistics
import sys
import time

from scripts.rigs.room_game import RoomGame, cache_without_lines, fetch_models, open_game

TARGET = 0.9


def typed_delay(game: RoomGame) -> float:
    began = time.monotonic()
    game.type()
    game.wait_for_silence()
    return float(game.loudspeaker.loud_times(began)[0] - began)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--lang", default="en")
    args = parser.parse_args()
    fetch_models(args.lang)
    typed = []
    with cache_without_lines() as cache:
        os.environ["GAMEHOST_CACHE"] = cache
        with open_game("out-of-words", args.lang, blunder_every=1) as game:
            game.time_replies()
            game.play(lambda: game.rounds == args.rounds)
            while game.rounds < 2 * args.rounds and not game.over:
                typed.append(typed_delay(game))
    print(f"Load {os.getloadavg()[0]:.1f}.")
    for name, delays in (("baseline: typed", typed), ("spoken", game.delays)):
        print(
            f"{name:16} median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s, of {len(delays)}"
        )
    met = statistics.median(game.delays) <= TARGET
    print(f"Target {TARGET} s {'met' if met else 'MISSED'}.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
