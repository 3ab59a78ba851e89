"""The `--batch` files of `check`, `match` and `spot`: a table in, one JSON line per row out."""

import argparse
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from host.errors import GamehostError
from host.messages import translated
from host.tables import TableError, read_table

Row = Mapping[str, str]
Result = Mapping[str, object]
Answer = Callable[[Row, str], Result]
_MOST_TITLE_LINES = 30


def add_batch_options(parser: argparse.ArgumentParser, columns: str) -> None:
    parser.add_argument("--lang", default="en", metavar="L", help="the game's language (default: en)")
    parser.add_argument("--batch", type=Path, metavar="FILE", help=f"a TSV, CSV or workbook with {columns}")


def read_rows(path: Path, columns: Sequence[str]) -> list[tuple[int, Row]]:
    """Each row below the header, with its line number. Cells that a short row lacks are empty."""
    try:
        for sheet in read_table(path, lambda cell: cell.lower() in columns):
            for at, header in enumerate(sheet.rows[:_MOST_TITLE_LINES]):
                names = [cell.lower() for cell in header.cells]
                if {*columns} <= {*names}:
                    for row in (body := sheet.rows[at + 1 :]):
                        sheet.check_width(row, header)
                    return [(row.number, {n: row.cell(names.index(n)) for n in names}) for row in body]
        raise TableError("no line names the columns {}.", ", ".join(map(repr, columns)))
    except TableError as error:
        raise GamehostError("Cannot use {}: {}", path, error) from None


def run_batch(args: argparse.Namespace, columns: Sequence[str], answer: Answer, refused: Answer) -> int:
    """Print `answer(row, its language)` for each row; `--lang` serves rows that name none.

    A row that `answer` refuses keeps its place, so that output and input stay aligned: it prints
    `refused(row, message)` with the key `error` added, and is named on stderr.
    """
    for number, row in read_rows(args.batch, columns):
        try:
            result = answer(row, row.get("lang", "").strip().lower() or args.lang)
        except GamehostError as error:
            print("gamehost:", translated("{}, line {}: {}", args.batch, number, error), file=sys.stderr)
            result = {**refused(row, str(error)), "error": str(error)}
        print(json.dumps(result), flush=True)
    return 0
