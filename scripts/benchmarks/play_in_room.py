"""Plays whole games by speech in the virtual room, with echo on, and times the host's replies.

    python -m scripts.benchmarks.play_in_room [GAME...] [--lang L] [--rounds N] [--free] [--table] [--show]

It fails if a game gets stuck, or if the loudspeaker's recording lacks one of the host's lines.
"""

import argparse
import statistics
import sys
import time

from host.games.setup import GAMES
from scripts.rigs.room_game import RoomGame, open_game


def report(name: str, game: RoomGame, seconds: float) -> bool:
    game.wait_for_silence()
    missing = game.missing_from_recording(game.said)
    delays = sorted(game.delays)
    print(
        f"{name}: {'ended' if game.over else 'stopped'} after {game.rounds} rounds "
        f"and {seconds / 60:.1f} min, score {game.view['score']}; "
        f"{game.spoken} lines spoken, {game.unheard} drew no reply; "
        f"reply after {statistics.median(delays):.2f} s (median of {len(delays)}), "
        f"{delays[len(delays) * 9 // 10]:.2f} s (90%); missing from the recording: {missing or 'nothing'}",
        flush=True,
    )
    return not missing


def run(name: str, args: argparse.Namespace) -> bool:
    began = time.monotonic()
    with open_game(
        name, args.lang, level="teaching", blunder_every=2, free=args.free, table=args.table
    ) as game:
        game.time_replies()
        while not (game.over or game.rounds == args.rounds):
            shown = len(game.log)
            game.play_round()
            if args.show:
                print(*game.log[shown:], sep="\n", flush=True)
        return report(name, game, time.monotonic() - began)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--rounds", type=int, help="stop after so many")
    parser.add_argument("--free", action="store_true", help="in free talk, with no set phrases")
    parser.add_argument("--table", action="store_true", help="with a room's echo and murmur, in English")
    parser.add_argument("--show", action="store_true", help="print all that was said")
    args = parser.parse_args()
    passed = [run(name, args) for name in args.games]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
