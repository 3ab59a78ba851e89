"""The `--batch` files of `check`, `match` and `spot`: a TSV in, one JSON line per row out."""

import codecs
import json
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from host.errors import GamehostError

Row = Mapping[str, str]
Result = Mapping[str, object]


def _decode(data: bytes) -> str:
    # Spreadsheets save "Unicode text" as UTF-16, and plain text in the Windows code page.
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_rows(path: Path, columns: Sequence[str]) -> list[tuple[int, Row]]:
    """Each row with its line number. Cells that a short row lacks are empty; blank lines are no rows."""
    try:
        text = _decode(path.read_bytes())
    except OSError as error:
        raise GamehostError(f"Cannot read {path}: {error.strerror}.") from error
    lines = [
        (number, line) for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1) if line.strip(" ")
    ]
    header = [name.strip().lower() for name in lines[0][1].split("\t")] if lines else []
    if missing := [name for name in columns if name not in header]:
        raise GamehostError(
            f"{path} has no column {' or '.join(map(repr, missing))}. "
            f"Its first line must name the columns {', '.join(columns)}, with tabs between them."
        )
    rows: list[tuple[int, Row]] = []
    for number, line in lines[1:]:
        cells = line.split("\t") + [""] * len(header)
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
            print(f"gamehost: {path}, line {number}: {error}", file=sys.stderr)
            result = {**refused(row, str(error)), "error": str(error)}
        print(json.dumps(result), flush=True)
    return 0
