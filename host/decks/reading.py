"""Which cells of a user's file are terms, and which are their meanings, aliases and categories.

A header says so. Without one, a file is a list, or a table whose first column holds the terms and whose
other columns each explain themselves. What is left out gets a note, and what could be read in two ways
is refused.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice, pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from host.decks.entries import DeckEntry, Difficulty, term_key
from host.errors import GamehostError, Message
from host.games.cards import Term
from host.paths import grammar_dir, languages
from host.tables import DATE, Row, Sheet, TableError, quoted, read_table, tidy
from host.yaml_files import read_yaml

MOST_BYTES = 10 * 1024 * 1024
MOST_TERMS = 100_000
# Room for titles and headers, so that a deck of exactly MOST_TERMS gets through.
MOST_ROWS = MOST_TERMS + 100
_SAMPLE = 200
"""So many rows and columns are looked at to tell the layout."""
_LETTERS = {chr(ord("a") + column): column for column in range(26)}
_FREE_TEXT = ("aliases", "meaning", "clues", "remarks")
_COMMENT = re.compile(r"#+ |#+$|// |#[a-z ]+:")
# A bullet, a row number, a time or an e-mail address, in a cell of its own.
_NO_WORD = re.compile(rf"[\W_]*|o|[#(]?\d+[.):]?|[a-z][.)]|{DATE}|\d+[-./]\d+[-./]\d+\b.*|\S+@\S+\.\w+")
_DATED = re.compile(r"^[A-ZÄÖÜ][^\t;]* \d\S*$")
"""As "Unit 4" and "Our holiday, 2024" are."""
_PAIR = re.compile(r"([\W\d]*[^\W\d].*?)(?: [-–—=] |: )(.+)")
LONGEST_TERM = 100
_MOST_ALIASES = 20
_BULLET = re.compile(r"(?:[-*+>] |[-*](?=[^\W\d])|[•·▪◦●○■□‣⁃☐☑✓✔→\uf000-\uf0ff] ?)?(?:\[[ xX]\] )?")
_NUMBERING = re.compile(r"\(?\d{1,6}(?:[.):]{1,2}(?: |(?=[^\W\d]))| - )|[a-z]\) ")
_PLURAL_MARK = re.compile(r' ?(?:, ?| \()["¨]?[-¨](?: ?[^\W\d]{1,4})?(?:, ?-?[a-z]{1,2})?\)?$')
"""As German courses write it after a noun: "die Lampe, -n"."""
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]{2,8}[!?]|#N/A|#NV")
_KEYWORDS = [read_yaml(grammar_dir(lang) / "deck.yaml") for lang in languages()]
_NOTHING = frozenset({"n/a", "na", "none", "null", "nan", "#n/a"})

Columns = dict[str, list[int]]
"""By a key of deck.yaml."""


class Record(NamedTuple):
    """The cells of one term, as they stand in the file."""

    place: str
    term: str
    aliases: str = ""
    category: str = ""
    difficulty: str = ""
    meaning: str = ""
    clues: str = ""


_DETAILS = Record._fields[2:]
_FIELDS = ("term", "maybe_term", "name", *_DETAILS, "remarks", "stamp")


def read_deck(path: Path, game: str, column: str | None) -> tuple[tuple[DeckEntry, ...], tuple[str, ...]]:
    """The entries, and the notes on how they were read. `game` picks a workbook's sheet of that name."""
    notes: list[str] = []
    too_many = TableError("it has more than 100,000 terms. Split it into smaller decks.")
    try:
        sheets = read_table(path, _field, MOST_BYTES, MOST_ROWS)
        if sum(len(sheet.rows) for sheet in sheets) == MOST_ROWS:
            raise too_many
        readers = _chosen([_Reader(sheet, notes) for sheet in sheets], game, column, notes)
        found = list(islice((record for reader in readers for record in reader.records()), MOST_TERMS + 1))
        if len(found) > MOST_TERMS:
            raise too_many
        if not (deck := entries(found, notes)):
            raise TableError("it has no terms. Write one on each line.")
    except TableError as error:
        raise GamehostError("Cannot use {}: {}", path, error) from None
    return deck, tuple(notes)


