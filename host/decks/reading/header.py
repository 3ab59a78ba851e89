"""Finding the row that names the columns."""

from typing import NamedTuple

from host.decks.reading.cells import keywords, label, mentions, named_difficulty
from host.decks.reading.rows import Row

_FIELDS = ("term", "maybe_term", "aliases", "category", "difficulty", "remarks", "stamp")
_SEARCHED_ROWS = 30
_SEARCHED_COLUMNS = 256
_LONGEST_PREAMBLE = 6

Columns = dict[str, list[int]]
"""By a key of deck.yaml."""


class Header(NamedTuple):
    position: int
    """Among the rows that have something in them. -1 if a column was chosen and no row names them."""
    columns: Columns
    chosen: bool = False
    """The user has named the column of terms."""

    def strength(self) -> int:
        return len(self.columns) + ("term" in self.columns)

    def named(self) -> int:
        return sum(map(len, self.columns.values()))

    def is_plain(self, row: Row) -> bool:
        """Whether nobody could take the row for terms."""
        return self.chosen or self.named() > 1 or ("term" in self.columns and len(row.filled()) <= 2)


def find_header(rows: list[Row]) -> Header | None:
    """The first of the rows that name the most."""
    headers = (Header(position, named_columns(row)) for position, row in enumerate(rows[:_SEARCHED_ROWS]))
    return max((header for header in headers if _is_header(header, rows)), key=Header.strength, default=None)


def with_column(rows: list[Row], header: Header | None, wanted: str) -> Header | None:
    """The header with its terms in the column of this name, number or letter, if there is one."""
    wanted = wanted.strip()
    places = [header.position] if header else []
    for position in (*places, *range(min(len(rows), _SEARCHED_ROWS))):
        names = [cell.casefold() for cell in rows[position].cells]
        if wanted and not wanted.isdecimal() and wanted.casefold() in names:
            column = names.index(wanted.casefold())
            break
    else:
        position = header.position if header else -1
        letter = len(wanted) == 1 and "a" <= wanted.lower() <= "z"
        column = (
            ord(wanted.lower()) - ord("a") if letter else int(wanted[:9]) - 1 if wanted.isdecimal() else -1
        )
        if column < 0 or not any(row.cell(column) for row in rows):
            return None
    known = named_columns(rows[position]) if position >= 0 else {}
    others = {field: rest for field in known if (rest := [each for each in known[field] if each != column])}
    return Header(position, others | {"term": [column]}, chosen=True)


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


def _is_header(header: Header, rows: list[Row]) -> bool:
    """A list may well have "word" or "name" among its terms, so one keyword alone needs the right place."""
    position, columns, _ = header
    cells = rows[position].filled()
    if not columns.keys() - {"remarks"} or any(map(named_difficulty, cells[:_SEARCHED_COLUMNS])):
        return False
    named = header.named()
    if len(rows) == 1:
        return named == len(cells) and ("term" in columns or named > 1)
    if "stamp" in columns and len(cells) > 1:
        return True
    if named > 1 and named >= len(cells) / 2 and (columns.keys() - {"maybe_term", "remarks"}):
        return True
    if "term" not in columns and "maybe_term" not in columns and len(cells) == 1:
        return False
    if "term" not in columns and len(cells) > 3 and named < len(cells) / 2:
        return False
    return _is_preamble(rows[: position + 1], len(cells), sure="term" in columns)


def _is_preamble(rows: list[Row], width: int, sure: bool) -> bool:
    """Whether all but the last row can be a title and the like."""
    *above, last = rows
    if not above:
        return True
    if len(above) > _LONGEST_PREAMBLE:
        return False
    if all(len(row.filled()) < width for row in above) or all(map(_reads_as_title, above)):
        return True
    set_apart = last.is_apart_from(above[-1])
    worded = all(" " in " ".join(row.filled()) for row in above)
    return sure and ((worded and set_apart) or (len(above) == 1 and (worded or set_apart)))


def _reads_as_title(row: Row) -> bool:
    text = " ".join(row.filled())
    return text.startswith("#") or ":" in text or mentions(text, "title")
