"""Rulings 7 and 8: what a word is made of.

Letters alone prove nothing (car, pet). A cut counts when the definition names a piece, or when the pieces
keep their own sounds and stress and are known to join other words.
"""

import functools
from collections.abc import Callable, Iterable

from rapidfuzz.distance import Levenshtein, Prefix

from host.words.lists import Lists
from host.words.rules import Affix, Rewrite, Rules, rewrites
from host.words.sounds import stressed_syllable, syllables, unstressed
from host.words.store import Entry

_LONGEST_WORD = 45
_ENOUGH_EVIDENCE = 4.0
_JOINS_ANYTHING = 40
_VOWELS = frozenset("aeiouyäöü")


class Families:
    """Every method takes a key without spaces."""

    def __init__(self, entry: Callable[[str], Entry], rules: Rules, lists: Lists) -> None:
        self._entry = entry
        self._rules = rules
        self._lists = lists
        self._bound = {form for prefix in rules.prefixes for form in prefix.forms} - rules.particles
        self._plain_vowels = str.maketrans(rules.mutations)
        self.split = functools.lru_cache(maxsize=5000)(self._split)
        self.bases = functools.lru_cache(maxsize=5000)(self._bases)

    def headwords(self, word: str) -> set[str]:
        """The word in each spelling, and what it is plainly an inflection of."""
        entry = self._entry(word)
        lemmas = list(self._lemmas(word))
        if entry.classes.strip("p"):
            # "Ground" is a word of its own before it is a form of "grind".
            lemmas = [
                lemma
                for lemma in lemmas
                if lemma in entry.numbers
                or self._explains(word, lemma)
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
            for lemma in self._lemmas(word)
            if not entry.classes.strip("p") or entry.zipf < self._entry(lemma).zipf + 1.2
        }
        for headword in self.headwords(word) - self._lists.origins.keys():
            found.update(
                self._entry(headword).kin, self._stripped(headword, drifts=True), self._clipped(headword)
            )
        return {other for other in found if self._lists.origins.get(other) != () or other in entry.lemmas}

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
            # Arbeit is filed under abarbeiten too, as what is left when the verb comes apart.
            return [lemma for lemma in entry.lemmas if lemma.find(word[:-1]) < 2]

        return [lemma for lemma in rewrites(word, self._rules.inflections) if self._is_headword(lemma)][:1]

    def _is_headword(self, word: str, classes: str = "nva") -> bool:
        return len(word) > 1 and not set(classes).isdisjoint(self._entry(word).classes)

    def _explains(self, word: str, other: str) -> bool:
        """Does the definition of `word` use `other`?"""
        return other not in self._rules.small_words and other in self._entry(word).meaning.split()

    def _hints_at(self, word: str, other: str) -> bool:
        """Does the definition use `other` at least within a longer word?"""
        stem = other[:-2] if len(other) > 6 else other
        return len(stem) > 3 and any(
            (used.startswith(stem) or (len(other) > 4 and used.endswith(other)))
            and word not in used
            and used[:-2] not in word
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
        return tuple(dict.fromkeys((*entry.bases, *self._stripped(word, drifts=False))))

    def _clipped(self, word: str) -> list[str]:
        """Short forms, which the definitions give as synonyms both ways: hippo."""
        starts = (word[:end] for end in range(4, min(len(word), _LONGEST_WORD) - 2))
        return [start for start in starts if self._explains(word, start) and self._explains(start, word)]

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
                if suffix.drifts == drifts and stem != word and not _VOWELS.isdisjoint(stem):
                    stems = [stem] if drifts else self._restored(stem, self._rules.stems)
                    found += self._shown(word, suffix, stems)
        return found

    def _shown(self, word: str, affix: Affix, candidates: list[str]) -> list[str]:
        """Those candidates that the evidence shows `word` to be made from with this affix."""
        entry = self._entry(word)
        # A rare word without a definition may be filed as a name by mistake.
        classes = entry.classes if entry.meaning or entry.sounds or entry.is_common_word else ""
        if classes and set(classes).isdisjoint(affix.makes):
            return []
        bases = [b for b in candidates if len(b) > 2 and b != word and self._is_headword(b, affix.base)]
        bases = [base for base in bases if base not in self._rules.small_words]
        # A very common word is in all sorts of definitions, its would-be base's among them.
        telling = entry.zipf < 4.7 and not affix.drifts
        if linked := [b for b in bases if self._explains(word, b) or (telling and self._explains(b, word))]:
            return linked
        # Without a word from the definition, a base must be audible, and not far rarer than what it made.
        is_cued = not set(affix.cues).isdisjoint(entry.meaning.split())
        slack = min(len(affix.forms[0]) - 0.5, 2) if affix.sure else 1.1 if is_cued else 0.5
        least = max(2.5, entry.zipf - slack)
        bases = [base for base in bases if self._entry(base).zipf >= least and self._is_heard(base, word)]
        if hinted := [base for base in bases if self._hints_at(word, base)]:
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

    def _split(self, word: str) -> tuple[str, ...]:
        """The first and the last part of a compound; the last alone if the rest is no word (cranberry)."""
        if word in self._lists.origins:
            return origin if len(origin := self._lists.origins[word]) > 1 else ()
        if len(word) > _LONGEST_WORD:
            return ()
        entry = self._entry(word)
        # Friendship holds no hip; the parts of what is derived or inflected are those of its base.
        shared = {stem: Prefix.similarity(word, stem) for stem in (*self.bases(word), *entry.lemmas)}
        ending = len(word) - max(
            (n for stem, n in shared.items() if n >= len(stem) - 2), default=len(word) + 3
        )
        best: tuple[float, tuple[str, ...]] = (_ENOUGH_EVIDENCE, ())
        for cut in range(2, len(word) - 1):
            start, tail = word[:cut], word[cut:]
            if not self._can_be_part(word, tail) or self._is_suffix(word, start, tail):
                continue
            if head := self._head(word, start):
                doubt = 3.5 if len(tail) < ending + 3 or self._overruns_prefix(word, cut) else 0
                best = max(best, (self._evidence(word, start, head, tail) - doubt, (head, tail)))
            elif min(cut, len(tail)) > 2 and start not in self._bound and self._explains(word, tail):
                best = max(best, (_ENOUGH_EVIDENCE, (tail,)))
        return best[1]

    def _can_be_part(self, word: str, piece: str) -> bool:
        """The shorter the piece, the better known it must be: dictionaries hold nearly any three letters."""
        entry = self._entry(piece)
        if piece in self._rules.particles:
            return True
        if piece in self._rules.small_words or not entry.is_common_word or _VOWELS.isdisjoint(piece):
            return False
        if len(piece) > 5 or (len(piece) > 2 and self._explains(word, piece)):
            return True
        if len(piece) < 3:
            return "n" in entry.classes and entry.zipf >= max(4.2, entry.abroad - 1)
        if entry.everyday or self._lists.has_term(piece):
            return entry.zipf >= 2.6 or len(piece) > 4
        return bool(entry.meaning or entry.lemmas) and entry.zipf >= {3: 4.0, 4: 3.2, 5: 2.0}[len(piece)]

    def _overruns_prefix(self, word: str, cut: int) -> bool:
        """Vergeben is ver-geben before it is anything and eben."""
        ends = (end for end in (cut - 2, cut - 1) if word[:end] in self._bound)
        return any(self._entry(word[end:]).is_common_word for end in ends)

    def _is_suffix(self, word: str, start: str, tail: str) -> bool:
        listed = any(tail in suffix.forms for suffix in self._rules.suffixes)
        return listed and start not in self._rules.particles and not self._explains(word, tail)

    def _head(self, word: str, start: str) -> str:
        """The word that a compound's first letters stand for: Huhn in Hühnerei."""
        if start in self._rules.particles:
            return start
        if start in self._bound:
            return ""

        heads = [head for head in self._restored(start, self._rules.joints) if self._can_be_part(word, head)]

        def rank(head: str) -> tuple[bool, bool, float]:
            explained = any(self._explains(word, other) for other in self.headwords(head))
            return explained, head == start and self._is_headword(head, "na"), self._entry(head).zipf

        if not heads and len(start) > 6 and not self._entry(word).sounds and len(self.split(start)) > 1:
            return start
        return max(heads, key=rank, default="")

    def _evidence(self, word: str, start: str, head: str, tail: str) -> float:
        entry, first, last = self._entry(word), self._entry(head), self._entry(tail)
        score = self._meant(word, head) + self._meant(word, tail)
        joins = first.heads, max(self._entry(form).tails for form in self.headwords(tail))
        score += sum(0 if count < 2 else 1 if count < 5 else 1.5 for count in joins)
        if joins[1] >= _JOINS_ANYTHING and len(head) > 3:
            score += 2.5
        if min(joins) >= 2:
            # Long parts that both join readily need not be heard any more (necklace).
            score += 2 if min(len(head), len(tail)) > 3 else 1
        # Among equals, headwords before inflections, and the commoner words.
        score -= (0 if first.classes else 0.6 if first.numbers else 1.2) + (
            0.3 if len(start) > len(head) else 0
        )
        score += min(first.zipf, last.zipf) / 100
        if not entry.sounds:
            is_foreign = entry.abroad > entry.zipf + 0.5 and not entry.is_common_word
            return score + (0 if is_foreign else self._rules.compounding + (2 if entry.meaning else 3))
        heard = self._kept_sounds(entry.sounds, self._entry(start).sounds or first.sounds, last.sounds)
        if heard >= 0:
            score += self._rules.compounding
        # Insect starts with no "in".
        if any(head in prefix.forms for prefix in self._rules.prefixes) and len(head) < 3:
            heard -= 1
        return score + heard - (0 if entry.is_common_word else 1)

    def _meant(self, word: str, part: str) -> float:
        """A part in the definition is the best evidence. A long part is seldom there by chance."""
        length = 0.5 if part in self._rules.particles else min(max(len(part) - 3, 0), 3) * 0.5
        forms = self.headwords(part)
        if any(self._explains(word, form) for form in forms):
            return length + (3.5 if len(part) > 2 else 2.5)
        return length + (1.5 if any(self._hints_at(word, form) for form in forms) else 0)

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
