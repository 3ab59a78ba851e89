"""`gamehost suggest`: the computer's clue."""

import argparse

from host.cli.batch import Result, Row, add_batch_options, run_batch
from host.errors import GamehostError
from host.paths import check_language
from host.players.api import suggest_clue


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("term", nargs="?", metavar="TERM", help="the secret")
    parser.add_argument("--letters", default="", metavar="ABC", help="the free tiles (default: any letter)")
    add_batch_options(parser, "the column term, and optionally letters and lang")
    parser.epilog = "Exit status: 0 found, 1 none found, 2 bad input."


def run(args: argparse.Namespace) -> int:
    check_language(args.lang)
    if (args.term is None) == (args.batch is None):
        raise GamehostError("Give either a term or --batch FILE (see 'gamehost suggest --help').")
    if args.batch is None:
        clue = suggest_clue(args.term, letters=args.letters, lang=args.lang)
        print(clue)
        return 0 if clue else 1

    def result(row: Row, clue: str) -> Result:
        return {"term": row["term"], "letters": row.get("letters", "").strip() or args.letters, "clue": clue}

    def answer(row: Row, lang: str) -> Result:
        letters = row.get("letters", "").strip() or args.letters
        return result(row, suggest_clue(row["term"], letters=letters, lang=lang))

    return run_batch(args, ("term",), answer, lambda row, _: result(row, ""))