def _chosen(readers: list["_Reader"], game: str, column: str | None, notes: list[str]) -> list["_Reader"]:
    """The sheet named after the game, or those with a header, or all that are not remarks."""
    able = [reader for reader in readers if column is None or reader.choose(column)]
    if column is not None and not able:
        raise TableError("it has no column {}. Give its heading, or its number from 1.", quoted(column))

    def merit(reader: _Reader) -> tuple[bool, bool, bool]:
        name, prose = label(reader.sheet.name), _are_phrases([row.filled()[0] for row in reader.rows], 6)
        return name == label(game), bool(reader.columns), not prose and name not in keywords("remarks")

    best = max(map(merit, able), default=None)
    chosen = [reader for reader in able if merit(reader) == best]
    notes += (Message("sheet {} was left out.", quoted(r.sheet.name)) for r in readers if r not in chosen)
    return chosen


class _Reader:
    """One sheet, its header if it has one, and the columns that this names."""

    def __init__(self, sheet: Sheet, notes: list[str]) -> None:
        self.sheet, self.rows, self.notes = sheet, sheet.rows, notes
        headers = (row for at, row in enumerate(self.rows[:30]) if _is_header(self.rows, at))
        self.header = max(
            headers, key=lambda row: len(named := _named(row)) + ("term" in named), default=None
        )
        self.columns = _named(self.header) if self.header else {}
        self.chosen: int | None = None

    def choose(self, wanted: str) -> bool:
        """Take the terms from the column of this heading, number or letter, if there is one."""
        wanted = wanted.strip().casefold()
        for row in filter(None, [self.header, *self.rows[:30]]):
            if not wanted.isdecimal() and wanted in (titles := [cell.casefold() for cell in row.cells]):
                self.header, self.columns, self.chosen = row, _named(row), titles.index(wanted)
                return bool(wanted)
        self.chosen = int(wanted[:9]) - 1 if wanted.isdecimal() else _LETTERS.get(wanted, -1)
        return self.chosen >= 0 and any(row.cell(self.chosen) for row in self.rows)

    def note(self, wording: str, row: Row) -> None:
        self.notes.append(Message(wording, self.sheet.place(row), quoted(row.line)))

    def records(self) -> Iterator[Record]:
        start = self.rows.index(self.header) if self.header else _title_length(self.rows)
        end = len(self.rows)
        while end > start + 1 and _is_detail(self.rows[end - 1]):
            end -= 1
        for row in self.rows[:start] + self.rows[end:]:
            if not _COMMENT.match(row.line):
                self.note("{}: {} was read as a title or a footer, and left out.", row)
        body = self.rows[start:end]
        if self.header:
            # Lists that were pasted together repeat their header.
            body = [row for row in body if row.line.casefold() != self.header.line.casefold()]
            if self.columns.keys() <= {"maybe_term", "name"}:
                self.note("{}: {} was read as the header.", self.header)
        table = [row for row in body if _heading(row) is None]
        if self.header and len(self.header.filled()) > 1:
            return self._table(table, self._by_header(self.header, table))
        if self.chosen is not None and len(self.rows[-1].cells) > 1:
            return self._table(table, _by_content(table, self.chosen)[0])
        if _is_list(self.sheet, table):
            return self._list(body)
        if _are_headings(table[0].filled(), [cell for row in table[1:_SAMPLE] for cell in row.filled()]):
            return self._side_by_side(table)
        columns, unexplained = _by_content(table, (self.columns.get("term") or _worded(table) or [0])[0])
        if unexplained:
            row = next(row for row in table if row.cell(unexplained[0]))
            wording = (
                "{}: nothing says whether {} is a term, an alias or a meaning. Add a first line that names "
                'each column "term", "aliases", "meaning" or "category", or choose one with --column.'
            )
            raise TableError(wording, self.sheet.place(row), quoted(row.cell(unexplained[0])))
        self.note("{}: {} is no header, so the first column holds the terms. See --column.", table[0])
        return self._table(table, columns)

    def _by_header(self, header: Row, body: list[Row]) -> Columns:
        """The terms are under the best heading for them, or in the only column that nothing else claims."""
        named = self.columns
        if self.chosen is not None:
            others = {field: [c for c in found if c != self.chosen] for field, found in named.items()}
            return others | {"term": [self.chosen]}
        claimed = {column for field in named.keys() - {"name"} for column in named[field]}
        free = [column for column in _worded(body) if column not in claimed and column < len(header.cells)]
        # Beside aliases or categories, a name is the term. On a form, it is the sender.
        names = named.get("name", []) if named.keys() & _DETAILS and "stamp" not in named else []
        unnamed = [column for column in free if column not in named.get("name", ())] * ("stamp" in named)
        terms = named.get("term") or named.get("maybe_term") or names or unnamed or free
        # "Word 1, Word 2" are lists side by side. After "Name" they may be the words that must not be said.
        if len(terms) == 1 or ("term" in named and (not free or "stamp" in named)):
            return named | {"term": terms}
        wording = '{}: {} does not say which column holds the terms. Name one "term", or give --column.'
        raise TableError(wording, self.sheet.place(header), quoted(header.line))

    def _table(self, body: list[Row], columns: Columns) -> Iterator[Record]:
        terms = columns["term"]
        for row in body:
            if self.header:
                last = len(self.header.cells) - 1
                if any(last in columns.get(field, ()) for field in _FREE_TEXT):
                    # Nothing follows that unquoted separators could shift.
                    row = row._replace(cells=[*row.cells[:last], ", ".join(filter(None, row.cells[last:]))])
                self.sheet.check_width(row, self.header)
            if not any(map(row.cell, terms)):
                self.note("{}: {} has no term and was left out.", row)
            for index, column in enumerate(terms):
                details = {}
                for field in columns.keys() & _DETAILS:
                    # Lists that stand side by side may each have their own.
                    own = columns[field][index : index + 1] if len(terms) > 1 else columns[field]
                    found = list(filter(None, map(row.cell, own)))
                    details[field] = "|".join(found if field in ("aliases", "clues") else found[:1])
                if row.cell(column):
                    yield Record(self.sheet.place(row), row.cell(column), **details)

    def _side_by_side(self, table: list[Row]) -> Iterator[Record]:
        names, *rows = table
        self.note("{}: {} was read as a row of categories.", names)
        columns = [column for column in _worded(rows) if _field(names.cell(column)) != "remarks"]
        for row in rows:
            place = self.sheet.place(row)
            yield from (Record(place, row.cell(c), category=names.cell(c)) for c in columns if row.cell(c))

    def _list(self, body: list[Row]) -> Iterator[Record]:
        """Each line is a term, a term and its meaning, or several terms. A heading names what follows."""
        headings = {row.number: name for row in body if (name := _heading(row)) is not None}
        for row in () if headings else _bare_headings(body):
            self.note("{}: {} was read as a category.", row)
            headings.setdefault(row.number, row.line)
        sample = [row for row in body if row.number not in headings][:_SAMPLE]
        running = _most(len(_words(row)) > 1 for row in sample)
        # "Animals: cat, dog" is a category, and "cat: a pet that purrs, and is furry" a meaning.
        grouped = running and ": " in sample[0].line and not _are_phrases([_words(r)[0] for r in sample], 4)
        paired = _are_pairs(sample) and not grouped
        category = ""
        for row in body:
            place, words = self.sheet.place(row), _words(row)
            line = row.line[row.line.find(words[0]) :]
            if row.number in headings:
                category = headings[row.number]
            elif paired and (pair := _PAIR.fullmatch(line)):
                yield Record(place, pair[1], category=category, meaning=pair[2])
            elif running and len(words) > 1:
                if ": " in words[0]:
                    category, _, words[0] = words[0].partition(": ")
                if not mentions(" ".join(words[:-1]), "and"):
                    words[-1:] = last = re.split(rf"(?:^| )(?:{'|'.join(keywords('and'))}) ", words[-1])
                    if len(last) > 1 and last[0]:
                        self.note("{}: {} was read as two terms.", row._replace(line=row.filled()[-1]))
                yield from (Record(place, word.rstrip("."), category=category) for word in words if word)
            else:
                if len(words) > 1 or " - " in line or line.count(" ") > 4:
                    self.note("{}: {} was read as one term. If it is several, give each a line.", row)
                yield Record(place, line, category=category)


