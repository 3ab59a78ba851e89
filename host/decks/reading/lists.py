"""Terms that are listed rather than tabled: one on a line or several, perhaps below headings."""

import re
from collections.abc import Iterator
from itertools import pairwise

from host.decks.reading.cells import count_named, keywords, label, mentions, tidy
from host.decks.reading.margins import heading
from host.decks.reading.rows import Record, Row, Sheet, quoted

_SAMPLE = 200
_WORDS_IN_A_ROW = 4
"""So many words, with none like "the" or "of" among them, are hardly one term."""
_LONG_TERM = 7


def listed(sheet: Sheet, body: list[Row], notes: list[str]) -> Iterator[Record]:
    """Every cell is a term. A heading names the category of what follows."""
    category = ""
    bare = _bare_headings(sheet, body, notes)
    spaced = all(_is_row_of_words(row) for row in body if heading(row) is None and row.number not in bare)
    for row in body:
        cells, place = row.filled(), sheet.place(row)
        if (name := tidy(cells[0]) if row.number in bare else heading(row)) is not None:
            category = name
            continue
        if len(cells) > 1:
            if ": " in cells[0]:
                category, _, cells[0] = cells[0].partition(": ")
            cells[-1] = cells[-1].removesuffix(".")
            if not mentions(" ".join(cells[:-1]), "and"):
                cells[-1:] = _last_ones(cells[-1], place, notes)
        elif spaced:
            cells = cells[0].split()
            notes.append(f"{place} has several words, and each was read as a term.")
        elif _is_row_of_words(row) or cells[0].count(" ") + 1 >= _LONG_TERM:
            notes.append(_one_term(sheet, row))
        yield from (Record(place, cell, category=category) for cell in cells)


def whole_lines(sheet: Sheet, body: list[Row], notes: list[str]) -> Iterator[Record]:
    """Where few lines have a comma, it is part of the term: "Paris, Texas"."""
    yield from listed(sheet, [Row(row.number, [", ".join(row.filled())]) for row in body], notes)
    said = set(notes)
    split = (row for row in body if len(row.filled()) > 1 and heading(row) is None)
    notes += (note for row in split if (note := _one_term(sheet, row)) not in said)


def _one_term(sheet: Sheet, row: Row) -> str:
    text = quoted(", ".join(row.filled()))
    return f"{sheet.place(row)}: {text} was read as one term. If it is several, give each a line."


def _is_row_of_words(row: Row) -> bool:
    text, *others = row.filled()
    if others or text.count(" ") + 1 < _WORDS_IN_A_ROW:
        return False
    words = text.split()
    return len(words) >= _WORDS_IN_A_ROW and all(map(label, words)) and not mentions(text, "linking")


def _last_ones(cell: str, place: str, notes: list[str]) -> list[str]:
    """A sentence ends its list with "dog and cat"."""
    first, *rest = re.split(rf"(?:^| )(?:&|{'|'.join(sorted(keywords()['and']))}) ", cell, maxsplit=1)
    if first and rest:
        notes.append(f"{place}: {quoted(cell)} was read as two terms. If it is one, give it a line.")
    return list(filter(None, [first, *rest]))


def are_headings(heads: list[str], below: list[str]) -> bool:
    """They are known as categories, or their capitals set them apart from what stands below."""
    known = count_named(heads, "categories") / len(heads)
    if known > 0.5 or (known == 0.5 and all(head[0].isupper() for head in heads)):
        return True
    below = below[:_SAMPLE]
    if all(map(str.isupper, heads)):
        return sum(map(str.isupper, below)) < len(below) / 2
    return all(head[0].isupper() for head in heads) and sum(map(str.islower, below)) >= len(below) * 0.6


def _bare_headings(sheet: Sheet, body: list[Row], notes: list[str]) -> set[int]:
    """The numbers of the rows that head blocks of terms, with no colon to mark them."""
    starts = [i for i, row in enumerate(body) if not i or row.is_apart_from(body[i - 1])]
    lone = [start for start, end in pairwise([*starts, len(body)]) if end == start + 1]
    # Each heading stands on its block, or each has an empty line below it.
    heads = [body[start] for start in lone or starts]
    if len(heads) < 2 or (lone and (lone != starts[::2] or len(starts) % 2)):
        return set()
    if any(len(row.filled()) > 1 or heading(row) is not None for row in heads):
        return set()
    numbers, names = {row.number for row in heads}, [row.filled()[0] for row in heads]
    shown = ", ".join(map(quoted, names[:5]))
    if are_headings(names, [row.filled()[0] for row in body if row.number not in numbers]):
        notes.append(f"{sheet.place(heads[0])} and below: {shown} were read as categories.")
        return numbers
    notes.append(f'{sheet.place(heads[0])} and below: {shown} were read as terms. End a heading with ":".')
    return set()
