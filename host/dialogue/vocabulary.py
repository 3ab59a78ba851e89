"""The words of a line, and each language's lists of small words."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from msgspec import Struct

from host.paths import grammar_dir
from host.words import language
from host.yaml_files import read_yaml

Phrase = tuple[str, ...]

_WORD = re.compile(r"([^\W_]+(?:['’`´][^\W_]+)*)([\W_]*)")
_KEY = re.compile(r"[^\W_]+")
_APOSTROPHES = re.compile("['’`´]")


# As they are typed on a keyboard that lacks them.
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Token(Struct, frozen=True):
    key: str
    """For matching: no case, no apostrophes."""
    text: str
    after: str
    """The spaces and punctuation that followed it."""


def fold(text: str) -> str:
    return _APOSTROPHES.sub("", unicodedata.normalize("NFKC", text).casefold()).translate(_UMLAUTS)


def tokenise(text: str) -> tuple[Token, ...]:
    found = _WORD.findall(unicodedata.normalize("NFKC", text))
    return tuple(Token(fold(word), word, after) for word, after in found)


def keys(tokens: Sequence[Token]) -> Phrase:
    return tuple(token.key for token in tokens)


def spell(tokens: Sequence[Token]) -> str:
    """The tokens as they were written, without punctuation but for hyphens."""
    text = "".join(token.text + ("-" if token.after == "-" else " ") for token in tokens)[:-1]
    return text.lower() if text.isupper() else text


def find_phrases(words: Phrase, phrases: Collection[Phrase]) -> list[tuple[int, int]]:
    """Where the phrases occur, as (start, end)."""
    spans = ((start, start + size) for start in range(len(words)) for size in set(map(len, phrases)))
    return [(start, end) for start, end in spans if end <= len(words) and words[start:end] in phrases]


def find_wake_word(tokens: Sequence[Token], wake_word: str, lang: str) -> list[tuple[int, int]]:
    vocab = vocabulary(lang)
    synonyms = vocab.wake_synonyms if wake_word == vocab.wake_word else ()
    return find_phrases(keys(tokens), {keys(tokenise(wake_word)), *synonyms})


class Vocabulary(Struct, frozen=True):
    """grammars/<lang>/vocabulary.yaml explains each field."""

    wake_word: str
    wake_synonyms: frozenset[Phrase]
    fillers: frozenset[Phrase]
    closers: frozenset[Phrase]
    small_words: frozenset[Phrase]
    opinions: frozenset[Phrase]
    copulas: frozenset[Phrase]
    commands: frozenset[Phrase]
    answers: frozenset[Phrase]
    capitals: frozenset[Phrase]
    articles: frozenset[Phrase]
    alternatives: frozenset[Phrase]
    joiners: frozenset[Phrase]
    oneself: frozenset[Phrase]
    letters: dict[Phrase, str]
    letter_words: dict[Phrase, str]
    numbers: dict[Phrase, str]
    places: dict[Phrase, str]
    amounts: dict[Phrase, str]
    units: dict[Phrase, str]
    languages: dict[Phrase, str]


def read_grammar_file(lang: str, name: str) -> Any:
    return read_yaml(grammar_dir(lang) / name, strings=True)


def _phrases(listed: str) -> frozenset[Phrase]:
    return frozenset(tuple(_KEY.findall(phrase)) for phrase in fold(listed).split(",")) - {()}


@cache
def vocabulary(lang: str) -> Vocabulary:
    data = read_grammar_file(lang, "vocabulary.yaml")
    data["letters"] = {letter: f"{letter},{names}" for letter, names in data["letters"].items()}
    fields: dict[str, Any] = {"wake_word": data.pop("wake_word")}
    for name, listed in data.items():
        if isinstance(listed, dict):
            fields[name] = {phrase: meaning for meaning, said in listed.items() for phrase in _phrases(said)}
        else:
            fields[name] = _phrases(listed)
    return Vocabulary(**fields)


def cased(word: str, lang: str) -> str:
    """A word in lower case, as the language writes it."""
    words = language(lang)
    facts = words.entry(words.key(word))
    capital = not facts.is_common_word or ("n" in facts.classes and ("nouns",) in vocabulary(lang).capitals)
    return word.capitalize() if capital else word
