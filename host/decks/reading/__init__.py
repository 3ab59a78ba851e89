"""A family's own word list, read as people really save it: text, CSV, TSV, JSON or .xlsx.

Bytes become sheets of rows (`encoding` and `text`, or `workbook`), the rows between the `margins` become
records (`layout`, with `header` and `columns` for tables and `lists` for the rest), and records become
entries (`terms`). What is left out or read by a guess gets a note. What could be read in two ways is
refused.
"""

from itertools import islice
from pathlib import Path

from host.decks.entries import DeckEntry
from host.decks.reading.cells import keywords, label
from host.decks.reading.encoding import decode
from host.decks.reading.header import Header, find_header, with_column
from host.decks.reading.layout import records
from host.decks.reading.rows import MOST_BYTES, MOST_TERMS, DeckFileError, Sheet, quoted, too_many_terms
from host.decks.reading.terms import entries
from host.decks.reading.text import read_text
from host.errors import GamehostError

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or has a password",
    b"%PDF-": "a PDF",
    b"\x1f\x8b": "compressed",
}


def read_deck_file(
    path: Path, game: str, column: str | None = None
) -> tuple[tuple[DeckEntry, ...], tuple[str, ...]]:
    """The entries, and the notes on how they were read. `game` picks a workbook's sheet of that name."""
    notes: list[str] = []
    try:
        chosen = _chosen(_sheets(path, notes), game, column, notes)
        every = (record for sheet, header in chosen for record in records(sheet, header, notes))
        found = list(islice(every, MOST_TERMS + 1))
        if len(found) > MOST_TERMS:
            raise too_many_terms()
        if not (deck := entries(found, notes)):
            raise DeckFileError(
                f"it has no terms: {notes[-1]}" if notes else "it has no terms. Write one on each line."
            )
    except DeckFileError as error:
        raise GamehostError(f"Cannot use {path}: {error}") from None
    return deck, tuple(notes)


def _sheets(path: Path, notes: list[str]) -> list[Sheet]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else (error.strerror or str(error)).lower()
        raise DeckFileError(f"{cause}.") from None
    if len(data) > MOST_BYTES:
        raise DeckFileError(f"it is larger than {MOST_BYTES >> 20} MB.")
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise DeckFileError(f"it is {kind}. Save it as .xlsx, CSV or plain text.")
    # The content decides, because people rename files.
    if data.startswith(b"PK\x03\x04"):
        from host.decks.reading.workbook import read_workbook

        return read_workbook(data)
    return [read_text(decode(data, notes))]


def _chosen(
    sheets: list[Sheet], game: str, column: str | None, notes: list[str]
) -> list[tuple[Sheet, Header | None]]:
    """The sheet named after the game, or those with a header, or all that are not remarks."""
    found = [(sheet, find_header(sheet.rows)) for sheet in sheets]
    if column is not None:
        found = [
            (sheet, told) for sheet, header in found if (told := with_column(sheet.rows, header, column))
        ]
        if not found:
            raise DeckFileError(f"it has no column {quoted(column)}. Give its heading, or its number from 1.")
    merits = [
        (not _is_remarks(sheet, header), label(sheet.name) == label(game), header is not None)
        for sheet, header in found
    ]
    chosen = [each for each, merit in zip(found, merits, strict=True) if merit == max(merits)]
    read = {sheet.name for sheet, _ in chosen}
    if len(read) > 1:
        notes.append(f"sheets {', '.join(quoted(sheet.name) for sheet, _ in chosen)} were read as one deck.")
    notes += (f"sheet {quoted(sheet.name)} was left out." for sheet in sheets if sheet.name not in read)
    return chosen


def _is_remarks(sheet: Sheet, header: Header | None) -> bool:
    if header and "term" in header.columns:
        return False
    sentences = sum(len(row.filled()[0].split()) > 5 for row in sheet.rows)
    return label(sheet.name) in keywords()["remarks"] or sentences >= len(sheet.rows) / 2
