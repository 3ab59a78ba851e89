"""From the cells of a user's file to the entries of a deck."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from host.decks.entries import DeckEntry, Difficulty, term_key
from host.errors import Message
from host.games.cards import Term
from host.paths import grammar_dir, languages
from host.tables import TableError, quoted, tidy
from host.yaml_files import read_yaml

LONGEST_TERM = 100
_MOST_ALIASES = 20
BULLET = re.compile(r"(?:[-*+>] |[-*](?=[^\W\d])|[•·▪◦●○■□‣⁃☐☑✓✔→\uf000-\uf0ff] ?)?(?:\[[ xX]\] )?")
NUMBERING = re.compile(r"\(?\d{1,6}(?:[.):]{1,2}(?: |(?=[^\W\d]))| - )|[a-z]\) ")
PLURAL_MARK = re.compile(r' ?(?:, ?| \()["¨]?[-¨](?: ?[^\W\d]{1,4})?(?:, ?-?[a-z]{1,2})?\)?$')
"""As German courses write it after a noun: "die Lampe, -n"."""
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]{2,8}[!?]|#N/A|#NV")
_NOTHING = frozenset({"n/a", "na", "none", "null", "nan", "#n/a"})


class Record(NamedTuple):
    """The cells of one term, as they stand in the file."""

    place: str
    term: str
    aliases: str = ""
    category: str = ""
    difficulty: str = ""
    meaning: str = ""
    clues: str = ""


def has_content(text: str) -> bool:
    return any(map(str.isalnum, text))


@lru_cache(maxsize=4096)
def label(text: str) -> str:
    """A heading or keyword without its case, accents, numbers, punctuation and brackets."""
    plain = unicodedata.normalize("NFKD", re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", tidy(text[:80]))).casefold()
    return " ".join(re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", plain)))


@cache
def keywords(key: str) -> frozenset[str]:
    """Of grammars/<lang>/deck.yaml, in every language: a German family may keep an English list."""
    return frozenset(label(word) for listed in _keyword_files() for word in listed[key])


@cache
def _keyword_files() -> list[dict[str, list[str]]]:
    return [read_yaml(grammar_dir(lang) / "deck.yaml") for lang in languages()]


def mentions(text: str, key: str) -> bool:
    return not keywords(key).isdisjoint(label(text).split())


def entries(records: list[Record], notes: list[str]) -> tuple[DeckEntry, ...]:
    """Tidy, and with each term once."""
    levels = difficulties({record.difficulty for record in records})
    categories: dict[str, str] = {}
    found: dict[str, DeckEntry] = {}
    for record, text in zip(records, _bare_terms(records), strict=True):
        _check(record, text)
        if not has_content(text):
            notes.append(Message("{}: {} cannot be said and was left out.", record.place, quoted(text)))
            continue
        if record.difficulty not in levels:
            levels[record.difficulty] = None
            wording = "{}: the difficulty {} is not easy, medium or hard."
            notes.append(Message(wording, record.place, quoted(record.difficulty)))
        first = found.get(key := term_key(text))
        if first:
            notes.append(
                Message("{}: {} repeats {} and counts once.", record.place, quoted(text), first.place)
            )
        first = first or DeckEntry(Term(text), place=record.place)
        category = _value(record.category).rstrip(".")
        found[key] = DeckEntry(
            Term(first.term.text, _listed(record.aliases, first.term.aliases, besides=key)),
            first.category or categories.setdefault(term_key(category), category),
            first.difficulty or levels[record.difficulty],
            first.place,
            first.meaning or _value(record.meaning),
            _listed(record.clues, first.clues, besides=key),
        )
    return tuple(found.values())


def _bare_terms(records: list[Record]) -> list[str]:
    """Numbers go only from a numbered list: "1. FC Köln" and "101 Dalmatians" are terms."""
    texts = [PLURAL_MARK.sub("", BULLET.sub("", tidy(record.term), count=1)) for record in records]
    if len(texts) > 2 and all(text.startswith(f"{number} ") for number, text in enumerate(texts, 1)):
        return [text.partition(" ")[2] for text in texts]
    marks = [NUMBERING.match(text) for text in texts]
    if sum(map(bool, marks)) < max(2, len(texts) / 2):
        return texts
    return [tidy(text[mark.end() :]) if mark else text for text, mark in zip(texts, marks, strict=True)]


def _check(record: Record, text: str) -> None:
    if _SPREADSHEET_ERROR.fullmatch(text):
        wording = "{}: {} is a date or the error of a formula. Format the cell as text and type the term."
    elif "\ufffd" in text:
        wording = "{}: {} lost a letter when the file was saved. Type it again and save as UTF-8."
    elif record.term.count("\n") > 1 or (text.startswith('"') and text.count('"') == 1):
        wording = "{}: {} has a quotation mark that is not closed, or runs over several lines."
    elif len(text) > LONGEST_TERM:
        wording = "{}: {} is longer than 100 characters. Put each term on a line of its own."
    else:
        return
    raise TableError(wording, record.place, quoted(text))


def _value(cell: str) -> str:
    """Empty for what people and exports put in a cell that has no value."""
    return tidy(cell) if has_content(cell) and cell.lower() not in _NOTHING else ""


def _listed(cell: str, earlier: Iterable[str], besides: str) -> tuple[str, ...]:
    parts = re.split(r"[|;,/]", _value(cell.replace("\n", "|"))) if cell else ()
    different = {besides: ""}
    for word in (*earlier, *(part.strip("[]'\" ") for part in parts)):
        if has_content(word) and len(word) <= LONGEST_TERM:
            different.setdefault(term_key(word), word)
    return tuple(different.values())[1 : _MOST_ALIASES + 1]


def difficulties(cells: Iterable[str]) -> dict[str, Difficulty | None]:
    """Of each cell that gives one, or is empty. Numbers and stars run up to 3 or the highest."""
    numbers = {cell: number for cell in cells if (number := _rating(cell))}
    top = max([3, *numbers.values()])
    levels: dict[str, Difficulty | None] = {cell: None for cell in cells if not _value(cell)}
    levels |= {cell: list(Difficulty)[(6 * number - 3) // (2 * top)] for cell, number in numbers.items()}
    return levels | {cell: level for cell in cells for level in Difficulty if label(cell) in keywords(level)}


def _rating(cell: str) -> int:
    if number := re.fullmatch(r"(10|[1-9])(?:[.,]0*)?", unicodedata.normalize("NFKC", cell[:10])):
        return int(number[1])
    return 0 if has_content(cell) else min(sum(map(cell.count, "*★⭐")), 5)
