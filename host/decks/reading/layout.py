"""Which cells of a sheet are terms, aliases, categories and difficulties."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from host.decks.reading.cells import has_content, keywords, label, named_difficulty
from host.decks.reading.header import Header
from host.decks.reading.margins import heading, is_comment, without_footer, without_title
from host.decks.reading.rows import MOST_TERMS, DeckFileError, Row, Sheet, quoted, too_many_terms

_NUMBER = re.compile(r"[#(]?\d{1,6}[.):]?")
_SAMPLE_ROWS = 500
_WIDEST_TABLE = 64


class Record(NamedTuple):
    """The cells of one term, as they stand in the file."""

    place: str
    term: str
    aliases: tuple[str, ...] = ()
    category: str = ""
    difficulty: str = ""


def records(sheet: Sheet, header: Header | None, notes: list[str]) -> list[Record]:
    if header is None:
        body = without_footer(sheet, without_title(sheet, notes), notes)
        return _without_header(sheet, body, notes)
    names = sheet.rows[header.position]
    if header.position:
        notes.append(f"{sheet.place(names)} is the header; what stands above it was left out.")
    elif not header.is_plain(names):
        notes.append(f"{sheet.place(names)}: {quoted(', '.join(names.filled()))} was read as the header.")
    # Lists that were pasted together repeat their header.
    repeated = [cell.casefold() for cell in names.filled()]
    body = [
        row for row in sheet.rows[header.position + 1 :] if [c.casefold() for c in row.filled()] != repeated
    ]
    body = without_footer(sheet, body, notes)
    if len(names.filled()) == 1 and ((sheet.separator and len(names.cells) == 1) or not _under(header, body)):
        return _without_header(sheet, body, notes)
    body = [row for row in body if not is_comment(row)]
    columns = {**header.columns, "term": _term_columns(sheet, header, body, notes)}
    return list(_by_columns(sheet, [_fitted(sheet, row, names, columns) for row in body], columns, notes))


def _under(header: Header, body: list[Row]) -> bool:
    return any(row.cell(column) for columns in header.columns.values() for column in columns for row in body)


def _term_columns(sheet: Sheet, header: Header, body: list[Row], notes: list[str]) -> list[int]:
    if "term" in header.columns:
        return header.columns["term"]
    names = sheet.rows[header.position]
    named = {column for columns in header.columns.values() for column in columns}
    others = header.columns.get("maybe_term") or [c for c in _worded_columns(body) if c not in named]
    if not others:
        raise DeckFileError(f'{sheet.place(names)} is a header without a column of terms. Name one "term".')
    if len(others) > 1:
        notes.append(
            f'{sheet.place(names)} names no column "term", so {quoted(names.cell(others[0]))} was used.'
        )
    return others[:1]


def _fitted(sheet: Sheet, row: Row, names: Row, columns: dict[str, list[int]]) -> Row:
    """A line with more cells than its header has a separator inside a cell, and nothing says in which."""
    width = len(names.cells)
    if not sheet.separator or not any(row.cells[width:]):
        return row
    if width - 1 in columns.get("aliases", ()) or width - 1 in columns.get("remarks", ()):
        return Row(row.number, [*row.cells[: width - 1], "|".join(row.cells[width - 1 :])])
    raise DeckFileError(
        f"{sheet.place(row)} has {len(row.cells)} cells, but the header has {width}. "
        f"Put quotation marks around a cell that contains {sheet.separator.strip(' ')!r}."
    )


def _by_columns(
    sheet: Sheet, body: list[Row], columns: dict[str, list[int]], notes: list[str]
) -> Iterator[Record]:
    def first(row: Row, field: str) -> str:
        return row.cell(columns[field][0]) if field in columns else ""

    for row in body:
        terms = [row.cell(column) for column in columns["term"]]
        aliases = tuple(map(row.cell, columns.get("aliases", ())))
        if not any(terms):
            notes.append(f"{sheet.place(row)} has no term and was left out.")
        for index, term in enumerate(terms):
            # Lists that stand side by side each have their own column of aliases.
            own = aliases if len(terms) == 1 else aliases[index : index + 1]
            if term:
                yield Record(sheet.place(row), term, own, first(row, "category"), first(row, "difficulty"))


def _worded_columns(body: list[Row]) -> list[int]:
    """Those that hold more than row numbers and bullets."""
    width = min(max((len(row.cells) for row in body), default=0), _WIDEST_TABLE)
    return [
        column
        for column in range(width)
        if any(has_content(cell := row.cell(column)) and not _NUMBER.fullmatch(cell) for row in body)
    ]


def _without_header(sheet: Sheet, body: list[Row], notes: list[str]) -> list[Record]:
    plain = [row for row in body if heading(row) is None]
    split = [row for row in plain if len(row.filled()) > 1]
    if not split or len(plain) == 1:
        return _listed(sheet, body)
    commas = sheet.separator.startswith(",")
    if commas and len(split) <= len(plain) / 3 and not any(_is_padded(row) for row in plain):
        notes += (
            f"{sheet.place(row)}: {quoted(', '.join(row.filled()))} was read as one term. "
            "If it is several, give each a line."
            for row in split
        )
        return _listed(sheet, [Row(row.number, [", ".join(row.filled())]) for row in body])
    if columns := _guessed_columns(sheet, plain):
        if len(columns) > 1:
            read = ", ".join(f"{columns[field][0] + 1} as {field}" for field in columns)
            notes.append(
                f"{sheet.place(plain[0])} is no header, so the columns were read by their content: {read}."
            )
        return list(_by_columns(sheet, plain, columns, notes))
    if _is_running_list(sheet, plain):
        notes.append(f"{sheet.place(split[0])} has several words, and each was read as a term.")
        return _listed(sheet, body)
    first, second, *_ = split[0].filled()
    raise DeckFileError(
        f"{sheet.place(split[0])} has {quoted(second)} beside {quoted(first)}, and nothing says "
        "whether that is another term, an alias or a category. Add a first line that names each column "
        '"term", "aliases", "category" or "difficulty".'
    )


def _is_padded(row: Row) -> bool:
    return len(row.cells) > 1 and not row.cells[-1]


def _listed(sheet: Sheet, body: list[Row]) -> list[Record]:
    """Every cell is a term. "Animals:" and "# Animals" name the category of what follows."""
    found: list[Record] = []
    category = ""
    for row in body:
        cells = row.filled()
        if (name := heading(row)) is not None:
            category = name
            continue
        if len(cells) > 1:
            cells[-1] = cells[-1].removesuffix(".")
            if ": " in cells[0]:
                category, _, cells[0] = cells[0].partition(": ")
        if len(found) + len(cells) > MOST_TERMS:
            raise too_many_terms()
        found += (Record(sheet.place(row), cell, category=category) for cell in cells)
    return found


def _guessed_columns(sheet: Sheet, body: list[Row]) -> dict[str, list[int]] | None:
    """What each column of a table without a header holds, if its content leaves no doubt."""
    sample = body[:_SAMPLE_ROWS]
    worded = _worded_columns(body)
    values = {column: [row.cell(column) for row in sample] for column in range(_WIDEST_TABLE)}
    columns: dict[str, list[int]] = {}
    for column, cells in values.items():
        if _are_difficulties(cells, worded=column in worded, first=column == 0):
            columns.setdefault("difficulty", [column])
        elif column in worded and len(worded) > 1 and _are_categories(cells):
            columns.setdefault("category", [column])
    left = [column for column in worded if [column] not in columns.values()]
    full = [column for column in left if sum(map(bool, values[column])) >= 0.9 * len(sample)]
    if not full or len(left) > 3:
        return None
    left.remove(full[0])
    aliases = [column for column in left if _are_aliases(values[column])]
    if not columns and (len(aliases) < len(left) or len(left) > 1 or (left and sheet.separator == ", ")):
        return None
    if aliases:
        columns["aliases"] = aliases[:1]
    return {"term": full[:1], **columns}


def _are_difficulties(cells: list[str], *, worded: bool, first: bool) -> bool:
    filled = list(filter(None, cells))
    if worded:
        return sum(bool(named_difficulty(cell)) for cell in filled) > len(filled) * 0.7
    return bool(filled) and not first and set(filled) <= set("12345")


def _are_categories(cells: list[str]) -> bool:
    names = [label(cell) for cell in cells if cell]
    known = sum(name in keywords()["categories"] for name in names)
    return len(names) > len(cells) / 2 and (known >= len(names) / 2 or len(set(names)) <= len(names) * 0.6)


def _are_aliases(cells: list[str]) -> bool:
    """Only some terms have an alias. A second list beside the first has no holes."""
    holes = any(not above and below for above, below in pairwise(cells))
    return holes or any("|" in cell for cell in cells)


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
