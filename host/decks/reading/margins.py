"""The lines around and between the terms: titles, export details, comments, headings and totals."""

import re

from host.decks.reading.cells import keywords, label, mentions, tidy, without_bullet
from host.decks.reading.rows import Row, Sheet, quoted

_COMMENT = re.compile(r"#+ |#+$|// ")
_DATE = re.compile(r"\d{1,4}[-./]\d{1,2}[-./]\d{2,4}")
_MOST_LINES = 5
_LONGEST_PREAMBLE = 6
_SAMPLE_ROWS = 200


def is_comment(row: Row) -> bool:
    return bool(_COMMENT.match(row.cells[0]))


def heading(row: Row) -> str | None:
    """The category that "Animals:" or "# Animals" names. Other comments name none: ""."""
    if is_comment(row):
        return "" if ": " in row.cells[0] else tidy(row.cells[0]).strip("#/: ")
    if row.cells[0].rstrip("*").endswith(":") and len(row.filled()) == 1:
        return tidy(row.cells[0]).rstrip(": ")
    return None


def body_of(sheet: Sheet, header: int, notes: list[str]) -> list[Row]:
    """The rows between the footer and the header at this position, or the title if that is -1."""
    rows = sheet.rows
    if header > 0:
        notes.append(f"{sheet.place(rows[header])} is the header; what stands above it was left out.")
    if header < 0:
        body = _without_title(sheet, notes) if len(rows) > 1 else rows
    else:
        # Lists that were pasted together repeat their header.
        names = _folded(rows[header])
        body = [row for row in rows[header:] if _folded(row) != names]
    end = len(body)
    while end > max(1, len(body) - _MOST_LINES) and _is_footer(body[end - 1], rows_above=end - 1):
        end -= 1
    notes += (f"{_cited(sheet, row)} was read as a footer and left out." for row in body[end:])
    return body[:end]


def _without_title(sheet: Sheet, notes: list[str]) -> list[Row]:
    rows = sheet.rows
    start = int(_is_title(rows))
    while start < min(_MOST_LINES, len(rows) - 1) and _is_detail(rows[start]):
        start += 1
    notes += (f"{_cited(sheet, row)} was read as a title and left out." for row in rows[:start])
    if not start and _stands_apart(rows):
        notes.append(f'{_cited(sheet, rows[0])} was read as a term. If it is a title, put "# " before it.')
    return rows[start:]


def is_preamble(above: list[Row], header: Row, *, sure: bool = False) -> bool:
    """Whether the rows above a header can be its title. Less is asked if one is `sure` of the header."""
    texts = [" ".join(row.filled()) for row in above]
    narrower = all(len(row.filled()) < len(header.filled()) for row in above)
    titles = all(text.startswith("#") or ":" in text or mentions(text, "title") for text in texts)
    if narrower or titles:
        return len(above) <= _LONGEST_PREAMBLE
    signs = (len(above) == 1, header.is_apart_from(above[-1]), all(" " in text for text in texts))
    return sure and sum(signs) > 1 and len(above) <= _LONGEST_PREAMBLE


def _folded(row: Row) -> list[str]:
    return [cell.casefold() for cell in row.filled()]


def _cited(sheet: Sheet, row: Row) -> str:
    return f"{sheet.place(row)}: {quoted(' '.join(row.filled()))}"


def _is_title(rows: list[Row]) -> bool:
    first, second = rows[:2]
    if len(first.filled()) > 1 or heading(first) is not None:
        return False
    text = first.filled()[0]
    gap = second.is_apart_from(first)
    if mentions(text, "title") or (gap and " " in label(text) and mentions(text, "maybe_title")):
        return True
    return (gap or len(rows) > 3) and not _is_marked(first) and all(map(_is_marked, rows[1:_SAMPLE_ROWS]))


def _is_marked(row: Row) -> bool:
    """By a bullet, a number or a second cell."""
    text = tidy(row.filled()[0])
    return len(row.filled()) > 1 or without_bullet(text) != text or bool(re.match(r"\d+[.)] ", text))


def _stands_apart(rows: list[Row]) -> bool:
    """Whether the first row is a lone cell above the only empty line."""
    gapless_below = rows[-1].number - rows[1].number == len(rows) - 2
    alone = len(rows[0].filled()) == 1 and heading(rows[0]) is None
    return alone and len(rows) > 2 and gapless_below and rows[1].is_apart_from(rows[0])


def _is_detail(row: Row) -> bool:
    """Such as "Exported on 4.5.2024" or "Author: Mia"."""
    text = " ".join(row.filled())
    first_word = label(text).partition(" ")[0]
    announced = first_word in keywords()["footer"] or first_word in keywords()["remarks"]
    return announced and (": " in text or bool(_DATE.search(text)))


def _is_footer(row: Row, rows_above: int) -> bool:
    first, *rest = row.filled()
    if label(first).partition(" ")[0] not in keywords()["footer"]:
        return False
    if not rest:
        return bool(re.search(r"[\d:]", first))
    # "page,2" may be a term and its difficulty.
    return rest[0][0].isdigit() and (rest[0] not in set("12345") or rest[0] == str(rows_above))
