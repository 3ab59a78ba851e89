"""`gamehost check`: rule on a clue."""

import argparse

from host.cli.batch import Result, Row, add_batch_options, run_batch
from host.errors import GamehostError
from host.paths import check_language
from host.referee import judge_clue


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("term", nargs="?", metavar="TERM", help="the secret")
    parser.add_argument("clue", nargs="?", metavar="CLUE", help="the clue; put several words in quotes")
    parser.add_argument("--letter", metavar="L", help="the marked letter, which the clue must start with")
    add_batch_options(parser, "the columns term and clue, and optionally letter and lang")
    parser.epilog = "Exit status: 0 legal, 1 not legal, 2 bad input."


def run(args: argparse.Namespace) -> int:
    check_language(args.lang)
    if args.batch is None:
        if args.clue is None:
            raise GamehostError("Give a term and a clue, or --batch FILE (see 'gamehost check --help').")
        ruling = judge_clue(args.term, args.clue, letter=args.letter, lang=args.lang)
        print(ruling.reason)
        return 0 if ruling.legal else 1
    if args.term is not None:
        raise GamehostError("Give a term and a clue, or --batch FILE, but not both.")

    def answer(row: Row, lang: str) -> Result:
        letter = row.get("letter", "").strip() or args.letter
        ruling = judge_clue(row["term"], row["clue"], letter=letter, lang=lang)
        return _result(row, ruling.reason, legal=ruling.legal)

    return run_batch(args, ("term", "clue"), answer, _result)


def _result(row: Row, reason: str, *, legal: bool = False) -> Result:
    return {"term": row["term"], "clue": row["clue"], "legal": legal, "reason": reason}
