"""Which cells of a sheet are terms, aliases, categories and difficulties."""

from collections.abc import Iterator
from statistics import median

from host.decks.reading.cells import count_named
from host.decks.reading.columns import guessed_columns, term_columns
from host.decks.reading.header import Columns, Header, named_columns, names_categories
from host.decks.reading.lists import are_headings, listed
from host.decks.reading.margins import body_of, heading, is_comment
from host.decks.reading.rows import DeckFileError, Record, Row, Sheet, quoted


def records(sheet: Sheet, header: Header | None, notes: list[str]) -> Iterator[Record]:
    body = body_of(sheet, header.position if header else -1, notes)
    if header is None:
        return _without_header(sheet, body, notes)
    if header.position < 0:
        return _by_columns(sheet, body, header.columns, notes)
    names = sheet.rows[header.position]
    if header.strength() < 2 and not header.position:
        notes.append(f"{sheet.place(names)}: {quoted(', '.join(names.filled()))} was read as the header.")
    used = any(row.cell(column) for named in header.columns.values() for column in named for row in body)
    if len(names.filled()) == 1 and ((sheet.separator and len(names.cells) == 1) or not used):
        # One word above a list names no column.
        return _without_header(sheet, body, notes)
    body = [row for row in body if not is_comment(row)]
    columns = {**header.columns, "term": term_columns(sheet, header, body, notes)}
    return _by_columns(sheet, [_fitted(sheet, row, names, columns) for row in body], columns, notes)


def _fitted(sheet: Sheet, row: Row, names: Row, columns: Columns) -> Row:
    """A line with more cells than its header has a separator inside a cell, and nothing says in which."""
    width = len(names.cells)
    if not sheet.separator or not any(row.cells[width:]):
        return row
    if any(width - 1 in columns.get(field, ()) for field in ("aliases", "clues", "remarks")):
        return Row(row.number, [*row.cells[: width - 1], "|".join(row.cells[width - 1 :])])
    raise DeckFileError(
        f"{sheet.place(row)} has {len(row.cells)} cells, but the header has {width}. "
        f"Put quotation marks around a cell that contains {sheet.separator.strip(' ')!r}."
    )


def _by_columns(sheet: Sheet, body: list[Row], columns: Columns, notes: list[str]) -> Iterator[Record]:
    def first(row: Row, field: str) -> str:
        return row.cell(columns[field][0]) if field in columns else ""

    for row in body:
        terms = [row.cell(column) for column in columns["term"]]
        aliases = tuple(map(row.cell, columns.get("aliases", ())))
        clues = tuple(map(row.cell, columns.get("clues", ())))
        if not any(terms):
            notes.append(f"{sheet.place(row)} has no term and was left out.")
        for index, term in enumerate(terms):
            # Lists that stand side by side each have their own column of aliases.
            own = aliases if len(terms) == 1 else aliases[index : index + 1]
            if term:
                details = (first(row, field) for field in ("category", "difficulty", "meaning"))
                category, difficulty, meaning = details
                yield Record(sheet.place(row), term, own, category, difficulty, meaning, clues)


def _by_categories(sheet: Sheet, body: list[Row], notes: list[str]) -> Iterator[Record]:
    names, *rows = body
    remarks = named_columns(names).get("remarks", [])
    notes.append(f"{sheet.place(names)} was read as categories, each with a column of terms.")
    return (
        Record(sheet.place(row), cell, category=names.cell(column))
        for row in rows
        for column, cell in enumerate(row.cells)
        if cell and column not in remarks and (names.cell(column) or not cell.isdigit())
    )


def _without_header(sheet: Sheet, body: list[Row], notes: list[str]) -> Iterator[Record]:
    plain = [row for row in body if heading(row) is None]
    split = [row for row in plain if len(row.filled()) > 1]
    if not split or len(plain) == 1:
        return listed(sheet, body, notes)
    if names_categories(plain[0]):
        return _by_categories(sheet, plain, notes)
    commas = sheet.separator.startswith(",")
    if commas and len(split) <= len(plain) / 3 and not any(_is_padded(row) for row in plain):
        # Where few lines have a comma, it is part of the term: "Paris, Texas".
        return listed(sheet, body, notes, whole_lines=True)
    if columns := guessed_columns(sheet, plain, notes):
        return _by_columns(sheet, plain, columns, notes)
    heads, below = plain[0].filled(), [cell for row in plain[1:] for cell in row.filled()]
    spanning = len(heads) > 1 and all(len(row.cells) <= len(plain[0].cells) for row in plain)
    capitals = all(head[0].isupper() for head in heads)
    if spanning and capitals and (count_named(heads, "categories") or are_headings(heads, below)):
        return _by_categories(sheet, plain, notes)
    if _is_running_list(sheet, plain):
        notes.append(f"{sheet.place(split[0])} has several words, and each was read as a term.")
        return listed(sheet, body, notes)
    first, second, *_ = split[0].filled()
    raise DeckFileError(
        f"{sheet.place(split[0])} has {quoted(second)} beside {quoted(first)}, and nothing says "
        "whether that is another term, an alias or a category. Add a first line that names each column "
        '"term", "aliases", "category" or "difficulty", or choose one with --column.'
    )


def _is_padded(row: Row) -> bool:
    return len(row.cells) > 1 and not row.cells[-1]


def _is_running_list(sheet: Sheet, body: list[Row]) -> bool:
    """Words typed one after another, as opposed to a table of two or three columns."""
    if not sheet.separator or sheet.separator == "\t":
        return False
    if all(": " in row.cells[0] for row in body):
        return True
    widths = [len(row.filled()) for row in body]
    if sheet.separator == ", " and all(map(_is_padded, body[:-1])) and not _is_padded(body[-1]):
        return True
    if len({len(row.cells) for row in body}) == 1:
        return sheet.separator == ", " and min(widths) > 4
    return median(widths) >= 3
