"""Which column holds the terms, where the header does not say or there is none."""

import re
from functools import cache
from itertools import pairwise

from host.decks.reading.cells import count_named, has_content, label, mentions, named_difficulty
from host.decks.reading.header import Columns, Header
from host.decks.reading.rows import DATE, DeckFileError, Row, Sheet, quoted
from host.paths import languages, wordlist_dir

_NUMBER = re.compile(r"[#(]?\d{1,6}[.):]?")
_STAMP = re.compile(rf"{DATE}|\d{{1,4}}[-./]\d{{1,2}}[-./]\d{{1,4}}\b.*|\S+@\S+\.\w+")
_SAMPLE_ROWS = 500
_WIDEST_TABLE = 64


def _values(body: list[Row], column: int) -> list[str]:
    return [row.cell(column) for row in body[:_SAMPLE_ROWS]]


def _worded_columns(body: list[Row]) -> list[int]:
    """Those that hold more than row numbers, bullets, times and e-mail addresses."""
    width = min(max((len(row.cells) for row in body), default=0), _WIDEST_TABLE)

    def is_worded(cell: str) -> bool:
        return has_content(cell) and not _NUMBER.fullmatch(cell) and not _STAMP.fullmatch(cell)

    return [column for column in range(width) if any(is_worded(row.cell(column)) for row in body)]


@cache
def _given_names() -> frozenset[str]:
    texts = [(wordlist_dir(lang) / "given-names.txt").read_text(encoding="utf-8") for lang in languages()]
    return frozenset(label(name) for text in texts for name in re.sub("#.*", "", text).split())


def _are_people(cells: list[str]) -> bool:
    """Those who sent the terms in: the column has bare first names, or the same ones again."""
    names = [label(cell) for cell in cells if cell]
    return sum(name in _given_names() for name in names) >= len(names) / 2 or _repeat(names)


def _repeat(names: list[str]) -> bool:
    return len(set(names)) <= len(names) * 0.6


def term_columns(sheet: Sheet, header: Header, body: list[Row], notes: list[str]) -> list[int]:
    """A single column called "term" is taken without a word. Any other choice among several gets a note."""
    names, columns = sheet.rows[header.position], header.columns
    terms, maybe = columns.get("term", []), columns.get("maybe_term", [])
    if len(terms) == 1 or (terms and not maybe):
        return terms
    ruled_out = {column for field in columns.keys() - {"term", "maybe_term"} for column in columns[field]}
    candidates = sorted({*_worded_columns(body)} - ruled_out) or maybe
    if not candidates:
        raise DeckFileError(f'{sheet.place(names)} is a header without a column of terms. Name one "term".')

    def merit(column: int) -> int:
        title = names.cell(column)
        if column in terms:
            # "name, word 1, word 2" is a term with the words that may not be said.
            return 2
        if mentions(title, "asked"):
            return 4
        # In a table with aliases or categories, the people are the terms.
        if mentions(title, "person") and not columns.keys() & {"aliases", "category", "difficulty"}:
            rivalled = "stamp" in columns or any(each != column for each in maybe)
            if rivalled or _are_people(_values(body, column)):
                return 0
        return 3 if column in maybe else 1

    best = max(map(merit, candidates))
    chosen = [column for column in candidates if merit(column) == best]
    chosen = chosen if best in (2, 4) else chosen[:1]
    if len(candidates) > 1 or "stamp" in columns:
        taken = ", ".join(quoted(names.cell(column)) for column in chosen)
        notes.append(f"{sheet.place(names)}: the terms were taken from {taken}. --column chooses another.")
    return chosen


def guessed_columns(sheet: Sheet, body: list[Row], notes: list[str]) -> Columns | None:
    """What each column of a table without a header holds, if its content leaves no doubt."""
    worded = _worded_columns(body)
    values = {column: _values(body, column) for column in range(_WIDEST_TABLE)}
    columns: Columns = {}
    for column, cells in values.items():
        if _are_difficulties(cells, worded=column in worded, first=column == 0):
            columns.setdefault("difficulty", [column])
        elif column in worded and len(worded) > 1 and _are_categories(cells):
            columns.setdefault("category", [column])
    left = [column for column in worded if [column] not in columns.values()]
    full = [column for column in left if sum(map(bool, values[column])) >= 0.9 * len(values[column])]
    if not full or len(left) > 3:
        return None
    left.remove(full[0])
    aliases = [column for column in left if _are_aliases(values[column])]
    if not columns and (len(aliases) < len(left) or len(left) > 1 or (left and sheet.separator == ", ")):
        return None
    if aliases:
        columns["aliases"] = aliases[:1]
    if columns:
        read = ", ".join(f"{at[0] + 1} as {field}" for field, at in {"term": full, **columns}.items())
        notes.append(
            f"{sheet.place(body[0])} is no header, so the columns were read by their content: {read}. "
            "--column chooses another."
        )
    return {"term": full[:1], **columns}


def _are_difficulties(cells: list[str], *, worded: bool, first: bool) -> bool:
    filled = list(filter(None, cells))
    if worded:
        return sum(bool(named_difficulty(cell)) for cell in filled) > len(filled) * 0.7
    return bool(filled) and not first and set(filled) <= set("12345")


def _are_categories(cells: list[str]) -> bool:
    names = [label(cell) for cell in cells if cell]
    known = count_named(list(filter(None, cells)), "categories")
    return len(names) > len(cells) / 2 and (known >= len(names) / 2 or _repeat(names))


def _are_aliases(cells: list[str]) -> bool:
    """Only some terms have an alias. A second list beside the first has no holes."""
    holes = any(not above and below for above, below in pairwise(cells))
    return holes or any("|" in cell for cell in cells)
