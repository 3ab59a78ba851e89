"""`wordlists/<lang>/<dialect>.yaml`: the words on a dialect's cards, and how it sounds."""

import functools
import itertools
import re

import msgspec
from msgspec import Struct

from host.paths import dialect_of, wordlist_dir
from host.words.lists import Rewrite
from host.words.sounds import VOWELS
from host.yaml_files import read_yaml

_VOWEL = re.compile(f"[{VOWELS}]")
_VOWEL_LETTERS = re.compile("(?:(?<=q)u)?(?:[aeiou]+|y(?![aeiou]))")
_MOST_SOURCES = 200


class Dialect(Struct, frozen=True, forbid_unknown_fields=True):
    cards: dict[str, str] = {}
    """The word that stands on a card for a term of the built-in decks."""
    voices: dict[str, str] = {}
    """Piper's, in place of those in `speech.yaml`."""
    vowels: tuple[tuple[str, str, str], ...] = ()
    """Patterns for a vowel's sound and for its spelling, and the vowel that it becomes."""
    sounds: tuple[Rewrite, ...] = ()
    sources: dict[str, tuple[str, ...]] = {}
    rhyme_merges: tuple[Rewrite, ...] = ()
    """In place of the language's."""
    odd_sounds: dict[str, str] = {}

    def deck_term(self, card: str) -> str:
        """The term under which the word lists know what stands on a card."""
        return next((term for term, word in self.cards.items() if word == card), card)

    def spoken(self, key: str, sound: str) -> str:
        """`sound` is the dictionary's for `key`."""
        if not self.vowels:
            return sound
        if odd := self.odd_sounds.get(key):
            return odd
        places = iter(_vowel_places(key, len(_VOWEL.findall(sound))))

        def vowel(found: re.Match[str]) -> str:
            at = next(places, len(key))
            spelling = f"{key[:at].rpartition(' ')[2]}|{key[at:].partition(' ')[0]}"
            fitting = (
                ours
                for theirs, letters, ours in self.vowels
                if re.compile(theirs).match(sound, found.start()) and re.search(letters, spelling)
            )
            return next(fitting, found[0])

        spoken = _VOWEL.sub(vowel, sound)
        for pattern, replacement in self.sounds:
            spoken = re.sub(pattern, replacement, spoken)
        return spoken

    def in_dictionary(self, sound: str) -> list[str]:
        """How the dictionary may have a word that is spoken like this."""
        ways = itertools.product(*(self.sources.get(each, (each,)) for each in sound))
        return list(map("".join, itertools.islice(ways, _MOST_SOURCES)))


def _vowel_places(key: str, count: int) -> list[int]:
    """Where each of its `count` vowels is spelled."""
    groups = list(_VOWEL_LETTERS.finditer(key))
    # Too many: an e is silent, at the end before anywhere else. Too few: two vowels meet, as in piano.
    silent = [group for group in reversed(groups[1:]) if group[0] == "e"]
    silent.sort(key=lambda group: not re.match("e[sd]?\\b", key[group.start() :]))
    places = [group.start() for group in groups if group not in silent[: max(len(groups) - count, 0)]]
    met = [group.start() + 1 for group in groups if re.match("i[aou]|[ae]o|aeo|ua|oe|ea$", group[0])]
    return sorted(places + met[: max(count - len(places), 0)])


@functools.cache
def load_dialect(lang: str) -> Dialect:
    """A plain language changes nothing."""
    if not (name := dialect_of(lang)):
        return Dialect()
    return msgspec.convert(read_yaml(wordlist_dir(lang) / f"{name}.yaml", strings=True), Dialect)
