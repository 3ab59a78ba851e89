"""Finding the row that names the columns."""

from typing import NamedTuple

from host.decks.reading.cells import keywords, label, named_difficulty
from host.decks.reading.rows import Row

_FIELDS = ("term", "maybe_term", "aliases", "category", "difficulty", "remarks")
_SEARCHED_ROWS = 30
_SEARCHED_COLUMNS = 256
_LONGEST_PREAMBLE = 6


class Header(NamedTuple):
    position: int
    """Among the rows that have something in them."""
    columns: dict[str, list[int]]
    """By a key of deck.yaml."""

    def strength(self) -> int:
        return len(self.columns) + ("term" in self.columns)

    def is_plain(self, row: Row) -> bool:
        """Whether nobody could take the row for terms."""
        named = sum(map(len, self.columns.values()))
        return named > 1 or ("term" in self.columns and len(row.filled()) <= 2)


def find_header(rows: list[Row]) -> Header | None:
    best: Header | None = None
    for position, row in enumerate(rows[:_SEARCHED_ROWS]):
        header = Header(position, _named_columns(row))
        if _is_header(header, rows) and (best is None or header.strength() > best.strength()):
            best = header
    return best


def _named_columns(row: Row) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells[:_SEARCHED_COLUMNS]):
        name = label(cell)
        if field := next((field for field in _FIELDS if name in keywords()[field]), None):
            columns.setdefault(field, []).append(column)
    return columns


def _is_header(header: Header, rows: list[Row]) -> bool:
    """A list may well have "word" or "name" among its terms, so one keyword alone needs the right place."""
    position, columns = header
    cells = rows[position].filled()
    if not columns.keys() - {"remarks"} or any(map(named_difficulty, cells[:_SEARCHED_COLUMNS])):
        return False
    named = sum(map(len, columns.values()))
    if len(rows) == 1:
        return named == len(cells) and ("term" in columns or named > 1)
    if named > 1 and named >= len(cells) / 2 and (columns.keys() - {"maybe_term", "remarks"}):
        return True
    if "term" not in columns and "maybe_term" not in columns and len(cells) == 1:
        return False
    if "term" not in columns and len(cells) > 3:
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
    set_apart = last.number > above[-1].number + 1
    worded = all(" " in " ".join(row.filled()) for row in above)
    return sure and ((worded and set_apart) or (len(above) == 1 and (worded or set_apart)))


def _reads_as_title(row: Row) -> bool:
    text = " ".join(row.filled())
    return text.startswith("#") or ":" in text or not keywords()["title"].isdisjoint(label(text).split())
