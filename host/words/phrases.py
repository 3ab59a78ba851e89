"""Ruling 6: several words that no dictionary lists. Only a plainly free phrase is refused."""

import itertools
import re
from collections.abc import Callable

from host.words.lists import Lists
from host.words.rules import Rules, rewrites
from host.words.store import WordFacts

_LONGEST_NAME = 4


class Phrases:
    """Every method takes the words of a key."""

    def __init__(
        self,
        entry: Callable[[str], WordFacts],
        rules: Rules,
        lists: Lists,
        is_compound: Callable[[str], bool],
    ) -> None:
        self._entry = entry
        self._rules = rules
        self._lists = lists
        self._is_compound = is_compound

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
