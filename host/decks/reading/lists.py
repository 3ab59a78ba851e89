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


def listed(sheet: Sheet, body: list[Row], notes: list[str], *, whole_lines: bool = False) -> Iterator[Record]:
    """Every cell is a term, or every line. A heading names the category of what follows."""
    category = ""
    names = {row.number: name for row in body if (name := heading(row)) is not None}
    names |= _bare_headings(sheet, body, notes)
    spaced = all(_is_row_of_words(row) for row in body if row.number not in names)
    for row in body:
        cells, place = row.filled(), sheet.place(row)
        line = ", ".join(cells)
        if row.number in names:
            category, cells = names[row.number], []
        elif spaced:
            cells = line.split()
            notes.append(f"{place} has several words, and each was read as a term.")
        elif len(cells) > 1 and not whole_lines:
            if ": " in cells[0]:
                category, _, cells[0] = cells[0].partition(": ")
            cells[-1] = cells[-1].removesuffix(".")
            if not mentions(" ".join(cells[:-1]), "and"):
                cells[-1:] = _last_ones(cells[-1], place, notes)
        elif len(cells) > 1 or _is_row_of_words(row) or line.count(" ") + 1 >= _LONG_TERM:
            cells = [line]
            notes.append(f"{place}: {quoted(line)} was read as one term. If it is several, give each a line.")
        yield from (Record(place, cell, category=category) for cell in cells)


def _is_row_of_words(row: Row) -> bool:
    text, *others = row.filled()
    words = [] if others else text.split()
    return len(words) >= _WORDS_IN_A_ROW and all(map(label, words)) and not mentions(text, "linking")


def _last_ones(cell: str, place: str, notes: list[str]) -> list[str]:
    """A sentence ends its list with "dog and cat". "Tom & Jerry" is a name."""
    joiners = "|".join(["^&", "&(?= [a-z])", *sorted(keywords()["and"])])
    first, *rest = re.split(rf"(?:^| )(?:{joiners}) ", cell, maxsplit=1)
    if first and rest:
        notes.append(f"{place}: {quoted(cell)} was read as two terms. If it is one, give it a line.")
    return list(filter(None, [first, *rest]))


def are_headings(heads: list[str], below: list[str]) -> bool:
    """They are known as categories, or their capitals set them apart from what stands below."""
    known = count_named(heads, "categories") / len(heads)
    if known > 0.5 or (known == 0.5 and all(head[:1].isupper() for head in heads)):
        return True
    below = below[:_SAMPLE]
    if all(map(str.isupper, heads)):
        return sum(map(str.isupper, below)) < len(below) / 2
    return all(head[:1].isupper() for head in heads) and sum(map(str.islower, below)) >= len(below) * 0.6


def _bare_headings(sheet: Sheet, body: list[Row], notes: list[str]) -> dict[int, str]:
    """By their numbers, the rows that head blocks of terms, with no colon to mark them."""
    starts = [i for i, row in enumerate(body) if not i or row.is_apart_from(body[i - 1])]
    lone = [start for start, end in pairwise([*starts, len(body)]) if end == start + 1]
    # Each heading stands on its block, or each has an empty line below it.
    heads = [body[start] for start in lone or starts]
    if len(heads) < 2 or (lone and (lone != starts[::2] or len(starts) % 2)):
        return {}
    if any(len(row.filled()) > 1 or heading(row) is not None for row in heads):
        return {}
    names = {row.number: tidy(row.filled()[0]) for row in heads}
    shown = ", ".join(map(quoted, [*names.values()][:5]))
    if are_headings([*names.values()], [row.filled()[0] for row in body if row.number not in names]):
        notes.append(f"{sheet.place(heads[0])} and below: {shown} were read as categories.")
        return names
    notes.append(f'{sheet.place(heads[0])} and below: {shown} were read as terms. End a heading with ":".')
    return {}
