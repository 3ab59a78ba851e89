"""The sheets of an .xlsx file."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from host.decks.reading.rows import (
    DATE,
    LONGEST_CELL,
    MOST_BYTES,
    MOST_ROWS,
    DeckFileError,
    Row,
    Sheet,
    too_many_terms,
    within_limits,
)

# The reader pads with the empty rows and cells before a filled one, so a tiny file can name billions.
_MOST_PADDING = 30_000_000
_PADDING_OF_A_ROW = 20
_FILLED_ROW_END = re.compile(rb"</(?:v|is)></c></row>")


def read_workbook(data: bytes) -> list[Sheet]:
    """The visible sheets that have something in them."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_archive(archive)
        with warnings.catch_warnings():
            # They are about styles and extensions, which hold no terms.
            warnings.simplefilter("ignore")
            return _sheets(
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            )
    except DeckFileError:
        raise
    except Exception as error:  # A damaged file makes zipfile, the XML parser and openpyxl raise anything.
        raise DeckFileError(
            "the workbook is damaged. Open it in a spreadsheet program and save it again."
        ) from error


def _check_archive(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    # zipfile never unpacks more than a part declares, as long as it is stored or deflated.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile("unusual compression")
    if sum(part.file_size for part in parts) > MOST_BYTES:
        raise DeckFileError(f"it unpacks to more than {MOST_BYTES >> 20} MB. Save the sheet of terms as CSV.")
    if not any(part.filename.startswith("xl/") for part in parts):
        raise DeckFileError("it is not an .xlsx workbook. Export it as .xlsx, CSV or plain text.")
    # Parsing that many rows would take seconds, only to refuse them.
    if sum(len(_FILLED_ROW_END.findall(_unpacked(archive, part))) for part in parts) > MOST_ROWS:
        raise too_many_terms()


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    with archive.open(part) as file:
        return file.read(part.file_size)


def _sheets(book: Any) -> list[Sheet]:
    sheets: list[Sheet] = []
    row_count = padding = 0

    def filled(rows: Iterable[tuple[object, ...]]) -> Iterator[Row]:
        nonlocal padding
        for number, values in enumerate(rows, 1):
            padding += _PADDING_OF_A_ROW + len(values)
            if padding > _MOST_PADDING:
                raise DeckFileError("its cells are spread too far. Copy the terms into a new workbook.")
            if values.count(None) < len(values):
                cells = [_text(value) for value in values]
                while cells and not cells[-1]:
                    cells.pop()
                yield Row(number, cells)

    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            # Some programs declare a wrong size, which would cut the sheet short.
            sheet.reset_dimensions()
            if rows := within_limits(filled(sheet.iter_rows(values_only=True)), row_count):
                sheets.append(Sheet(rows, name=sheet.title))
                row_count += len(rows)
    return sheets


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float() if value.is_integer():
            return str(int(value))
        case datetime.date() | datetime.time() | datetime.timedelta():
            return DATE
        case _:
            return unescape(str(value)[:LONGEST_CELL]).strip()
