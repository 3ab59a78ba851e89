"""How keys are spoken: from the dictionary, else piece by piece, else by rule."""

import functools
import re
from collections.abc import Callable
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from host.words import sounds
from host.words.compounds import Compounds
from host.words.dialects import Dialect
from host.words.families import Families
from host.words.rules import Rules, rewrites
from host.words.store import WordFacts
from host.words.text import squash


@dataclass
class Speech:
    _entry: Callable[[str], WordFacts]
    _rules: Rules
    _families: Families
    _compounds: Compounds
    _dialect: Dialect

    def __post_init__(self) -> None:
        self.pronunciations = functools.lru_cache(maxsize=5000)(self._pronunciations)
        self._blurred = functools.lru_cache(maxsize=5000)(self._blur)

    def _by_rule(self, word: str) -> str:
        return sounds.read_aloud(word, self._rules.readings)

    def _pronunciations(self, key: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._dialect.spoken(key, sound) for sound in self._as_written(key)))

    def _as_written(self, key: str) -> tuple[str, ...]:
        """In the dictionary's own accent."""
        if " " in key and (whole := self._entry(key).sounds or self._entry(squash(key)).sounds):
            return whole
        each = [self.listed(word) or (self._by_rule(word),) for word in key.split()]
        if not each or not all(variants[0] for variants in each):
            return ()
        return tuple(sounds.joined([*(variants[0] for variants in each[:-1]), last]) for last in each[-1])

    def listed(self, word: str) -> tuple[str, ...]:
        """The sounds of one word, if the dictionary has it, its last part or its stem."""
        entry = self._entry(word)
        if entry.sounds:
            return entry.sounds
        parts = self._compounds.split(word)
        if parts and word.endswith(parts[-1]) and (tails := self.listed(parts[-1])):
            start = word.removesuffix(parts[-1])
            head = (self._entry(start).sounds or (self._by_rule(start),))[0]
            return tuple(sounds.joined([head, tail]) for tail in tails)
        for base in (*entry.lemmas, *self._families.bases(word)):
            if len(base) < len(word) and word.startswith(base[:-1]) and (known := self._entry(base).sounds):
                stem, whole = (sounds.unstressed(self._by_rule(each)) for each in (base, word))
                return (known[0] + whole[len(stem) :],)
        return ()

    def usual(self, key: str) -> set[str]:
        """A variant with the stress elsewhere is another word: desert is not dessert."""
        variants = self.pronunciations(key)
        stresses = [sounds.stressed_syllable(sound) for sound in variants]
        return {
            s.replace("ˌ", "") for s, stress in zip(variants, stresses, strict=True) if stress == stresses[0]
        }

    def rhymes(self, key: str) -> set[str]:
        """Two words rhyme if these overlap."""
        wholes = self.pronunciations(key)
        # Dictionaries differ from word to word in whether they mark a secondary stress.
        variants = [*wholes, *(sound.replace("ˌ", "") for sound in wholes)]
        for part in self._compounds.split(squash(key))[-1:]:
            for tail in self.pronunciations(part) if self._entry(part).sounds else ():
                if any(sounds.unstressed(whole).endswith(sounds.unstressed(tail)) for whole in wholes):
                    variants.append(tail)
        endings = set(map(sounds.rhyme, variants)) - {""}
        merges = self._dialect.rhyme_merges or self._rules.rhyme_merges
        return endings.union(*(rewrites(ending, merges) for ending in endings))

    def is_spelled(self, key: str, letters: str) -> bool:
        """Are these letters `key`, written by ear?"""
        for pattern, replacement in self._rules.double_letters:
            letters = re.sub(pattern, replacement, letters)
        heard = {s for sound in self._as_written(key) for s in (sound, *rewrites(sound, self._rules.slurs))}
        return any(sounds.can_spell(letters, sound, self._rules.by_ear) for sound in heard)

    def _blur(self, key: str) -> tuple[str, ...]:
        return tuple(map(sounds.blurred, self.pronunciations(key))) or (key,)

    def alike(self, one: str, other: str) -> bool:
        for ours in self._blurred(one):
            for theirs in self._blurred(other):
                shorter = min(len(ours), len(theirs))
                if Levenshtein.distance(ours, theirs) <= (0 if shorter < 3 else 1 if shorter < 8 else 2):
                    return True
        return False
