"""`gamehost history`."""

import argparse
from collections import Counter

from host.cli.saved import file_results
from host.dialogue.lines import Lines
from host.paths import check_language
from host.storage.history import Result, results
from host.storage.settings import default_language
from host.storage.shelf import Shelf

SHOWN = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--all", action="store_true", help=f"every game, not only the last {SHOWN}")
    parser.add_argument("--lang", metavar="L", help="the language of this report")


def run(args: argparse.Namespace) -> int:
    lines = Lines(check_language(args.lang or default_language()))
    file_results(Shelf(avoid_seen=False, remembering=False))
    played = results()
    if not played:
        print(*lines("history.none"))
        return 0
    for result in reversed(played if args.all else played[-SHOWN:]):
        print(f"{result.ended}  {_title(result, lines):<16}{_outcome(result, lines)}")
    print()
    together = [
        (result.score, result) for result in played if isinstance(result.score, int) and not result.short
    ]
    if together:
        cards, best = max(together, key=lambda scored: scored[0])
        print(*lines("history.best", cards=str(cards), names=best.players, date=best.ended[:10]))
    for game in ("duel", "outlines"):
        wins = Counter(name for result in played if result.game == game for name in result.winners)
        if wins:
            ranking = ", ".join(f"{name} {count}" for name, count in wins.most_common())
            print(*lines("history.wins", game=lines.name(game), ranking=ranking))
    return 0


def _title(result: Result, lines: Lines) -> str:
    return lines(f"name.{result.game}")[0] if lines.has(f"name.{result.game}") else result.game


def _outcome(result: Result, lines: Lines) -> str:
    if isinstance(result.score, int):
        key = "history.won" if result.winners else "history.lost"
        return lines.fill(key, cards=str(result.score), names=result.players)[0]
    if result.game == "duel":
        losers = tuple(name for name in result.players if name not in result.winners)
        return lines.fill("history.duel", winners=result.winners, losers=losers)[0]
    if not result.winners:
        return lines.fill("history.free-play", names=result.players)[0]
    return ", ".join(f"{name} {points}" for name, points in Counter(result.score).most_common())
