"""Finding the row that names the columns."""

from string import ascii_lowercase
from typing import NamedTuple

from host.decks.reading.cells import count_named, keywords, label, mentions, named_difficulty
from host.decks.reading.margins import is_preamble
from host.decks.reading.rows import Row

_FIELDS = ("term", "maybe_term", "aliases", "category", "difficulty", "meaning", "clues", "remarks", "stamp")
_VAGUE = {"maybe_term", "remarks"}
"""Their keywords make good terms too."""
_SEARCHED_ROWS = 30
_SEARCHED_COLUMNS = 256

Columns = dict[str, list[int]]
"""By a key of deck.yaml."""


class Header(NamedTuple):
    position: int
    """Among the rows that have something in them. -1 if a column was chosen and no row names them."""
    columns: Columns

    def strength(self) -> int:
        """From 2 on, nobody could take the row for terms."""
        return len(self.columns) + ("term" in self.columns)


def find_header(rows: list[Row]) -> Header | None:
    """The first of the rows that name the most."""
    headers = (Header(position, named_columns(row)) for position, row in enumerate(rows[:_SEARCHED_ROWS]))
    return max((header for header in headers if _is_header(header, rows)), key=Header.strength, default=None)


def with_column(rows: list[Row], header: Header | None, wanted: str) -> Header | None:
    """The header with its terms in the column of this name, number or letter, if there is one."""
    wanted, position = wanted.strip().casefold(), header.position if header else -1
    searched = [position] * bool(header) + list(range(min(len(rows), _SEARCHED_ROWS)))
    titled = ((at, n) for at in searched for n, c in enumerate(rows[at].cells) if c.casefold() == wanted)
    if wanted.isdecimal():
        column = int(wanted[:9]) - 1
    else:
        position, column = next(titled, (position, ascii_lowercase.find(wanted) if len(wanted) == 1 else -1))
    if not wanted or column < 0 or not any(row.cell(column) for row in rows):
        return None
    known = named_columns(rows[position]) if position >= 0 else {}
    others = {field: rest for field in known if (rest := [each for each in known[field] if each != column])}
    return Header(position, others | {"term": [column]})


def named_columns(row: Row) -> Columns:
    columns: Columns = {}
    several = len(row.filled()) > 1
    for column, cell in enumerate(row.cells[:_SEARCHED_COLUMNS]):
        name = label(cell)
        field = next((field for field in _FIELDS if name in keywords()[field]), None)
        if mentions(cell, "forbidden") and mentions(cell, "asked"):
            field = "remarks"
        elif not field and several and _asks_for_terms(cell):
            field = "maybe_term"
        if field:
            columns.setdefault(field, []).append(column)
    return columns


def _asks_for_terms(cell: str) -> bool:
    """The headings "Idea" and "Your idea" do, and "bright idea" is a term."""
    return label(cell) in keywords()["asked"] or (mentions(cell, "asked") and mentions(cell, "question"))


def names_categories(row: Row) -> bool:
    known = count_named(row.filled()[:100], "categories")
    return known >= max(2, len(row.filled()) / 2) and named_columns(row).keys() <= _VAGUE


def _is_header(header: Header, rows: list[Row]) -> bool:
    """A list may well have "word" or "name" among its terms, so one keyword alone needs the right place."""
    position, columns = header
    cells, named = rows[position].filled(), sum(map(len, columns.values()))
    if columns.keys() <= {"remarks"} or any(map(named_difficulty, cells[:_SEARCHED_COLUMNS])):
        return False
    if len(rows) == 1:
        return named == len(cells) and ("term" in columns or named > 1)
    mostly = named >= len(cells) / 2
    if len(cells) > 1 and ("stamp" in columns or (named > 1 and mostly and columns.keys() - _VAGUE)):
        return True
    if "term" in columns:
        return is_preamble(rows[:position], rows[position], sure=True)
    likely = "maybe_term" in columns if len(cells) == 1 else mostly or len(cells) <= 3
    return likely and not names_categories(rows[position]) and is_preamble(rows[:position], rows[position])
