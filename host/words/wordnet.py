"""Princeton WordNet 3.1, read from its own file format."""

import re
from collections import defaultdict
from typing import NamedTuple

from host.words.sources import read_lines
from host.words.text import fold

_FOLDER = "data/wordnet-3.3"
_CLASSES = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_SENSE_KEY_CLASSES = dict(zip("12345", "nvara", strict=True))
_SPECIES_FILES = ("05", "20")


class Synset(NamedTuple):
    words: tuple[str, ...]
    names: tuple[bool, ...]
    """Which of the words are capitalised."""
    definition: str
    broader: tuple[str, ...]
    derivations: tuple[tuple[int, str, int], ...]
    """A word's number here, another synset, a word's number there. 0 stands for every word."""
    species: bool


class Sense(NamedTuple):
    synset: str
    """Its class letter and its offset."""
    rank: int
    """0 for the commonest sense within its class."""
    uses: int
    """How often it occurs in WordNet's tagged texts."""


def _rows(name: str) -> list[str]:
    return [line for line in read_lines("wn", f"{_FOLDER}/{name}") if line and not line.startswith(" ")]


def read_synsets() -> dict[str, Synset]:
    synsets = {}
    for name, letter in _CLASSES.items():
        for line in _rows(f"data.{name}"):
            head, _, gloss = line.partition(" | ")
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            words = [word.partition("(")[0] for word in fields[4:end:2]]
            broader, derivations = [], []
            for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
                symbol, offset, kind, ends = fields[at : at + 4]
                target = kind.replace("s", "a") + offset
                if symbol in ("@", "@i"):
                    broader.append(target)
                elif symbol in ("+", "\\", "=", "<"):
                    derivations.append((int(ends[:2], 16), target, int(ends[2:], 16)))
            synsets[letter + fields[0]] = Synset(
                tuple(map(fold, words)),
                tuple(not word.islower() for word in words),
                re.split(r'[;:] *"', gloss)[0],
                tuple(broader),
                tuple(derivations),
                fields[1] in _SPECIES_FILES,
            )
    return synsets


def read_senses() -> dict[str, list[Sense]]:
    uses = {}
    for line in _rows("cntlist.rev"):
        key, number, count = line.split()
        word, _, rest = key.partition("%")
        uses[word, _SENSE_KEY_CLASSES[rest[0]], int(number) - 1] = int(count)
    senses: dict[str, list[Sense]] = defaultdict(list)
    for name, letter in _CLASSES.items():
        for line in _rows(f"index.{name}"):
            fields = line.split()
            senses[fold(fields[0])] += [
                Sense(letter + offset, rank, uses.get((fields[0], letter, rank), 0))
                for rank, offset in enumerate(fields[-int(fields[2]) :])
            ]
    return senses


def read_irregular_forms() -> list[tuple[str, str, str]]:
    """Form, headword and class."""
    rows = [(line.split(), letter) for name, letter in _CLASSES.items() for line in _rows(f"{name}.exc")]
    return [(fold(words[0]), fold(lemma), letter) for words, letter in rows for lemma in words[1:]]
