"""`gamehost guess`: the computer's guess."""

import argparse

from host.cli.batch import Result, Row, add_batch_options, run_batch
from host.errors import GamehostError
from host.paths import check_language
from host.players.api import guess_term


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("clues", nargs="*", metavar="CLUE", help="the clue; put several words in quotes")
    add_batch_options(parser, "the column clues (joined by |), and optionally lang")
    parser.epilog = "Exit status: 0 found, 1 none found, 2 bad input."


def run(args: argparse.Namespace) -> int:
    check_language(args.lang)
    if bool(args.clues) == (args.batch is not None):
        raise GamehostError("Give either clues or --batch FILE (see 'gamehost guess --help').")
    if args.batch is None:
        guess = guess_term(args.clues, lang=args.lang)
        print(guess)
        return 0 if guess else 1

    def answer(row: Row, lang: str) -> Result:
        clues = [clue for clue in row["clues"].split("|") if clue.strip()]
        return {"clues": row["clues"], "guess": guess_term(clues, lang=lang)}

    return run_batch(args, ("clues",), answer, lambda row, _: {"clues": row["clues"], "guess": ""})
