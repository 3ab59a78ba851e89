"""`gamehost match`: judge a guess."""

import argparse

from host.cli.batch import Result, Row, add_batch_options, run_batch
from host.errors import GamehostError
from host.paths import check_language
from host.referee import match_guess


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("term", nargs="?", metavar="TERM", help="the secret")
    parser.add_argument("guess", nargs="?", metavar="GUESS", help="the guess; put several words in quotes")
    add_batch_options(parser, "the columns term and guess, and optionally lang")
    parser.epilog = "Exit status: 0 right, 1 wrong, 2 bad input."


def run(args: argparse.Namespace) -> int:
    check_language(args.lang)
    if args.batch is None:
        if args.guess is None:
            raise GamehostError("Give a term and a guess, or --batch FILE (see 'gamehost match --help').")
        right = match_guess(args.term, args.guess, lang=args.lang)
        print("Right." if right else "Wrong.")
        return 0 if right else 1
    if args.term is not None:
        raise GamehostError("Give a term and a guess, or --batch FILE, but not both.")

    def answer(row: Row, lang: str) -> Result:
        return _result(row, right=match_guess(row["term"], row["guess"], lang=lang))

    return run_batch(args, ("term", "guess"), answer, lambda row, _: _result(row, right=False))


def _result(row: Row, *, right: bool) -> Result:
    return {"term": row["term"], "guess": row["guess"], "right": right}
