"""What the readers of every format share: rows, the limits, and the way to name a fault."""

from collections.abc import Iterable
from typing import NamedTuple

from host.errors import GamehostError

MOST_BYTES = 10 * 1024 * 1024
MOST_TERMS = 100_000
LONGEST_TERM = 100
# What follows is never looked at. Normalising is not linear in a long run of accents.
LONGEST_CELL = 1_000
# Room for titles and headers, so that a deck of exactly MOST_TERMS gets through.
MOST_ROWS = MOST_TERMS + 100
_MOST_CELLS = 20 * MOST_TERMS

DATE = "#DATE!"
"""Stands for a cell that the spreadsheet turned into a date, in the manner of its own error values."""


class Row(NamedTuple):
    """A row with something in it. Empty rows show as gaps in the numbers."""

    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def is_apart_from(self, above: "Row") -> bool:
        return self.number > above.number + 1


class Sheet(NamedTuple):
    """One sheet of a workbook, or a whole text file."""

    rows: list[Row]
    name: str = ""
    separator: str = ""
    """Of a text file. A comma that is mostly followed by a space, as in a sentence, is ", "."""
    unit: str = "line"

    def place(self, row: Row) -> str:
        return f"sheet {quoted(self.name)}, row {row.number}" if self.name else f"{self.unit} {row.number}"


class Record(NamedTuple):
    """The cells of one term, as they stand in the file."""

    place: str
    term: str
    aliases: tuple[str, ...] = ()
    category: str = ""
    difficulty: str = ""
    meaning: str = ""
    clues: tuple[str, ...] = ()


class DeckFileError(GamehostError):
    """A fault in a deck file, before the file's name is put in front."""


def too_many_terms() -> DeckFileError:
    return DeckFileError(f"it has more than {MOST_TERMS:,} terms. Split it into smaller decks.")


def within_limits(rows: Iterable[Row], earlier_rows: int = 0) -> list[Row]:
    """The rows that have something in them. Stops reading as soon as there is too much."""
    kept: list[Row] = []
    cells = 0
    for row in filter(Row.filled, rows):
        kept.append(row)
        cells += len(row.cells)
        if earlier_rows + len(kept) > MOST_ROWS:
            raise too_many_terms()
        if cells > _MOST_CELLS:
            raise DeckFileError(
                f"it has more than {_MOST_CELLS:,} cells. Remove the columns that are not needed."
            )
    return kept


def quoted(text: str) -> str:
    """Text from the file, made short and safe for a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:40])
    return f'"{shown}..."' if len(text) > 40 else f'"{shown}"'
