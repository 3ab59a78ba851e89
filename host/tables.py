"""Tables as people save them, for decks and `--batch`: text, JSON and workbooks become rows of text."""

import csv
import datetime
import html
import io
import json
import re
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CellError, SheetVisibleEnum, load_workbook

from host.errors import GamehostError, Message

DATE = "#DATE!"
"""Stands for a cell that the spreadsheet turned into a date, in the manner of its own error values."""
# Of two that split most lines, the one less likely inside a cell comes first.
_SEPARATORS = "\t;,|"
_SEP_LINE = re.compile(r'"?sep=([^"])"?[\t;, ]*', re.IGNORECASE)
_LINE_END = re.compile("\r{1,3}\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
_NO_TEXT = re.compile(r"\s*(?:\{\\rtf|<\?xml|<!doctype|<html|<table|%PDF)|.{0,200}\0", re.I | re.DOTALL)
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[{"\[]|\]\s*$))')
_AROUND_JSON = re.compile(r"^(?:```|//).*", re.MULTILINE)
# Code fences, and the rules of a Markdown table or under a title.
_DECORATION = re.compile(r"```\w*|[-=_*~+|: ]+")
_PLAIN = re.compile(r"(?:[A-Za-z0-9ÄÖÜß-öø-ÿ]+(?:[-' ][A-Za-z0-9ÄÖÜß-öø-ÿ]+)*)?")
_BREAK = re.compile(r"</?(?:br|p|div|li)\b[^<>]*>")
# HTML, Markdown and Anki. The text of a link or a cloze stays.
_MARKUP = re.compile(
    r"</?[a-z]+(?: [^<>]*)?>|\*\*|`|\[sound:[^\]]*\]|\[([^\[\]]+)\]\([^()]+\)|\{\{c\d+::([^:}]*)[^}]*\}\}"
)
_TYPOGRAPHY = str.maketrans("´«»–—‐‑−", '\'""-----', "\xad\u200b\u200e\u200f\u202a\u202c\u2060")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_LINES_IN_A_ROW = 20
# What follows is never looked at. Normalising is not linear in a long run of accents.
_LONGEST_CELL = 1_000
_MOST_KEYS = 64
_MOST_SEPARATORS = 2_000_000
_MOST_CELLS = 30_000_000
"""Of a workbook, with the empty ones before the last that is filled."""

IsHeading = Callable[[str], object]


class TableError(GamehostError):
    """A fault in a file, before the file's name is put in front."""


class Row(NamedTuple):
    """A row with something in it. Empty rows show as gaps in the numbers."""

    number: int
    cells: list[str]
    line: str
    """The cells as one text, with whatever stood between them."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    """One sheet of a workbook, or a whole text file."""

    rows: list[Row]
    name: str = ""
    separator: str = ""

    def place(self, row: Row) -> str:
        if self.name:
            return Message("sheet {}, row {}", quoted(self.name), row.number)
        return Message("line {}" if self.separator else "entry {}", row.number)

    def check_width(self, row: Row, header: Row) -> None:
        """A line with more cells than its header has a separator inside one, and nothing says in which."""
        if self.separator.strip() and any(row.cells[len(header.cells) :]):
            raise TableError(
                "{} has {} cells, but the header has {}. Put quotation marks around a cell that contains {}.",
                *(self.place(row), len(row.cells), len(header.cells), repr(self.separator)),
            )


def read_table(
    path: Path, is_heading: IsHeading, most_bytes: int = sys.maxsize, most_rows: int = sys.maxsize
) -> list[Sheet]:
    """The visible sheets with something in them, cut off at `most_rows`. The content tells the format."""
    try:
        with path.open("rb") as file:
            data = file.read(-1 if most_bytes == sys.maxsize else most_bytes + 1)
    except OSError as error:
        raise TableError("it is a folder." if path.is_dir() else f"{error.strerror}.".lower()) from None
    if len(data) > most_bytes:
        raise TableError("it is larger than {} MB.", most_bytes >> 20)
    sheets = []
    is_workbook = data.startswith((_ZIP, _OLD_OFFICE))
    for name, separator, rows in _workbook(data, most_bytes) if is_workbook else [_text(data, is_heading)]:
        if filled := list(islice(filter(Row.filled, rows), most_rows)):
            sheets.append(Sheet(filled, name, separator))
            most_rows -= len(filled)
    return sheets


def tidy(cell: str) -> str:
    """One spelling for what editors, web pages and spreadsheets make of the same text."""
    if _PLAIN.fullmatch(cell := cell[:_LONGEST_CELL]):
        return cell
    from ftfy import fix_text

    # It undoes "KÃ¤se", entities, curly quotes, separate accents and control characters.
    text = fix_text(cell, unescape_html=True, fix_character_width=False, fix_latin_ligatures=False)
    text = " ".join(_MARKUP.sub(r"\1\2", _BREAK.sub(" ", text)).translate(_TYPOGRAPHY).split())
    return re.sub(r"""^=?(["'*_])((?:(?!\1).)+)\1$""", r"\2", text).strip()


def quoted(text: str) -> str:
    """Text from the file, made short and safe for a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:40])
    return f'"{shown}..."' if len(text) > 40 else f'"{shown}"'


def _row(number: int, cells: list[str], separator: str = " ") -> Row:
    cells = [cell.replace("\xa0", " ") for cell in cells]
    return Row(number, [cell.strip() for cell in cells], separator.join(cells).strip(separator + " "))


def _text(data: bytes, is_heading: IsHeading) -> tuple[str, str, Iterable[Row]]:
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    if decoded is None or _NO_TEXT.match(text := str(decoded).replace("\ufeff", "")):
        raise TableError("it is neither plain text nor a workbook. Save it as UTF-8 text, CSV or .xlsx.")
    if _JSON.match(bare := _AROUND_JSON.sub("", text)):
        return "", "", _json_rows(bare, is_heading)
    # The semicolon of "K&auml;se" separates nothing.
    text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]).replace('"', "”"), text)
    lines = _LINE_END.split(text.rstrip())
    if len(lines) == 1 and "\t" in text:
        # Flashcard programs can export on one line, with a semicolon after each row.
        lines = text.split(";")
    if declared := _SEP_LINE.fullmatch(lines[0]):
        return "", declared[1], _text_rows(["", *lines[1:]], declared[1])
    sample = [line[:2_000] for line in islice(filter(str.strip, lines), 300)]

    def merit(separator: str) -> tuple[int, int, bool]:
        """The separator that shows a header, or else the one that splits the most lines."""
        split = [row.cells for row in _text_rows(sample, separator) if len(row.cells) > 1]
        named = max((sum(map(bool, map(is_heading, cells))) for cells in split[:30]), default=0)
        # A list of one column was most likely quoted for the sake of commas.
        return (
            named if named > 1 else 0,
            min(len(split), len(sample) // 2 + 1),
            separator == "," and not split,
        )

    separator = max(_SEPARATORS, key=merit)
    if text.count(separator) > _MOST_SEPARATORS:
        raise TableError("it has too many cells. Remove the columns that are not needed.")
    if sum(separator not in line and "   " in line.strip() for line in sample) > len(sample) / 2:
        raise TableError("its columns are lined up with spaces. Use commas or tabs.")
    return "", separator, _text_rows(lines, separator)


def _text_rows(lines: list[str], separator: str) -> Iterator[Row]:
    end = 0
    for start, line in enumerate(lines):
        if line and start >= end and not _DECORATION.fullmatch(line):
            parsed = '"' in line and _quoted_row(lines[start : start + _MOST_LINES_IN_A_ROW], separator)
            cells, length = parsed or (line.split(separator), 1)
            end = start + length
            yield _row(start + 1, cells, separator)


def _quoted_row(lines: list[str], separator: str) -> tuple[list[str], int] | None:
    """The first row and how many lines it takes. None if its quotation marks are only text."""
    unpadded = (re.sub(rf'" +(?={re.escape(separator)}|$)', '"', line) + "\n" for line in lines)
    reader = csv.reader(unpadded, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    # Two stray marks would swallow the rows between them.
    return None if any("\n" in cell and "\t" in cell for cell in cells) else (cells, reader.line_num)


def _json_rows(text: str, is_heading: IsHeading) -> Iterator[Row]:
    """Of a list of words or of objects, or of such lists by category."""

    def items(node: object, group: dict[str, object]) -> Iterator[dict[str, object]]:
        if isinstance(node, dict):
            for key, value in node.items():
                yield from items(value, group if is_heading(key) else {"category": key})
        elif isinstance(node, list):
            if any(isinstance(item, list) for item in node):
                raise ValueError
            yield from (group | (item if isinstance(item, dict) else {"term": item}) for item in node)

    try:
        if not (found := list(items(json.loads(text), {}))):
            raise ValueError
        keys = list(dict.fromkeys(key for item in found for key in item))[:_MOST_KEYS]
        yield _row(0, keys)
        yield from (_row(n, [_cell(item.get(key)) for key in keys]) for n, item in enumerate(found, 1))
    except json.JSONDecodeError as error:
        raise TableError("line {} is not valid JSON.", error.lineno) from None
    except (RecursionError, ValueError):
        raise TableError("its JSON is no list of words.") from None


def _workbook(data: bytes, most_bytes: int) -> Iterator[tuple[str, str, Iterable[Row]]]:
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(_ZIP) else []
        if sum(part.file_size for part in parts) > most_bytes:
            raise TableError("it unpacks to more than {} MB. Save it as CSV.", most_bytes >> 20)
        book = load_workbook(io.BytesIO(data))
        for name in (each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > _MOST_CELLS:
                raise TableError("its cells are spread too far. Copy the table into a new workbook.")
            table: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            rows = ((n, row) for n, row in enumerate(table, 1) if row.count("") < len(row))
            yield name, "", (_row(n, list(map(_cell, row))) for n, row in rows)
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, OSError, ValueError):
        raise TableError(
            "it is no workbook, is damaged or has a password. Save it again as .xlsx, CSV or plain text."
        ) from None


def _cell(value: object) -> str:
    match value:
        case None | dict():
            return ""
        case list():
            return "|".join(map(_cell, value))
        case bool():
            return str(value).lower()
        case float() if value.is_integer():
            return str(int(value))
        case datetime.date() | datetime.time() | datetime.timedelta():
            return DATE
        case CellError():
            return value.value
        case _:
            return str(value)
