"""Rulings 7 and 8: what a word is made of.

Letters alone prove nothing (car, pet). A cut counts when the definition names a piece, or when the pieces
keep their own sounds and stress and are known to join other words.
"""

import functools
from collections.abc import Callable, Iterable

from rapidfuzz.distance import Levenshtein

from host.words.lists import Lists
from host.words.rules import Affix, Rewrite, Rules, rewrites
from host.words.sounds import stressed_syllable, syllables, unstressed
from host.words.store import Entry

_LONGEST_WORD = 45
_ENOUGH_EVIDENCE = 4.0


class Families:
    """Every method takes a key without spaces."""

    def __init__(self, entry: Callable[[str], Entry], rules: Rules, lists: Lists) -> None:
        self._entry = entry
        self._rules = rules
        self._lists = lists
        self._plain_vowels = str.maketrans(rules.mutations)
        self.split = functools.lru_cache(maxsize=5000)(self._split)
        self.bases = functools.lru_cache(maxsize=5000)(self._bases)

    def headwords(self, word: str) -> set[str]:
        """The word in each spelling, and what it is plainly an inflection of."""
        entry = self._entry(word)
        lemmas = [
            lemma
            for lemma in self._lemmas(word)
            # "Ground" is a word of its own before it is a form of "grind".
            if not entry.classes.strip("p")
            or lemma in entry.numbers
            or entry.zipf < self._entry(lemma).zipf - 0.7
            or (self._explains(word, lemma))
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
            for lemma in self._lemmas(word)
            if not entry.classes.strip("p") or entry.zipf < self._entry(lemma).zipf + 1.2
        }
        for headword in self.headwords(word):
            found.update(self._entry(headword).kin, self._unprefixed(headword, drifts=True))
        return found

    def parts(self, word: str) -> set[str]:
        """The roots of each component, and of theirs."""
        found: set[str] = set()
        waiting = [part for root in self.roots(word) for part in self.split(root)]
        while waiting:
            for root in self.roots(waiting.pop()) - found:
                found.add(root)
                waiting += self.split(root)
        return found

    def _lemmas(self, word: str) -> Iterable[str]:
        entry = self._entry(word)
        if self._lists.origins.get(word) == ():
            return ()
        if entry.lemmas or entry.classes or entry.sounds or entry.abroad > entry.zipf:
            return entry.lemmas
        return [lemma for lemma in rewrites(word, self._rules.inflections) if self._is_headword(lemma)][:1]

    def _is_headword(self, word: str, classes: str = "nva") -> bool:
        return len(word) > 1 and not set(classes).isdisjoint(self._entry(word).classes)

    def _explains(self, word: str, other: str) -> bool:
        """Does the definition of `word` use `other`?"""
        return other not in self._rules.small_words and other in self._entry(word).meaning.split()

    def _hints_at(self, word: str, other: str) -> bool:
        """Does the definition use `other` at least within a longer word?"""
        stem = other[:-2] if len(other) > 5 else other
        return len(stem) > 3 and any(
            (used.startswith(stem) or used.endswith(other)) and word not in used and used[:-2] not in word
            for used in self._entry(word).meaning.split()
        )

    def _restored(self, stem: str, rules: tuple[Rewrite, ...]) -> list[str]:
        """What `stem` may have been before something was joined to it."""
        stems = dict.fromkeys((stem, stem.translate(self._plain_vowels)))
        return list(dict.fromkeys(word for each in stems for word in (each, *rewrites(each, rules))))

    def _bases(self, word: str) -> tuple[str, ...]:
        if word in self._lists.origins:
            return origin if len(origin := self._lists.origins[word]) == 1 else ()
        entry = self._entry(word)
        if len(word) > _LONGEST_WORD or (entry.lemmas and not entry.classes):
            return ()
        found = [*entry.bases, *self._unprefixed(word, drifts=False)]
        for suffix in self._rules.suffixes:
            for ending in suffix.forms:
                if word.endswith(ending) and len(word) - len(ending) > 1:
                    found += self._shown(
                        word, suffix, self._restored(word[: -len(ending)], self._rules.stems)
                    )
        return tuple(dict.fromkeys(found))

    def _unprefixed(self, word: str, *, drifts: bool) -> list[str]:
        return [
            base
            for prefix in self._rules.prefixes
            for start in prefix.forms
            if prefix.drifts == drifts and word.startswith(start) and len(word) - len(start) > 2
            for base in self._shown(word, prefix, [word.removeprefix(start)])
        ]

    def _shown(self, word: str, affix: Affix, candidates: list[str]) -> list[str]:
        """Those candidates that the evidence shows `word` to be made from with this affix."""
        entry = self._entry(word)
        if entry.classes and set(entry.classes).isdisjoint(affix.makes):
            return []
        bases = [base for base in candidates if base != word and self._is_headword(base, affix.base)]
        if linked := [b for b in bases if self._explains(word, b) or self._explains(b, word)]:
            return linked
        bases = [base for base in bases if len(base) > 2 and self._entry(base).zipf >= 2.5]
        if hinted := [base for base in bases if self._hints_at(word, base)]:
            return hinted[:1]
        undefined = (
            not entry.meaning
            and entry.abroad <= entry.zipf < 3.5
            and (entry.is_common_word or not entry.sounds)
        )
        if affix.sure or undefined or not set(affix.cues).isdisjoint(entry.meaning.split()):
            likely = [base for base in bases if affix.sure or self._entry(base).zipf > entry.zipf - 1]
            return sorted(likely, key=lambda base: -self._entry(base).zipf)[:1]
        return []

    def _split(self, word: str) -> tuple[str, ...]:
        """The first and the last part of a compound; the last alone if the rest is no word (cranberry)."""
        if word in self._lists.origins:
            return origin if len(origin := self._lists.origins[word]) > 1 else ()
        if len(word) > _LONGEST_WORD:
            return ()
        best: tuple[float, tuple[str, ...]] = (_ENOUGH_EVIDENCE, ())
        for cut in range(2, len(word) - 1):
            start, tail = word[:cut], word[cut:]
            if not self._can_be_part(tail) or self._is_ending(word, tail):
                continue
            head = self._head(word, start)
            if head:
                best = max(best, (self.evidence(word, start, head, tail), (head, tail)))
            elif len(tail) > 2 and cut > 2 and self._explains(word, tail) and self._entry(tail).zipf >= 3:
                best = max(best, (_ENOUGH_EVIDENCE, (tail,)))
        return best[1]

    def _can_be_part(self, piece: str) -> bool:
        entry = self._entry(piece)
        if piece in self._rules.particles:
            return True
        if piece in self._rules.small_words or not entry.is_common_word:
            return False
        return entry.zipf >= (4.2 if len(piece) < 3 else 3 if len(piece) == 3 else 2 if len(piece) < 6 else 0)

    def _is_ending(self, word: str, tail: str) -> bool:
        return not self._explains(word, tail) and any(tail in suffix.forms for suffix in self._rules.suffixes)

    def _head(self, word: str, start: str) -> str:
        """The word that a compound's first letters stand for: Huhn in Hühnerei."""
        if start in self._rules.particles:
            return start
        heads = [head for head in self._restored(start, self._rules.joints) if self._can_be_part(head)]

        def rank(head: str) -> tuple[bool, bool, float]:
            explained = any(self._explains(word, other) for other in self.headwords(head))
            return explained, head == start and self._is_headword(head, "na"), self._entry(head).zipf

        if not heads and len(start) > 6 and not self._entry(word).sounds and len(self.split(start)) > 1:
            return start
        return max(heads, key=rank, default="")

    def evidence(self, word: str, start: str, head: str, tail: str) -> float:
        entry, first, last = self._entry(word), self._entry(head), self._entry(tail)
        score = 0.0
        for part in (head, tail):
            forms = self.headwords(part)
            if any(self._explains(word, form) for form in forms):
                score += 3.5 if len(part) > 2 else 2.5
            elif any(self._hints_at(word, form) for form in forms):
                score += 1.5
            score += min(len(part) - 3, 3) * 0.5 if part not in self._rules.particles else 0.5
        joins = first.heads, max(self._entry(form).tails for form in self.headwords(tail))
        score += sum(0 if count < 2 else 1 if count < 5 else 1.5 for count in joins)
        score += 1 if min(joins) >= 2 else 0
        # Among equals, the commoner words.
        score += min(first.zipf, last.zipf) / 100
        if not entry.sounds:
            is_foreign = entry.abroad > entry.zipf and not entry.is_common_word
            return score + (0 if is_foreign else 2 if entry.meaning else 3)
        return (
            score
            + self._kept_sounds(entry.sounds, self._entry(start).sounds or first.sounds, last.sounds)
            - (entry.classes in ("", "p"))
        )

    def _kept_sounds(self, wholes: tuple[str, ...], heads: tuple[str, ...], tails: tuple[str, ...]) -> float:
        """Above zero if both parts are heard in the whole as they are alone, with a compound's stress."""

        def score(whole: str, head: str, tail: str) -> float:
            plain, start, end = unstressed(whole), unstressed(head), unstressed(tail)
            head_kept = Levenshtein.distance(plain[: len(start)], start) <= len(start) // 5
            tail_kept = Levenshtein.distance(plain[-len(end) :], end) <= len(end) // 6
            stressed_first = stressed_syllable(whole) < syllables(whole) - syllables(tail)
            stressed_twice = "ˌ" in whole or whole.count("ˈ") > 1
            return (
                (0.5 if head_kept else -1)
                + (1 if tail_kept else -1)
                + (0 if stressed_first else -1)
                + (1 if stressed_twice and tail_kept else 0)
            )

        return max(
            (score(whole, head, tail) for whole in wholes for head in heads for tail in tails), default=0
        )
