"""Single entries of WordNet, which is English. Its files are made to be read at an offset."""

import mmap
import re
from collections.abc import Collection
from typing import NamedTuple

from host.words import language
from host.words.sources import package_dir

_FOLDER = "data/wordnet-3.3"
_MOST_SENSES = 5
_COMMON, _EVERYDAY = 3.0, 5.4
"""Zipf frequencies between which a word is known, and yet says something."""


class Sense(NamedTuple):
    synonyms: tuple[str, ...]
    definition: str
    rank: int


def _line(name: str, start: str) -> str:
    """The line of a sorted file that starts with this field."""
    wanted = start.encode()
    with (
        (package_dir("wn") / _FOLDER / name).open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        low, high = 0, len(data)
        while low < high:
            begin = data.rfind(b"\n", 0, (low + high) // 2) + 1
            end = data.find(b"\n", begin) + 1 or len(data)
            field = data[begin:end].partition(b" ")[0]
            if field == wanted:
                return data[begin:end].decode()
            low, high = (end, high) if field < wanted else (low, begin)
    return ""


def _senses(term: str, lang: str) -> list[Sense]:
    found = []
    name = "_".join(term.lower().split())
    for kind in ("noun", "verb", "adj") if lang == "en" and name else ():
        fields = _line(f"index.{kind}", name).split()
        for rank, offset in enumerate(fields[-int(fields[2]) :][:_MOST_SENSES] if fields else ()):
            head, _, gloss = _line(f"data.{kind}", offset).partition(" | ")
            if gloss and " ;u " not in head:  # A usage note marks slang and slurs.
                names = head.split()[4 : 4 + 2 * int(head.split()[3], 16) : 2]
                synonyms = tuple(each.partition("(")[0].replace("_", " ") for each in names)
                definition = re.sub(r"\([^)]*\) ?", "", re.split(r';|: *"', gloss)[0]).strip()
                found.append(Sense(synonyms, definition, rank))
    return found


def define(term: str, lang: str, about: Collection[str] = ()) -> str:
    """The definition that has most to do with the words in `about`; "" if there is none."""
    stems = {word.lower()[:4] for word in about}

    def fit(sense: Sense) -> float:
        words = re.findall(r"\w{3,}", " ".join((sense.definition, *sense.synonyms)).lower())
        return len(stems & {word[:4] for word in words}) - 0.6 * sense.rank

    senses = _senses(term, lang)
    return max(senses, key=fit).definition if senses else ""


def linked_words(term: str, lang: str) -> tuple[str, ...]:
    """The telling words of the first sense."""
    senses, frequency = _senses(term, lang), language(lang).frequency
    words = (*senses[0].synonyms, *re.findall(r"[A-Za-z]{3,}", senses[0].definition)) if senses else ()
    telling = (word for word in words if _COMMON <= frequency(word) <= _EVERYDAY)
    return tuple(dict.fromkeys(word for word in telling if word.lower() != term.lower()))
