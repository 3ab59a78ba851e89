"""The words that people link with a term: model-written for the built-in deck, else from WordNet."""

from functools import cache

from host.paths import wordlist_dir
from host.players import definitions
from host.referee.readings import without_note
from host.words import language


@cache
def written(lang: str) -> dict[str, tuple[str, ...]]:
    """By the term's folded spelling, the strongest first."""
    _header, *lines = (wordlist_dir(lang) / "associations.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {key_of(term, lang): tuple(words.split("|")) for term, words in rows}


def key_of(text: str, lang: str) -> str:
    return language(lang).fold(without_note(text))


def associations(term: str, lang: str) -> tuple[str, ...]:
    return written(lang).get(key_of(term, lang)) or definitions.linked_words(without_note(term), lang)
