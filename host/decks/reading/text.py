"""The rows of a text, CSV or TSV file."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from host.decks.reading.cells import without_entities
from host.decks.reading.header import find_header
from host.decks.reading.json_lists import read_json
from host.decks.reading.rows import DeckFileError, Row, Sheet, within_limits

# Of two that split as many lines, the one less likely inside a term comes first.
_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[\t;, ]*', re.IGNORECASE)
# Code fences, and the rules of a Markdown table or under a title.
_DECORATION = re.compile(r"```\w*|[-=_*~+|: ]+")
_OTHER_SYNTAX = re.compile(r"\s*(?:\{\\rtf|<\?xml|<!doctype|<html|<table)", re.IGNORECASE)
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{"\[]|\]\s*$))')
_AROUND_JSON = re.compile(r"^(?:```|//).*", re.MULTILINE)
_ALIGNING_SPACES = re.compile(" {2,}")
_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 2_000


def read_text(text: str) -> Sheet:
    if _OTHER_SYNTAX.match(text):
        raise DeckFileError("it is RTF, HTML or XML. Save it as plain text, CSV or .xlsx.")
    if _JSON.match(bare := _AROUND_JSON.sub("", text)):
        return read_json(bare)
    # The semicolon of "K&auml;se" separates nothing.
    lines = without_entities(text).split("\n")
    sample = [line[:_SAMPLE_WIDTH] for line in islice(filter(str.strip, lines), _SAMPLE_LINES)]
    if declared := _SEP_LINE.fullmatch(lines[0]):
        if declared[1] == '"':
            raise DeckFileError("line 1 names the quotation mark as the separator. Remove that line.")
        separator, lines[0] = declared[1], ""
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _fit(sample, candidate))
    rows = within_limits(_rows(lines, separator))
    _refuse_aligned_columns(rows)
    if separator == "," and text.count(", ") > text.count(",") / 2:
        separator = ", "
    return Sheet(rows, separator=separator)


def _split(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _fit(sample: list[str], separator: str) -> tuple[int, int, bool]:
    """The separator that shows a header of several columns, or else the one that splits the most lines."""
    rows = [Row(number, _split(line, separator)) for number, line in enumerate(sample)]
    header = find_header(rows)
    named = header.strength() if header and len(rows[header.position].cells) > 1 else 0
    split = sum(len(row.cells) > 1 for row in rows)
    # A list of one column was most likely quoted for the sake of commas.
    return named, split, separator == "," and not split


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            start, done = done, reader.line_num
            if not cells:
                continue
            if "\n" in "".join(cells):
                # The lenient reader would let one stray quotation mark swallow the lines below.
                list(csv.reader(lines[start:done], delimiter=separator, skipinitialspace=True, strict=True))
            if not _DECORATION.fullmatch(lines[start].strip()):
                yield Row(start + 1, [cell.strip() for cell in cells])
    except csv.Error:
        number = (start if done == reader.line_num else done) + 1
        cause = "has a quotation mark that is never closed" if '"' in lines[number - 1] else "is far too long"
        raise DeckFileError(f"line {number} {cause}.") from None


def _refuse_aligned_columns(rows: list[Row]) -> None:
    """Spaces do not say which column an empty cell is in."""
    for row in rows[:5]:
        cells = _ALIGNING_SPACES.split(row.cells[0][:_SAMPLE_WIDTH])
        if len(row.cells) == 1 and len(cells) > 1 and find_header([Row(row.number, cells)]):
            raise DeckFileError(
                f"line {row.number} has columns that are lined up with spaces. Use commas or tabs."
            )
