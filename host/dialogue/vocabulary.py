"""Words as the parser sees them, and each language's lists of small words."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from msgspec import Struct

from host.paths import grammar_dir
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


def run_ends(words: Phrase, phrases: Collection[Phrase]) -> list[int]:
    """Each length at which `words` has so far consisted of nothing but the phrases, 0 included."""
    ends = [0]
    for end in range(1, len(words) + 1):
        if any(words[start:end] in phrases for start in ends):
            ends.append(end)
    return ends


def find_phrases(words: Phrase, phrases: Collection[Phrase]) -> list[tuple[int, int]]:
    """Where the phrases occur, as (start, end)."""
    spans = ((start, end) for start in range(len(words)) for end in range(start + 1, len(words) + 1))
    return [(start, end) for start, end in spans if words[start:end] in phrases]


class Vocabulary(Struct, frozen=True):
    """grammars/<lang>/vocabulary.yaml explains each field."""

    wake_word: str
    wake_synonyms: frozenset[Phrase]
    hesitations: frozenset[Phrase]
    padding: frozenset[Phrase]
    openers: frozenset[Phrase]
    closers: frozenset[Phrase]
    politeness: frozenset[Phrase]
    repairs: frozenset[Phrase]
    negations: frozenset[Phrase]
    determiners: frozenset[Phrase]
    gossip: frozenset[Phrase]
    auxiliaries: frozenset[Phrase]
    subjects: frozenset[Phrase]
    articles: frozenset[Phrase]
    alternatives: frozenset[Phrase]
    joiners: frozenset[Phrase]
    empty_words: frozenset[Phrase]
    talk_words: frozenset[Phrase]
    remarks: frozenset[Phrase]
    asides: frozenset[Phrase]
    namesakes: frozenset[Phrase]
    idioms: frozenset[Phrase]
    retractions: frozenset[Phrase]
    about_turns: frozenset[Phrase]
    refusals: frozenset[Phrase]
    opinions: frozenset[Phrase]
    forecasts: frozenset[Phrase]
    table_matters: frozenset[Phrase]
    copulas: frozenset[Phrase]
    question_starts: frozenset[Phrase]
    hedges: frozenset[Phrase]
    remark_starts: frozenset[Phrase]
    small_words: frozenset[Phrase]
    exclamations: frozenset[Phrase]
    denials: frozenset[Phrase]
    shrugs: frozenset[Phrase]
    commands: frozenset[Phrase]
    relations: frozenset[Phrase]
    relation_leads: frozenset[Phrase]
    conjunctions: frozenset[Phrase]
    oneself: frozenset[Phrase]
    introducers: frozenset[Phrase]
    rewordings: dict[Phrase, str]
    letters: dict[Phrase, str]
    letter_words: dict[Phrase, str]
    numbers: dict[Phrase, int]
    places: dict[Phrase, str]
    amounts: dict[Phrase, str]
    units: dict[Phrase, str]


def rewordings(tokens: tuple[Token, ...], lang: str) -> list[tuple[Token, ...]]:
    """Without padding, then also in the wording that the templates use; each only if it differs."""
    vocab = vocabulary(lang)
    unpadded = _replaced(tokens, dict.fromkeys(vocab.padding, ""))
    found = dict.fromkeys((unpadded, _replaced(unpadded, vocab.rewordings)))
    return [reading for reading in found if reading and reading != tokens]


def _replaced(tokens: Sequence[Token], replacements: dict[Phrase, str]) -> tuple[Token, ...]:
    words, start = keys(tokens), 0
    kept: list[Token] = []
    while start < len(words):
        ends = range(len(words), start, -1)
        end = next((end for end in ends if words[start:end] in replacements), None)
        kept += tokenise(replacements[words[start:end]] + tokens[end - 1].after) if end else [tokens[start]]
        start = end or start + 1
    return tuple(kept)


def read_grammar_file(lang: str, name: str) -> Any:
    return read_yaml(grammar_dir(lang) / name, strings=True)


def _phrases(listed: str) -> frozenset[Phrase]:
    return frozenset(tuple(_KEY.findall(phrase)) for phrase in fold(listed).split(",")) - {()}


@cache
def vocabulary(lang: str) -> Vocabulary:
    data = read_grammar_file(lang, "vocabulary.yaml")
    data["letters"] = {letter: f"{letter},{names}" for letter, names in data["letters"].items()}
    interjections = data.pop("interjections")
    data |= {side: f"{data[side]},{interjections}" for side in ("openers", "closers")}
    fields: dict[str, Any] = {"wake_word": data.pop("wake_word")}
    for name, listed in data.items():
        if isinstance(listed, dict):
            fields[name] = {phrase: meaning for meaning, said in listed.items() for phrase in _phrases(said)}
        else:
            fields[name] = _phrases(listed)
    fields["numbers"] = {phrase: int(number) for phrase, number in fields["numbers"].items()}
    return Vocabulary(**fields)