def _field(cell: str) -> str:
    """What a column with this heading holds."""
    if mentions(cell, "asked") and mentions(cell, "forbidden"):
        return "remarks"
    asks = mentions(cell, "asked") and mentions(cell, "question")
    return next((field for field in _FIELDS if label(cell) in keywords(field)), "maybe_term" if asks else "")


def _named(row: Row) -> Columns:
    columns: Columns = {}
    for column, cell in enumerate(row.cells[:_SAMPLE]):
        if field := _field(cell):
            columns.setdefault(field, []).append(column)
    return columns


def _is_header(rows: list[Row], at: int) -> bool:
    """A list may well have "word" or "name" among its terms, so one heading alone needs the first place."""
    row, above, named = rows[at], rows[:at], _named(rows[at])
    width, count = len(row.filled()), sum(map(len, named.values()))
    sure = named.keys() - {"maybe_term", "name", "remarks"}
    if named.keys() <= {"remarks"} or _COMMENT.match(row.line) or (len(rows) == 1 and count < width):
        return False
    if width > 1 and sure and ("stamp" in sure or count >= max(2, width / 2)):
        return True
    if not sure and _most(map(_is_category, row.filled())):
        return width == 1
    if width == 1 and sure - {"term"}:
        return False
    titled = all(len(each.filled()) < width or ("term" in sure and " " in each.line) for each in above)
    return (titled or at <= _title_length(rows)) and ("term" in sure or count >= width / 3)


