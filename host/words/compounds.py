"""Rulings 6 and 7: which words make one, and the parts of a compound.

Letters alone prove nothing (car, pet). A cut counts when the definition names a piece, or when the pieces
keep their own sounds and stress and are known to join other words.
"""

import functools
import itertools
import re
from collections.abc import Callable

from msgspec import Struct
from rapidfuzz.distance import Levenshtein, Prefix

from host.words.families import LONGEST_WORD, VOWEL_LETTERS, Families
from host.words.lists import Lists, Rules, rewrites
from host.words.sounds import stressed_syllable, syllables, unstressed
from host.words.store import WordFacts

_ENOUGH_EVIDENCE = 4.0
# In this many compounds, a last part (-man, -house) needs little else to speak for it.
_JOINS_ANYTHING = 40
_LONGEST_NAME = 4


class Compounds:
    """Every method takes a key without spaces."""

    def __init__(
        self, entry: Callable[[str], WordFacts], rules: Rules, lists: Lists, families: Families
    ) -> None:
        self._entry = entry
        self._rules = rules
        self._lists = lists
        self._families = families
        self._bound = {form for prefix in rules.prefixes for form in prefix.forms} - rules.particles
        self.split = functools.lru_cache(maxsize=5000)(self._split)

    def parts(self, word: str) -> set[str]:
        """The roots of each component, and of theirs."""
        found: set[str] = set()
        waiting = [part for root in self._families.roots(word) for part in self.split(root)]
        while waiting:
            for root in self._families.roots(waiting.pop()) - found:
                found.add(root)
                waiting += self.split(root)
        return found

    def _split(self, word: str) -> tuple[str, ...]:
        """The first and the last part of a compound; the last alone if the rest is no word (cranberry)."""
        if word in self._lists.origins:
            return origin if len(origin := self._lists.origins[word]) > 1 else ()
        if len(word) > LONGEST_WORD:
            return ()
        entry = self._entry(word)
        # Friendship holds no hip; the parts of what is derived or inflected are those of its base.
        shared = {
            stem: Prefix.similarity(word, stem) for stem in (*self._families.bases(word), *entry.lemmas)
        }
        ending = len(word) - max(
            (n for stem, n in shared.items() if n >= len(stem) - 2), default=len(word) + 3
        )
        best: tuple[float, tuple[str, ...]] = (_ENOUGH_EVIDENCE, ())
        for cut in range(2, len(word) - 1):
            start, tail = word[:cut], word[cut:]
            if not self._can_be_part(word, tail) or self._is_suffix(word, start, tail):
                continue
            if self._is_other_class(word, tail) or not self._ends_its_headword(word, tail):
                continue
            is_ending = len(tail) < ending + 3
            if is_ending and entry.lemmas:
                continue
            if head := self._head(word, start):
                doubt = 3.5 if is_ending or self._overruns_prefix(word, cut) else 0
                best = max(best, (self._evidence(word, start, head, tail) - doubt, (head, tail)))
            elif min(cut, len(tail)) > 2 and start not in self._bound and self._families.explains(word, tail):
                best = max(best, (_ENOUGH_EVIDENCE, (tail,)))
        return best[1]

    def _can_be_part(self, word: str, piece: str) -> bool:
        """The shorter the piece, the better known it must be: dictionaries hold nearly any three letters."""
        entry = self._entry(piece)
        if piece in self._rules.particles:
            return True
        if piece in self._rules.small_words or not entry.is_common_word or VOWEL_LETTERS.isdisjoint(piece):
            return False
        if len(piece) > 5 or (len(piece) > 2 and self._families.explains(word, piece)):
            return True
        if len(piece) < 3:
            return "n" in entry.classes and entry.zipf >= max(4.2, entry.abroad - 1)
        if entry.everyday or self._lists.has_term(piece):
            return entry.zipf >= 2.6 or len(piece) > 4
        return bool(entry.meaning or entry.lemmas) and entry.zipf >= {3: 4.0, 4: 3.2, 5: 2.0}[len(piece)]

    def _is_other_class(self, word: str, tail: str) -> bool:
        """An adjective's ending makes no noun of its last letters: romantisch holds no Tisch."""
        classes = set(self._entry(word).classes)
        return not self._families.explains(word, tail) and any(
            classes
            and classes <= set(suffix.makes)
            and tail.endswith(ending)
            and len(tail) - len(ending) in (1, 2)
            for suffix in self._rules.suffixes
            for ending in suffix.forms
            if suffix.sure and len(ending) > 2 and "n" not in suffix.makes
        )

    def _ends_its_headword(self, word: str, tail: str) -> bool:
        """An inflection ends in a form of its headword's last part: vereinbart holds no Bart."""
        entry = self._entry(word)
        headwords = [lemma for lemma in entry.lemmas if self._entry(lemma).classes]
        if "n" in entry.classes or not headwords:
            return True
        lasts = {part for headword in headwords for part in self.split(headword)[-1:]}
        return not lasts.isdisjoint((tail, *self._entry(tail).lemmas))

    def _overruns_prefix(self, word: str, cut: int) -> bool:
        """Vergeben is ver-geben before it is anything and eben."""
        ends = (end for end in (cut - 2, cut - 1) if word[:end] in self._bound)
        return any(self._entry(word[end:]).is_common_word for end in ends)

    def _is_suffix(self, word: str, start: str, tail: str) -> bool:
        listed = any(tail in suffix.forms for suffix in self._rules.suffixes)
        return listed and start not in self._rules.particles and not self._families.explains(word, tail)

    def _head(self, word: str, start: str) -> str:
        """The word that a compound's first letters stand for: Huhn in Hühnerei."""
        if start in self._rules.particles:
            return start
        if start in self._bound:
            return ""
        restored = self._families.restored(start, self._rules.joints)
        heads = [
            head for head in restored if self._can_be_part(word, head) and not self._is_finite_verb(head)
        ]

        def rank(head: str) -> tuple[bool, bool, float]:
            explained = any(self._families.explains(word, other) for other in self._families.headwords(head))
            return explained, head == start and self._families.is_headword(head, "na"), self._entry(head).zipf

        if not heads and len(start) > 6 and not self._entry(word).sounds and len(self.split(start)) > 1:
            return start
        return max(heads, key=rank, default="")

    def _is_finite_verb(self, piece: str) -> bool:
        """A verb joins as its stem or its participle: Tankstelle holds no "tankst"."""
        entry = self._entry(piece)
        plain = any(lemma.startswith(piece[:-1]) or piece.startswith(lemma) for lemma in entry.lemmas)
        return not (entry.classes or entry.numbers or plain)

    def _evidence(self, word: str, start: str, head: str, tail: str) -> float:
        entry, first, last = self._entry(word), self._entry(head), self._entry(tail)
        score = self._meant(word, head) + self._meant(word, tail)
        joins = first.heads, max(self._entry(form).tails for form in self._families.headwords(tail))
        score += sum(0 if count < 2 else 1 if count < 5 else 1.5 for count in joins)
        if joins[1] >= _JOINS_ANYTHING and len(head) > 3:
            score += 2.5
        if min(joins) >= 2:
            # Long parts that both join readily need not be heard any more (necklace).
            score += 2 if min(len(head), len(tail)) > 3 else 1
        # Among equals, headwords before inflections, and the commoner words.
        score -= (0 if first.classes else 0.6) + (0.3 if len(start) > len(head) else 0)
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
        forms = self._families.headwords(part)
        if any(self._families.explains(word, form) for form in forms):
            return length + (3.5 if len(part) > 2 else 2.5)
        return length + (1.5 if any(self._families.hints_at(word, form) for form in forms) else 0)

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


