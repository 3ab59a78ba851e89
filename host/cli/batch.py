"""The `--batch` files of `check`, `match` and `spot`: a TSV or CSV in, one JSON line per row out."""

import argparse
import codecs
import csv
import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from host.errors import GamehostError
from host.messages import translated

Row = Mapping[str, str]
Result = Mapping[str, object]
_SEPARATORS = "\t,;"
_MOST_TITLE_LINES = 30
_MOST_LINES_IN_A_ROW = 20


def add_batch_options(parser: argparse.ArgumentParser, columns: str) -> None:
    parser.add_argument("--lang", default="en", metavar="L", help="the game's language (default: en)")
    parser.add_argument("--batch", type=Path, metavar="FILE", help=f"a TSV or CSV with {columns}")


def _decode(data: bytes) -> str:
    # Spreadsheets save "Unicode text" as UTF-16, and plain text in the Windows code page.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _split(lines: list[str], separator: str) -> list[str] | None:
    """The cells, if these lines are one row whose quotation marks are in order."""
    try:
        (cells,) = csv.reader(["\n".join(lines)], delimiter=separator, skipinitialspace=True, strict=True)
    except (csv.Error, ValueError):
        return None
    return cells


def _header(lines: list[str], columns: Sequence[str]) -> tuple[int, str, list[str]]:
    """The line that names most of the columns, with its separator and names."""
    filled = [(index, line) for index, line in enumerate(lines) if line.strip()][:_MOST_TITLE_LINES]
    readings = (
        (
            index,
            separator,
            [name.strip().lower() for name in _split([line], separator) or line.split(separator)],
        )
        for index, line in filled
        for separator in _SEPARATORS
    )
    return max(readings, key=lambda each: len({*columns} & {*each[2]}), default=(0, "\t", []))


def _rows(lines: list[str], start: int, separator: str, width: int) -> Iterator[tuple[int, list[str]]]:
    while start < len(lines):
        plain = lines[start].split(separator)
        # In a whole row of a TSV, a stray quotation mark is only that, and must not swallow the next.
        most = 1 if separator == "\t" and len(plain) >= width else _MOST_LINES_IN_A_ROW
        readings = ((n, _split(lines[start : start + n], separator)) for n in range(1, most + 1))
        length, cells = next(((n, cells) for n, cells in readings if cells), (1, plain))
        if any(map(str.strip, cells)):
            yield start + 1, cells
        start += length


def read_rows(path: Path, columns: Sequence[str]) -> list[tuple[int, Row]]:
    """Each row below the header, with its line number. Cells that a short row lacks are empty."""
    try:
        lines = re.split(r"\r\n|\r|\n", _decode(path.read_bytes()))
    except OSError as error:
        raise GamehostError(f"Cannot read {path}: {error.strerror}.") from error
    index, separator, header = _header(lines, columns)
    if missing := [name for name in columns if name not in header]:
        raise GamehostError(
            f"{path} has no column {', '.join(map(repr, missing))}. A line above the rows must name "
            f"the columns {', '.join(columns)}, with tabs, commas or semicolons between them."
        )
    rows: list[tuple[int, Row]] = []
    for number, cells in _rows(lines, index + 1, separator, len(header)):
        if separator != "\t" and any(map(str.strip, cells[len(header) :])):
            raise GamehostError(
                f"Cannot use {path}: line {number} has {len(cells)} cells, but the header has {len(header)}. "
                f"Put quotation marks around a cell that contains {separator!r}."
            )
        cells += [""] * len(header)
        rows.append((number, {name: cells[header.index(name)] for name in header}))
    return rows


def run_batch(
    path: Path,
    columns: Sequence[str],
    lang: str,
    answer: Callable[[Row, str], Result],
    refused: Callable[[Row, str], Result],
) -> int:
    """Print `answer(row, its language)` for each row; `lang` serves rows that name none.

    A row that `answer` refuses keeps its place, so that output and input stay aligned: it prints
    `refused(row, message)` with the key `error` added, and is named on stderr.
    """
    for number, row in read_rows(path, columns):
        try:
            result = answer(row, row.get("lang", "").strip().lower() or lang)
        except GamehostError as error:
            print("gamehost:", translated(f"{path}, line {number}: {error}"), file=sys.stderr)
            result = {**refused(row, str(error)), "error": str(error)}
        print(json.dumps(result), flush=True)
    return 0
