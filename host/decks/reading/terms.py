"""From the cells of each term to the entries of a deck."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from host.decks.entries import DeckEntry, Difficulty, term_key
from host.decks.reading.cells import has_content, named_difficulty, tidy, without_bullet
from host.decks.reading.rows import DATE, LONGEST_TERM, DeckFileError, Record, quoted
from host.games.cards import Term

_NUMBERING = re.compile(r"\(?\d{1,6}(?:[.):]{1,2}(?: |(?=[^\W\d]))| - )|[a-z]\) ")
_ALIAS_SEPARATOR = re.compile(r"[|;,/\n]")
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]{2,8}[!?]|#N/A|#NV")
_NOTHING = frozenset({"n/a", "na", "none", "null", "nan", "#n/a"})
_MOST_ALIASES = 20


def entries(records: list[Record], notes: list[str]) -> tuple[DeckEntry, ...]:
    """Tidy, and with each term once."""
    levels = _levels({record.difficulty for record in records})
    categories: dict[str, str] = {}
    unrated: set[str] = set()
    found: dict[str, DeckEntry] = {}
    for record, text in zip(records, _without_numbering([tidy(r.term) for r in records]), strict=True):
        _check(record, text)
        if not has_content(text):
            notes.append(f"{record.place}: {quoted(record.term)} cannot be said and was left out.")
            continue
        if record.difficulty not in levels and record.difficulty not in unrated:
            unrated.add(record.difficulty)
            notes.append(
                f"{record.place}: the difficulty {quoted(record.difficulty)} is not easy, medium or hard."
            )
        category = "" if _is_nothing(record.category) else tidy(record.category).rstrip(".")
        category = categories.setdefault(term_key(category), unicodedata.normalize("NFKC", category))
        meaning = "" if _is_nothing(record.meaning) else tidy(record.meaning)
        term, level = _term(text, _listed(record.aliases)), levels.get(record.difficulty)
        entry = DeckEntry(term, category, level, record.place, meaning, tuple(_listed(record.clues)))
        key = term_key(text)
        if key in found:
            notes.append(f"{record.place}: {quoted(text)} repeats {found[key].place} and counts once.")
            entry = _merged(found[key], entry)
        found[key] = entry
    return tuple(found.values())


def _without_numbering(texts: list[str]) -> list[str]:
    """Numbers go only from a numbered list: "1. FC Köln" and "101 Dalmatians" are terms."""
    texts = [without_bullet(text) for text in texts]
    if len(texts) > 2 and all(text.startswith(f"{number} ") for number, text in enumerate(texts, 1)):
        return [text.partition(" ")[2] for text in texts]
    marks = [_NUMBERING.match(text) for text in texts]
    if sum(map(bool, marks)) < max(2, len(texts) / 2):
        return texts
    return [tidy(text[mark.end() :]) if mark else text for text, mark in zip(texts, marks, strict=True)]


def _check(record: Record, text: str) -> None:
    if text == DATE:
        fault = "the spreadsheet turned the term into a date. Format the cell as text and type it again."
    elif _SPREADSHEET_ERROR.fullmatch(text):
        fault = f"{quoted(text)} is the error of a formula. Type the term into the cell."
    elif "\ufffd" in text:
        fault = f"{quoted(text)} lost a letter when the file was saved. Type it again and save as UTF-8."
    elif record.term.count("\n") > 1:
        fault = (
            f"{quoted(text)} runs over several lines. Give each term a row, and check the quotation marks."
        )
    elif len(text) > LONGEST_TERM:
        fault = (
            f"{quoted(text)} is longer than {LONGEST_TERM} characters. Put each term on a line of its own."
        )
    else:
        return
    raise DeckFileError(f"{record.place}: {fault}")


def _is_nothing(cell: str) -> bool:
    """What people and exports put in a cell that has no value."""
    return cell.lower() in _NOTHING or not has_content(cell)


def _listed(cells: Iterable[str]) -> Iterator[str]:
    for cell in cells:
        if not _is_nothing(cell):
            for part in _ALIAS_SEPARATOR.split(cell, _MOST_ALIASES)[:_MOST_ALIASES]:
                if has_content(alias := tidy(part).strip("[]'\" ")) and len(alias) <= LONGEST_TERM:
                    yield alias


def _term(text: str, aliases: Iterable[str]) -> Term:
    different = {term_key(text): text}
    for alias in aliases:
        different.setdefault(term_key(alias), alias)
    return Term(text, tuple(different.values())[1 : _MOST_ALIASES + 1])


def _merged(first: DeckEntry, second: DeckEntry) -> DeckEntry:
    term = _term(first.term.text, first.term.aliases + second.term.aliases)
    return DeckEntry(
        term,
        first.category or second.category,
        first.difficulty or second.difficulty,
        first.place,
        first.meaning or second.meaning,
        tuple(dict.fromkeys(first.clues + second.clues)),
    )


def _levels(cells: set[str]) -> dict[str, Difficulty | None]:
    """The difficulty of each cell that has a meaning. Numbers and stars run up to 3 or the highest."""
    numbers = {cell: number for cell in cells if (number := _rating(cell))}
    top = max([3, *numbers.values()])
    levels: dict[str, Difficulty | None] = {cell: None for cell in cells if _is_nothing(cell)}
    levels |= {cell: list(Difficulty)[(6 * number - 3) // (2 * top)] for cell, number in numbers.items()}
    levels |= {cell: level for cell in cells if (level := named_difficulty(cell))}
    return levels


def _rating(cell: str) -> int:
    if number := re.fullmatch(r"(10|[1-9])(?:[.,]0*)?", unicodedata.normalize("NFKC", cell[:10])):
        return int(number[1])
    return 0 if has_content(cell) else min(sum(map(cell.count, "*★⭐")), 5)