class Phrases(Struct):
    """Several words of a key that no dictionary lists. Only a plainly free phrase is refused."""

    _entry: Callable[[str], WordFacts]
    _rules: Rules
    _lists: Lists
    _is_compound: Callable[[str], bool]

    def is_name(self, words: list[str]) -> bool:
        """By its pattern alone: a given name with a surname, Lake Titicaca."""
        if not 2 <= len(words) <= 3 or self._rules.small_words.intersection(words):
            return False
        first, *middle, last = words
        given = self._lists.given_names
        if not all(map(self._is_proper, middle)):
            return False
        if first in given:
            return self._is_proper(last) or not set(self._entry(last).classes).isdisjoint("np")
        if first in self._rules.name_openers:
            return self._is_proper(last)
        return self._is_proper(first) and (self._is_proper(last) or last in self._rules.name_closers)

    def could_be_one(self, words: list[str]) -> bool:
        """Built as names and compounds are: it ends in a noun, and what comes before says which kind."""
        if len(words) > _LONGEST_NAME + 1 or len(set(words)) < len(words) or min(map(len, words)) < 2:
            return False
        first, *middle, last = words
        small = self._rules.small_words
        if first in small or last in small or not self._rules.vague_words.isdisjoint(words):
            return False
        named = any(map(self._is_proper, set(words) - small))
        if joiner := " ".join(word for word in middle if word in small):
            if joiner in self._rules.articles and "v" not in self._entry(first).classes:
                named |= self._is_plain_noun(last) and not self._entry(first).lemmas
            if named and joiner in self._rules.name_joiners:
                return self._can_open(first)
            return joiner in self._rules.noun_joiners and all(map(self._is_plain_noun, (first, last)))
        if self._is_proper(last) and len(words) <= _LONGEST_NAME:
            return self._can_open(first)
        if not middle and (first in self._rules.name_openers or first in self._lists.given_names):
            return self._is_noun(last) or self._describes(last)
        if not self._is_noun(last) or self._describes(last):
            return False
        if not all(self._can_open(word) and not self._describes(word) for word in words[:-1]):
            return self._is_compound(" ".join(words[:-1])) and bool(middle)
        pairs = map(" ".join, itertools.pairwise(words))
        return not middle or (len(words) <= _LONGEST_NAME and (named or any(map(self._is_compound, pairs))))

    def is_strung_together(self, words: list[str]) -> bool:
        """A free phrase with hyphens for its spaces: big-white-thing, but not blue-eyed."""
        if self._entry(" ".join(words)).classes or self.could_be_one(words):
            return False
        is_sentence = len(words) > 2 and not self._rules.small_words.isdisjoint(words)
        described = self._describes(words[0]) and self._is_plain_noun(words[-1])
        return is_sentence or described or words[-1] in self._rules.vague_words

    def _is_proper(self, word: str) -> bool:
        entry = self._entry(word)
        is_rare_name = "p" in entry.classes and not entry.everyday and not self._describes(word)
        return word in self._lists.given_names or not entry.is_common_word or is_rare_name

    def _is_noun(self, word: str) -> bool:
        entry = self._entry(word)
        if set(entry.classes) & set("np") or entry.numbers or word.endswith(self._rules.gerund):
            return True
        singulars = () if entry.lemmas else rewrites(word, self._rules.inflections)
        return any("n" in self._entry(singular).classes for singular in singulars)

    def _is_plain_noun(self, word: str) -> bool:
        return self._is_noun(word) and not self._describes(word) and self._can_open(word)

    def _describes(self, word: str) -> bool:
        """An adjective that says what a thing is like (big, fluffy), and not what kind it is (solar)."""
        forms = (word, *rewrites(word, self._rules.adjective_endings))
        if not self._rules.describing.isdisjoint(forms) or not self._rules.plain_adjectives.isdisjoint(forms):
            return True
        ending = [form for form in forms if re.search(self._rules.describing_ending, form)]
        return any(self._entry(form).classes in ("a", "r", "ar", "av") for form in ending)

    def _can_open(self, word: str) -> bool:
        """No adverb, and no verb but as a participle."""
        entry = self._entry(word)
        if re.search(self._rules.participle, word):
            return True
        if not self._rules.plain_verbs.isdisjoint((word, *entry.lemmas)):
            return False
        if entry.numbers or set(entry.classes) & set("nap") or not entry.is_common_word:
            return True
        return any(set(self._entry(lemma).classes) & set("na") for lemma in entry.lemmas)
