"""From what stands in a cell to a term, and the words that are no terms (grammars/<lang>/deck.yaml)."""

import html
import re
import unicodedata
from collections import defaultdict
from functools import cache

from host.decks.entries import Difficulty
from host.decks.reading.rows import LONGEST_CELL
from host.paths import grammar_dir, languages
from host.yaml_files import read_yaml

_MARKUP = re.compile(r"</?(?:a|b|i|u|p|em|strong|span|li|div|font)(?: [^<>]{0,200})?>|\*\*|`")
_LINE_BREAK = re.compile(r"<br ?/?>")
_LINK = re.compile(r"\[([^\[\]]{1,100})\]\([^()]{1,300}\)")
_ENTITY = re.compile(r"&#?\w{1,8};")
_BULLET = re.compile(r"(?:[-*+>] |[-*](?=[^\W\d])|[•·▪◦●○■□‣⁃☐☑✓✔→\uf0b7\uf0a7] ?)?(?:\[[ xX]\] )?")
_TYPOGRAPHY = str.maketrans("´«»–—‐‑−", '\'""-----', "\xad")
_INVISIBLE = re.compile("[\x80-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069]")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_LETTERS = re.compile(r"[^\W\d_]+")
_PLAIN = re.compile(r"(?:[A-Za-z0-9ÄÖÜß-öø-ÿ]+(?:[-' ][A-Za-z0-9ÄÖÜß-öø-ÿ]+)*)?")


def tidy(cell: str) -> str:
    """One spelling for what editors, web pages and spreadsheets make of the same text."""
    if len(cell) < LONGEST_CELL and _PLAIN.fullmatch(cell):
        return cell
    from ftfy import fix_text

    # It undoes "KÃ¤se", entities, curly quotes, separate accents and control characters.
    text = fix_text(
        cell[:LONGEST_CELL], unescape_html=True, fix_character_width=False, fix_latin_ligatures=False
    )
    text = _LINK.sub(r"\1", _MARKUP.sub("", _LINE_BREAK.sub(" ", text)))
    text = _INVISIBLE.sub("", text).translate(_TYPOGRAPHY)
    text = " ".join(text.split())
    if text.startswith('="'):
        text = text[1:]
    if len(text) > 2 and text[0] == text[-1] and text[0] in "\"'*_" and text[0] not in text[1:-1]:
        text = text[1:-1].strip()
    return text


def without_entities(text: str) -> str:
    """For text from a web page. A quotation mark becomes a curly one, which opens no CSV cell."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace('"', "”").replace("\n", " "), text)


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text, count=1)


def has_content(text: str) -> bool:
    return any(map(str.isalnum, text))


def label(text: str) -> str:
    """A header or keyword without its case, accents, numbers, punctuation and brackets."""
    plain = unicodedata.normalize("NFKD", _BRACKETS.sub("", tidy(text[:80]))).casefold()
    return " ".join(_LETTERS.findall("".join(char for char in plain if not unicodedata.combining(char))))


@cache
def keywords() -> dict[str, frozenset[str]]:
    """Every language's labels, by what they mean: a German family may keep an English list."""
    merged: dict[str, set[str]] = defaultdict(set)
    for lang in languages():
        listed = read_yaml(grammar_dir(lang) / "deck.yaml")
        for meaning, words in listed.items():
            merged[meaning].update(map(label, words))
    return {meaning: frozenset(words) for meaning, words in merged.items()}


def count_named(texts: list[str], meaning: str) -> int:
    """How many of them are such a keyword, and nothing else."""
    return sum(label(text) in keywords()[meaning] for text in texts)


def mentions(text: str, meaning: str) -> bool:
    """Whether one of its words is such a keyword."""
    return not keywords()[meaning].isdisjoint(label(text).split())


def named_difficulty(text: str) -> Difficulty | None:
    name = label(text)
    return next((level for level in Difficulty if name in keywords()[level]), None)
