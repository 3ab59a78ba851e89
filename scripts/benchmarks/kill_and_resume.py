"""Kills the host at random moments, and checks that each resume holds all that it had announced.

python -m scripts.benchmarks.kill_and_resume [--kills 200] [--seed 1]
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from host.games.setup import GAMES
from scripts.rigs.driver import Host, Line, Players, play

KILLS_PER_GAME = 8


def check(game: str, kills: int, lot: Random) -> list[str]:
    """What went wrong. A twin that is never killed hears the same lines and says what is right."""
    problems = []
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--moves", "--seed", str(lot.randrange(10**6)))
        home, players = Path(folder, "killed"), Players(lot)
        host, twin = play(home, game, *flags), play(Path(folder, "twin"), game, *flags)
        for kill in range(kills):
            for _ in range(lot.randrange(6)):
                text = players.next_line(twin.line)
                if host.say(text)["view"] != twin.say(text)["view"]:
                    problems.append(f"{game}, before kill {kill}: the game took another course")
            announced: Line = twin.line["view"]
            text = players.next_line(twin.line)
            host.send(text)
            time.sleep(lot.choice([0.001, 0.004, 0.015, 0.05]) * lot.random())
            host.process.kill()
            replied = host.read() is not None
            host.close()
            wanted = twin.say(text)["view"]
            if "over" in (announced["phase"], wanted["phase"]):
                # A finished game is not resumed, so the rest of the kills need another.
                twin.close()
                return problems + check(game, kills - kill, lot)
            host = Host(home, "resume")
            resumed = host.line.get("view")
            if resumed != wanted and (replied or resumed != announced):
                problems.append(f"{game}, kill {kill} during {text!r}: resumed as {resumed}, not {wanted}")
                break
            if resumed != wanted or wanted == announced:
                host.say(text)
        host.close()
        twin.close()
    return problems


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    lot, problems = Random(args.seed), []
    size = min(KILLS_PER_GAME, -(-args.kills // len(GAMES)))
    for number, done in enumerate(range(0, args.kills, size)):
        problems += check(GAMES[number % len(GAMES)], min(size, args.kills - done), lot)
    print(*problems, f"{args.kills} kills, {len(problems)} problems", sep="\n")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