def _title_length(rows: list[Row]) -> int:
    """A title says that it is one, lacks the form of all other rows, or stands above the only empty row."""
    length, sample = 0, rows[:_SAMPLE]
    if len(rows) > 2 and _heading(first := rows[0]) is None:
        gaps = _block_starts(sample)[1:]
        if gaps in ([1], [2], [3]) and all(_DATED.search(row.line) for row in rows[: gaps[0]]):
            length = gaps[0]
        elif len(first.filled()) == 1:
            unlike = (1 in gaps or len(rows) > 3) and not _has_form(first) and all(map(_has_form, sample[1:]))
            apart = gaps == [1] and not re.fullmatch("[a-z]+", first.line)
            length = int(mentions(first.line, "title") or unlike or apart)
    while length < len(rows) - 1 and _is_detail(rows[length]):
        length += 1
    return length


def _has_form(row: Row) -> bool:
    """A bullet, a number, a meaning or a second cell."""
    text = tidy(row.line)
    marked = _BULLET.sub("", text, count=1) != text or _NUMBERING.match(text)
    return bool(marked or len(row.filled()) > 1 or _PAIR.fullmatch(text))


def _is_detail(row: Row) -> bool:
    """Such as "Exported on 4.5.2024", "Author: Mia" or "Total,12"."""
    first, *rest = row.filled()
    if rest:
        return label(first) in keywords("totals") and rest[0][0].isdigit()
    return label(first).partition(" ")[0] in keywords("details") and bool(re.search(r"\d|: ", first))


def _heading(row: Row) -> str | None:
    """The category that "Animals:" or "# Animals" names. Other comments name none: ""."""
    if _COMMENT.match(row.line) and not (row.cells[0] == "#" and row.cell(1)):
        return "" if ":" in row.line.rstrip(":") else tidy(row.line).strip("#/: ")
    return tidy(row.line).rstrip(": ") if row.line.rstrip("*").endswith(":") else None


def _block_starts(rows: list[Row]) -> list[int]:
    return [at for at, row in enumerate(rows) if not at or row.number > rows[at - 1].number + 1]


def _bare_headings(body: list[Row]) -> list[Row]:
    """The first rows of the blocks, or the rows that stand alone between them, if they are headings."""
    starts = _block_starts(body)
    lone = [start for start, end in pairwise([*starts, len(body)]) if end == start + 1]
    heads = [body[start] for start in lone or starts]
    if (lone and (lone != starts[::2] or len(starts) % 2)) or any(len(row.filled()) > 1 for row in heads):
        return []
    below = [row.line for row in body[:_SAMPLE] if row not in heads[:_SAMPLE]]
    return heads if _are_headings([tidy(row.line) for row in heads], below) else []


