"""Questions about single words: is it one, how does it start, what sounds like it?"""

import functools
import re
import unicodedata

from rapidfuzz.distance import Levenshtein

from host.words import sounds
from host.words.families import Families
from host.words.lists import Lists
from host.words.rules import load_rules, rewrites
from host.words.store import Progress, Store
from host.words.text import MAX_LENGTH, fold, spell_number, squash

_SMALLEST_ZIPF_OF_A_NAME = 3.0


class Language:
    """Its methods take text as people write it; a *key* is such text after `key`. Safe for threads."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.rules = load_rules(code)
        self.articles = self.rules.articles
        self.lists = Lists(code, self.fold)
        self._store = Store(code, self.rules.packages)
        self.entry = functools.lru_cache(maxsize=20_000)(self._store.entry)
        self.families = Families(self.entry, self.rules, self.lists)

    def prepare(self, progress: Progress | None = None) -> None:
        """Compile the store if it is missing. `progress` gets a line per step; by default stderr does."""
        self._store.prepare(progress)

    def fold(self, text: str) -> str:
        """Folded, with numbers spelled out. Needs no store."""
        folded = fold(text, self.rules.letters)
        if not any(map(str.isdecimal, folded)):
            return folded
        # 1,000 and 1.000 are one number.
        folded = fold(
            re.sub(r"(?<=\d)[.,](?=\d{3}(?!\d))", "", unicodedata.normalize("NFKC", text)), self.rules.letters
        )
        return fold(
            re.sub(r"\d+", lambda number: spell_number(number[0], self.code), folded), self.rules.letters
        )

    def key(self, text: str) -> str:
        """The spelling under which the store knows `text`: Kaese is found as käse."""
        return " ".join(map(self._respelled, self.fold(text).split()))

    def _respelled(self, word: str) -> str:
        if not self.rules.respellings or self.entry(word).sounds or self.entry(word).classes:
            return word
        every = functools.reduce(lambda text, rule: re.sub(*rule, text), self.rules.respellings, word)
        others = [other for other in (every, *rewrites(word, self.rules.respellings)) if other != word]
        known = (o for o in others if self.entry(o).is_common_word or self.families.split(o))
        return next(known, word)

    def initial(self, word: str) -> str:
        """Ruling 11: A to Z, or "" for a word in another script."""
        first = fold(self.fold(word)[:1]).upper()
        return first if first.isascii() else ""

    def strip_article(self, text: str) -> str:
        first, *rest = text.split(maxsplit=1) or [""]
        return (
            rest[0].strip() if rest and self.fold(first) in self.articles and fold(rest[0]) else text.strip()
        )

    def frequency(self, word: str) -> float:
        """Zipf: 3 is once in a million words, 0 unknown. Several words are rarer than the rarest of them."""
        key = self.key(word)
        apart = min((self.entry(part).zipf for part in key.split()), default=0) - key.count(" ")
        return max(self.entry(squash(key)).zipf, apart)

    def is_word(self, text: str) -> bool:
        """In the dictionary, a form of something that is, or a well-known name."""
        key = self.key(text)
        if " " in key:
            return self.is_compound(key) or bool(self.entry(key).classes)
        entry = self.entry(key)
        is_name = bool(entry.classes) and (entry.zipf >= _SMALLEST_ZIPF_OF_A_NAME or bool(entry.meaning))
        return entry.is_common_word or is_name

    def is_one_word(self, text: str) -> bool:
        """Ruling 6: names and dictionary compounds are one word, free phrases are not."""
        written = [part for part in text.split() if fold(part)]
        if len(written) < 2 and not re.search(r"\w[,;/+&]+[^\W\d]", text):
            return bool(written)
        key = self.key(text)
        words = key.split()
        return self.is_compound(key) or self._is_name(words) or self._is_number(words)

    def is_compound(self, key: str, *, familiar: bool = False) -> bool:
        """Do these words make one? `familiar` leaves out what only a large dictionary knows."""
        singulars = (key, *self._numbers(key), *rewrites(key, self.rules.inflections))
        if any(form in self.lists.compounds for form in singulars):
            return True
        words = key.split()
        if self.entry(squash(key)).is_common_word and not self.rules.small_words.issuperset(words):
            return words[0] not in self.articles
        entries = [self.entry(form) for form in singulars if " " in form]
        return not familiar and any(set(entry.classes) & set("np") for entry in entries)

    def _is_name(self, words: list[str]) -> bool:
        def named(word: str) -> bool:
            entry = self.entry(word)
            return not entry.is_common_word or ("p" in entry.classes and not entry.everyday)

        if not 2 <= len(words) <= 3 or self.rules.small_words.intersection(words):
            return False
        first, *middle, last = words
        given = self.lists.given_names
        if not all(word in given or named(word) for word in middle):
            return False
        if first in given:
            return named(last) or last in given or "p" in self.entry(last).classes
        if first in self.rules.name_openers:
            return named(last) or last in given
        return named(first) and (named(last) or last in self.rules.name_closers)

    def _is_number(self, words: list[str]) -> bool:
        return len(words) == 2 and any(squash(self.fold(str(n))) == "".join(words) for n in range(21, 100))

    def _numbers(self, key: str) -> list[str]:
        """The plurals of a singular, or the singular of a plural."""
        entry = self.entry(key)
        start, _, last = key.rpartition(" ")
        if entry.numbers or (entry.is_common_word and not start and "n" not in entry.classes):
            return list(entry.numbers)
        if start:
            return [f"{start} {form}" for form in self._numbers(last)]
        parts = self.families.split(key)
        if parts and key.endswith(parts[-1]):
            return [key.removesuffix(parts[-1]) + form for form in self._numbers(parts[-1])]
        return (
            []
            if entry.lemmas
            else [f for f in rewrites(key, self.rules.plurals)[:1] if not self.entry(f).is_common_word]
        )

    def spoken_forms(self, text: str) -> tuple[str, ...]:
        """The key of `text`, then its singular or plurals and its regional spellings."""
        key = self.key(text)
        words = key.split()
        keys = [key, *self.entry(key).spellings]
        if len(words) > 1:
            for at, word in enumerate(words):
                keys += [
                    " ".join([*words[:at], other, *words[at + 1 :]]) for other in self.entry(word).spellings
                ]
            keys += [squash(key)] if self.entry(squash(key)).is_common_word else []
        forms = [*keys, *(form for spelling in keys for form in self._numbers(spelling))]
        return tuple(dict.fromkeys(form for form in forms if form))

    def has_pronunciation(self, text: str) -> bool:
        """From the dictionary, if need be part by part, and not by rule."""
        words = self.key(text).split()
        return bool(words) and all(map(self._listed_sounds, words))

    def pronunciations(self, text: str) -> tuple[str, ...]:
        """As `host.words.sounds` writes them, the usual one first. Unknown words get one by rule."""
        key = self.key(text[:MAX_LENGTH])
        if " " in key and (whole := self.entry(key).sounds or self.entry(squash(key)).sounds):
            return whole
        each = [
            self._listed_sounds(word) or (sounds.read_aloud(word, self.rules.readings),)
            for word in key.split()
        ]
        if not each or not all(variants[0] for variants in each):
            return ()
        return tuple(sounds.joined([*(variants[0] for variants in each[:-1]), last]) for last in each[-1])

    def _listed_sounds(self, word: str) -> tuple[str, ...]:
        entry = self.entry(word)
        if entry.sounds:
            return entry.sounds
        # Piece by piece: a listed start or end of the word, and a listed or short rest.
        parts = self.families.split(word)
        if parts and word.endswith(parts[-1]):
            head = word.removesuffix(parts[-1])
            heads = self._listed_sounds(head) or (sounds.read_aloud(head, self.rules.readings),)
            return tuple(sounds.joined([heads[0], tail]) for tail in self._listed_sounds(parts[-1]))
        for base in (*entry.lemmas, *self.families.bases(word)):
            stem = base if word.startswith(base) else base[:-1]
            if len(base) < len(word) and word.startswith(stem) and (known := self.entry(base).sounds):
                return (self._with_ending(known[0], base, stem, word),)
        return ()

    def _with_ending(self, sound: str, base: str, stem: str, word: str) -> str:
        ruled_base, ruled = (
            sounds.unstressed(sounds.read_aloud(w, self.rules.readings)) for w in (base, word)
        )
        return sound + ruled[len(ruled_base) :]

    def same_sounds(self, one: str, other: str) -> bool:
        """Homophones. A variant with the stress elsewhere is another word: desert is not dessert."""
        ours, theirs = (self._usual_sounds(text) for text in (one, other))
        return not ours.isdisjoint(theirs)

    def _usual_sounds(self, text: str) -> set[str]:
        variants = self.pronunciations(text)
        usual = [s for s in variants if sounds.stressed_syllable(s) == sounds.stressed_syllable(variants[0])]
        return {sound.replace("ˌ", "") for sound in usual}

    def rhymes(self, text: str) -> set[str]:
        """Ruling 9: two words rhyme if these overlap."""
        variants = list(self.pronunciations(text))
        parts = self.families.split(self.key(text))
        if parts:
            # Dictionaries often leave the stress on a compound's last part unmarked.
            tails = self.entry(parts[-1]).sounds
            variants += [
                t for t in tails for s in variants if sounds.unstressed(s).endswith(sounds.unstressed(t))
            ]
        endings = {sounds.rhyme(sound) for sound in variants} - {""}
        return endings | {
            merged for ending in endings for merged in rewrites(ending, self.rules.rhyme_merges)
        }

    def sounds_alike(self, one: str, other: str) -> bool:
        """Easily taken for each other when heard."""
        if squash(self.fold(one)) == squash(self.fold(other)):
            return True
        for ours in map(sounds.blurred, self.pronunciations(one)):
            for theirs in map(sounds.blurred, self.pronunciations(other)):
                shorter = min(len(ours), len(theirs))
                if Levenshtein.distance(ours, theirs) <= (0 if shorter < 3 else 1 if shorter < 8 else 2):
                    return True
        return False

    def spelling_for(self, word: str, letter: str) -> str | None:
        """Ruling 11: of words that sound alike, the spelling that fits the marked tile."""
        letter = self.initial(letter)
        if letter and self.initial(word) == letter:
            return word
        alike = [other for sound in self.pronunciations(word) for other in self._store.sounding(sound)]
        fitting = [
            other
            for other in (*self.entry(self.key(word)).spellings, *alike)
            if letter
            and self.initial(other) == letter
            and self.is_word(other)
            and self.same_sounds(word, other)
        ]
        return max(
            fitting, key=lambda other: (self.entry(other).is_common_word, self.frequency(other)), default=None
        )
