"""Ruling 8: what a word is inflected or derived from, as far as definitions, sounds and frequencies show."""

import functools
import re
from collections.abc import Callable

from rapidfuzz.distance import Prefix

from host.words.lists import Affix, Lists, Rewrite, Rules, rewrites
from host.words.store import WordFacts

LONGEST_WORD = 45
_LONG_STEM = 6
# From this Zipf frequency on, a word without a definition is a name that people know.
_KNOWN_NAME = 3.5
# From this one on, a word is in all sorts of definitions.
_TELLING = 4.7

VOWEL_LETTERS = frozenset("aeiouyäöü")
# A stem reaches past its vowel: scream and screech share none.
_STEM = re.compile("[aeiouyäöü][^aeiouyäöü]")


class Families:
    """Every method takes a key without spaces."""

    def __init__(self, entry: Callable[[str], WordFacts], rules: Rules, lists: Lists) -> None:
        self._entry = entry
        self._rules = rules
        self._lists = lists
        self._plain_vowels = str.maketrans(rules.mutations)
        self._starts = rules.particles.union(*(prefix.forms for prefix in rules.prefixes))
        self.bases = functools.lru_cache(maxsize=5000)(self._bases)

    def headwords(self, word: str) -> set[str]:
        """The word in each spelling, and what it is plainly an inflection of."""
        entry = self._entry(word)
        lemmas = self.lemmas(word)
        if entry.classes.strip("p"):
            # "Ground" is a word of its own before it is a form of "grind".
            lemmas = [
                lemma
                for lemma in lemmas
                if lemma in entry.numbers
                or self.explains(word, lemma)
                or (entry.zipf < self._entry(lemma).zipf - 0.7 and word.startswith(lemma[:-2]))
            ]
        found = {word, *lemmas}
        return found | {spelling for other in found for spelling in self._entry(other).spellings}

    def roots(self, word: str) -> set[str]:
        """The word and all that it is inflected or derived from."""
        found: set[str] = set()
        waiting = [word]
        while waiting:
            for headword in self.headwords(waiting.pop()) - found:
                found.add(headword)
                waiting += self.bases(headword)
        return found

    def relatives(self, word: str) -> set[str]:
        """Family that is one step away, and whose own family says nothing about this word."""
        entry = self._entry(word)
        if self._lists.origins.get(word) == ():
            return set()
        # "Number" is too common to be the comparative of "numb".
        found = {
            lemma
            for lemma in self.lemmas(word)
            if not entry.classes.strip("p") or entry.zipf < self._entry(lemma).zipf + 1.2
        }
        for headword in self.headwords(word) - self._lists.origins.keys():
            found.update(
                self._entry(headword).kin, self._stripped(headword, drifts=True), self._clipped(headword)
            )
        return {other for other in found if self._lists.origins.get(other) != () or other in entry.lemmas}

    def lemmas(self, word: str) -> list[str]:
        """All that it may be an inflection of."""
        entry = self._entry(word)
        if self._lists.origins.get(word) == ():
            return []
        if entry.lemmas or entry.classes or entry.sounds or entry.abroad > entry.zipf:
            # Arbeit is filed under abarbeiten too, as what is left when the verb comes apart.
            return [lemma for lemma in entry.lemmas if lemma.find(word[:-1]) < 2]

        return [lemma for lemma in rewrites(word, self._rules.inflections) if self.is_headword(lemma)][:1]

    def share_stem(self, one: str, other: str) -> bool:
        """They start alike, and a definition ties them together: pizza and pizzeria, dentist and dental."""
        short, long = sorted((one, other), key=len)
        if short[:4] == long[:4] and self._differ_in_ending(short, long):
            return True
        stem = short[: Prefix.similarity(short, long)]
        if (
            len(stem) < max(4, min(len(short) - 2, 5), len(short) - 3)
            or not _STEM.search(stem)
            or stem in self._starts
        ):
            return False
        # A short word opens a longer one by chance, unless an affix explains it: band, bandit.
        if stem == short and (len(stem) < _LONG_STEM or long in self._lists.origins):
            return False
        ours, theirs = (set(self._entry(word).meaning.split()) for word in (one, other))
        through_third = len(stem) >= _LONG_STEM and any(word.startswith(stem) for word in ours & theirs)
        return other in ours or one in theirs or through_third

    def _differ_in_ending(self, short: str, long: str) -> bool:
        """One long stem with two learned endings: gravity, gravitate."""
        if () in map(self._lists.origins.get, (short, long)):
            return False
        endings = self._rules.learned_endings
        return self._are_about_one_thing(short, long) and any(
            long[cut:] in endings and (short[cut:] in endings or (cut > 4 and short[cut:] in ("", "e")))
            for cut in range(4, Prefix.similarity(short, long) + 1)
        )

    def _are_about_one_thing(self, one: str, other: str) -> bool:
        """Hospitality has left the hospital."""
        if not all(self._entry(word).is_common_word for word in (one, other)):
            return False
        pairs = ((one, other), (other, one))
        return bool(self.shared_meaning(one, other)) or any(
            self.explains(*p) or self.hints_at(*p) for p in pairs
        )

    def shared_meaning(self, one: str, other: str) -> set[str]:
        """The telling words that both definitions use."""
        ours, theirs = (set(self._entry(word).meaning.split()) for word in (one, other))
        return {used for used in ours & theirs if self._entry(used).zipf < _TELLING}

    def is_clipping(self, short: str, word: str) -> bool:
        """The start or end of `word`, perhaps with a pet ending, and no word for another thing: stego."""
        entry = self._entry(short)
        if (
            short in self._lists.given_names
            or short in self._rules.small_words
            or short in self._lists.origins
        ):
            return False
        stems = {short.removesuffix(ending) for ending in ("", *self._rules.pet_endings)}
        stems |= {stem[:-1] for stem in stems - {short} if stem[-2:-1] == stem[-1:]}
        is_start = any(3 < len(stem) < len(word) - 2 and word.startswith(stem) for stem in stems)
        is_end = 3 < len(short) < len(word) - 1 and word.endswith(short)
        if word in entry.synonyms and short[:3] == word[:3] and len(short) < len(word) - 1:
            return True
        if not (is_start or is_end) or len(short) >= len(word):
            return False
        if entry.meaning:
            return not entry.everyday and self.explains(short, word)
        is_name = entry.zipf >= _KNOWN_NAME - (0 if short in word else 0.5)
        return not is_name and not any(self._entry(lemma).meaning for lemma in entry.lemmas)

    def is_headword(self, word: str, classes: str = "nva") -> bool:
        return len(word) > 1 and not set(classes).isdisjoint(self._entry(word).classes)

    def explains(self, word: str, other: str) -> bool:
        """Does the definition of `word` use `other`?"""
        return other not in self._rules.small_words and other in self._entry(word).meaning.split()

    def hints_at(self, word: str, other: str) -> bool:
        """Does the definition use `other` at least within a longer word?"""
        stem = other[:-2] if len(other) > 6 else other
        return len(stem) > 3 and any(
            (used.startswith(stem) or (len(other) > 4 and used.endswith(other)))
            and word not in used
            and used[:-2] not in word
            for used in self._entry(word).meaning.split()
        )

    def restored(self, stem: str, rules: tuple[Rewrite, ...]) -> list[str]:
        """What `stem` may have been before something was joined to it."""
        stems = dict.fromkeys((stem, stem.translate(self._plain_vowels)))
        return list(dict.fromkeys(word for each in stems for word in (each, *rewrites(each, rules))))

    def _bases(self, word: str) -> tuple[str, ...]:
        if word in self._lists.origins:
            return origin if len(origin := self._lists.origins[word]) == 1 else ()
        entry = self._entry(word)
        if len(word) > LONGEST_WORD or (entry.lemmas and not entry.classes):
            return ()
        return tuple(dict.fromkeys((*entry.bases, *self._stripped(word, drifts=False))))

    def _clipped(self, word: str) -> list[str]:
        """Short forms, which the definitions give as synonyms both ways: hippo."""
        starts = (word[:end] for end in range(4, min(len(word), LONGEST_WORD) - 2))
        return [start for start in starts if self.explains(word, start) and self.explains(start, word)]

    def _stripped(self, word: str, *, drifts: bool) -> list[str]:
        """What is left without a prefix or a suffix."""
        found = []
        for prefix in self._rules.prefixes:
            for start in prefix.forms:
                if prefix.drifts == drifts and word.startswith(start):
                    found += self._shown(word, prefix, [word.removeprefix(start)])
        for suffix in self._rules.suffixes:
            for ending in suffix.forms:
                stem = word.removesuffix(ending)
                if suffix.drifts == drifts and stem != word and not VOWEL_LETTERS.isdisjoint(stem):
                    stems = [stem] if drifts else self.restored(stem, self._rules.stems)
                    found += self._shown(word, suffix, stems)
        return found

    def _shown(self, word: str, affix: Affix, candidates: list[str]) -> list[str]:
        """Those candidates that the evidence shows `word` to be made from with this affix."""
        entry = self._entry(word)
        # A rare word without a definition may be filed as a name by mistake.
        classes = entry.classes if entry.meaning or entry.sounds or entry.is_common_word else ""
        if classes and set(classes).isdisjoint(affix.makes):
            return []
        bases = [b for b in candidates if len(b) > 2 and b != word and self.is_headword(b, affix.base)]
        bases = [base for base in bases if base not in self._rules.small_words]
        # A very common word is in all sorts of definitions, its would-be base's among them.
        telling = entry.zipf < _TELLING and not affix.drifts
        if linked := [b for b in bases if self.explains(word, b) or (telling and self.explains(b, word))]:
            return linked
        # Without a word from the definition, a base must be audible, and not far rarer than what it made.
        is_cued = not set(affix.cues).isdisjoint(entry.meaning.split())
        slack = min(len(affix.forms[0]) - 0.5, 2) if affix.sure else 1.1 if is_cued else 0.5
        least = max(2.5, entry.zipf - slack)
        bases = [base for base in bases if self._entry(base).zipf >= least and self._is_heard(base, word)]
        if hinted := [base for base in bases if self.hints_at(word, base)]:
            return hinted[:1]
        is_new = not entry.meaning and entry.abroad <= entry.zipf < 3.5 and classes != "p"
        if affix.sure or is_new or is_cued:
            return sorted(bases, key=lambda base: (base[:3] not in word, -self._entry(base).zipf))[:1]
        return []

    def _is_heard(self, base: str, word: str) -> bool:
        """False if a base that is spelled in the word has lost its stressed vowel there: bus, busy."""
        ours, theirs = self._entry(base).sounds, self._entry(word).sounds
        if not (ours and theirs) or len(base) > 4 or not word.startswith(base[:-1]):
            return True
        return any(
            one.partition("ˈ")[2][:1] == other.partition("ˈ")[2][:1] for one in ours for other in theirs
        )