def _are_headings(heads: list[str], below: list[str]) -> bool:
    """They are known as categories, or their capitals set them apart from what stands below."""
    known = sum(map(_is_category, heads))
    capitals = all(head[:1].isupper() for head in heads) and (known or _most(map(str.islower, below)))
    shouted = all(map(str.isupper, heads)) and not _most(map(str.isupper, below))
    return len(heads) > 1 and bool(known > len(heads) / 2 or capitals or shouted)


def _is_category(text: str) -> bool:
    return label(text) in keywords("categories")


def _words(row: Row) -> list[str]:
    """The cells of a line of a list, without its bullet or number and a plural mark."""
    first, *rest = row.filled()
    if rest and _NO_WORD.fullmatch(first) and row.line[len(first) :][:2] != ", ":
        return rest
    return [row.line] if _PLURAL_MARK.search(row.line) and len(rest) < 3 else [first, *rest]


def _are_pairs(rows: list[Row]) -> bool:
    return _most(_PAIR.fullmatch(_words(row)[0][:_SAMPLE]) for row in rows)


def _is_list(sheet: Sheet, rows: list[Row]) -> bool:
    """As opposed to a table: there is one term on a line, or the lines run on as a sentence does."""
    sample = rows[:_SAMPLE]
    widths = [len(_words(row)) for row in sample]
    if max(widths, default=1) == 1 or (len(rows) == 1 and not _are_phrases(_words(rows[0])[1:2], 4)):
        return True
    if sheet.separator.strip() and _are_pairs(sample):
        return True
    if not sheet.separator.strip() or _are_phrases([row.cell(1) for row in sample], 4):
        return False
    if len({len(row.cells) for row in sample}) == 1:
        return min(widths) > 4 and ", " in rows[0].line
    wrapped = all(not row.cells[-1] for row in sample[:-1]) and ", " in rows[0].line
    return wrapped or _most(len(row.cells) == 1 for row in sample) or median(widths) >= 3


def _worded(rows: list[Row]) -> list[int]:
    """The columns that hold more than bullets, numbers, times and addresses."""
    worded = (
        at for row in rows for at, cell in enumerate(row.cells[:_SAMPLE]) if not _NO_WORD.fullmatch(cell[:80])
    )
    return sorted(set(worded))


def _by_content(rows: list[Row], term: int) -> tuple[Columns, list[int]]:
    """What the columns beside the terms hold, and those that could as well be terms."""
    columns, unexplained = {"term": [term]}, []
    for column in range(min(max((len(row.cells) for row in rows), default=0), _SAMPLE)):
        values = [row.cell(column) for row in rows[:_SAMPLE]]
        filled = list(filter(None, values))
        # What follows a meaning may be the rest of it, after a comma.
        if column == term or not filled or (column > term and "meaning" in columns):
            continue
        if column > term and difficulties(filled).keys() == set(filled):
            field = "difficulty"
        elif all(_NO_WORD.fullmatch(cell[:80]) for cell in filled):
            continue
        elif _are_phrases(filled, 3) and not _are_phrases([row.cell(term) for row in rows[:_SAMPLE]], 4):
            field = "meaning"
        elif len(set(filled)) <= len(filled) * 0.6 or _most(map(_is_category, filled)):
            field = "category"
        elif any(not above and below for above, below in pairwise(values)) or "|" in "".join(filled):
            # Only some terms have an alias. A second list beside the first has no holes.
            field = "aliases"
        else:
            unexplained.append(column)
            continue
        columns.setdefault(field, [column])
    return columns, unexplained


def _are_phrases(texts: list[str], words: int) -> bool:
    return _most(len(text.split()) >= words for text in texts[:_SAMPLE])


def _most(facts: Iterable[object]) -> bool:
    return sum(1 if fact else -1 for fact in facts) > 0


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
    return frozenset(label(word) for listed in _KEYWORDS for word in listed[key])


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
            wording = "{}: {} repeats {} and counts once."
            notes.append(Message(wording, record.place, quoted(text), first.place))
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
    texts = [_PLURAL_MARK.sub("", _BULLET.sub("", tidy(record.term), count=1)) for record in records]
    if len(texts) > 2 and all(text.startswith(f"{number} ") for number, text in enumerate(texts, 1)):
        return [text.partition(" ")[2] for text in texts]
    marks = [_NUMBERING.match(text) for text in texts]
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
