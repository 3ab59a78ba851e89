"""What the computer knows of a deck: how well each word goes with each term."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from host.decks.entries import DeckEntry
from host.players.associations import associations, key_of, written
from host.words import language

Floats = NDArray[np.float32]
Embed = Callable[[Sequence[str]], Floats]

_FADING = 0.2
"""An association's strength is 1 / (1 + this * its place in the list)."""
_BACKWARDS = 0.55
"""The strength of a link that is listed only the other way round."""
_SHARED, _NEAR_TERM, _NEAR_ALL, _NEAR_ONE = 0.2, 0.8, 1.6, 0.5
"""Beside a listed link: shared associations, and nearness to the term, all its associations, and any one."""
_UNRELATED = 0.45
"""The cosine of two words that have little to do with each other."""
_PIECE = 400
_MODEL_TRUST = {"de": 0.25}
"""The German model puts words together that only look alike, so the lists of related terms come before it."""
_SECOND_HAND = 0.35
"""The strength of the best word from those lists."""


def strength(place: int) -> float:
    return 1 / (1 + _FADING * place)


class Knowledge:
    """It works from the lists alone until `learn_meanings` is done."""

    def __init__(self, lang: str, entries: Sequence[DeckEntry]) -> None:
        self.lang, self.entries = lang, entries
        self._keys = [key_of(entry.term.text, lang) for entry in entries]
        listed = written(lang)
        self.words = list(dict.fromkeys(word for words in listed.values() for word in words))
        """All that it may give as a clue, beside a term's own associations."""
        self._word_keys = {word: key_of(word, lang) for word in self.words}
        initials = Counter(key[:1].upper() for key in self._word_keys.values())
        self.usefulness = {letter: count / max(initials.values()) for letter, count in initials.items()}
        """Of each initial, up to 1."""
        self._lists = [associations(entry.term.text, lang) for entry in entries]
        self._rows = {key: row for row, key in enumerate(self._keys)}
        self._listing: dict[str, dict[int, float]] = defaultdict(dict)
        for row, words in enumerate(self._lists):
            for place, word in enumerate(words):
                self._listing[self._key(word)].setdefault(row, strength(place))
        self._meanings: _Meanings | None = None

    def _key(self, word: str) -> str:
        return self._word_keys.get(word) or key_of(word, self.lang)

    def learn_meanings(self, embed: Embed, embed_list: Embed) -> None:
        terms = [entry.term.text for entry in self.entries]
        self._meanings = _Meanings(embed, embed_list, self.words, terms, self._lists)

    def row_of(self, term: str) -> int | None:
        return self._rows.get(key_of(term, self.lang))

    def fit(self, clue: str) -> Floats:
        """For each term of the deck, how well the clue goes with it."""
        fit = self._listed_fit(clue)
        return np.asarray(fit + self._meanings.fit(clue) if self._meanings else fit, np.float32)

    def _listed_fit(self, clue: str) -> Floats:
        words = language(self.lang)
        key = words.key(words.strip_article(clue))
        links, shared = (np.zeros(len(self.entries), np.float32) for _ in range(2))
        for form in dict.fromkeys((key, *words.entry(key).lemmas, *words.numbers(key))):
            share = 1 if form == key else 0.8
            for row, weight in self._listing.get(form, {}).items():
                links[row] = max(links[row], share * weight)
        own = written(self.lang).get(key, ())
        for place, word in enumerate(own):
            if (named := self._rows.get(self._key(word))) is not None:
                links[named] += _BACKWARDS * strength(place) * (1 - links[named] / 2)
            for row, weight in self._listing.get(self._key(word), {}).items():
                shared[row] += weight * strength(place)
        return np.asarray(links + _SHARED * np.minimum(shared, 1), np.float32)

    def _second_hand(self, term: str) -> dict[str, float]:
        """The terms that are linked with this one, and their associations, weighted up to 1."""
        fit, own_row = self._listed_fit(term), self.row_of(term)
        votes: dict[str, float] = defaultdict(float)
        for row in (int(row) for row in np.flatnonzero(fit) if row != own_row):
            for place, word in enumerate((self.entries[row].term.text, *self._lists[row])):
                votes[word] += float(fit[row]) * strength(place)
        most = max(votes.values(), default=1)
        return {word: vote / most for word, vote in votes.items()}

    def clues_for(self, term: str) -> dict[str, float]:
        """Words that go with the term, with their strength. Some may be fouls."""
        own, key = associations(term, self.lang), key_of(term, self.lang)
        found: dict[str, float] = defaultdict(float)
        for place, word in enumerate(own):
            found[word] += strength(place)
        for row, weight in self._listing.get(key, {}).items():
            found[self.entries[row].term.text] += _BACKWARDS / 2 * weight
        trust = _MODEL_TRUST.get(self.lang, 1) if own else 1
        if trust < 1:
            for word, weight in self._second_hand(term).items():
                found[word] = max(found[word], _SECOND_HAND * (1 + weight) / 2)
        if self._meanings:
            for word, near in zip(self.words, self._meanings.nearness(term, own), strict=True):
                if near > _UNRELATED or word in found or not own:
                    found[word] += trust * max(float(near) - _UNRELATED / 2, 0) / 2
        return found


class _Meanings:
    def __init__(
        self,
        embed: Embed,
        embed_list: Embed,
        words: list[str],
        terms: list[str],
        lists: list[tuple[str, ...]],
    ) -> None:
        self._embed, self._clue_words = embed, len(words)
        texts = list(dict.fromkeys((*words, *terms, *(word for listed in lists for word in listed))))
        self._places = {text: place for place, text in enumerate(texts)}
        # In pieces, so that the work can be broken off, and another deck repeats little of it.
        pieces = [embed_list(texts[at : at + _PIECE]) for at in range(0, len(texts), _PIECE)]
        self._vectors = np.concatenate(pieces)
        self._terms = np.array([self._places[term] for term in terms])
        self._linked = np.zeros((len(terms), max(1, *map(len, lists))), np.intp)
        self._weights = np.zeros(self._linked.shape, np.float32)
        for row, listed in enumerate(lists):
            self._linked[row, : len(listed)] = [self._places[word] for word in listed]
            self._weights[row, : len(listed)] = [strength(place) for place in range(len(listed))]
        self._centres = np.stack([self._centre(*each) for each in zip(terms, lists, strict=True)])

    def _vector(self, text: str) -> Floats:
        place = self._places.get(text)
        return np.asarray(self._embed([text])[0] if place is None else self._vectors[place])

    def _centre(self, term: str, listed: Sequence[str]) -> Floats:
        centre = 2 * self._vector(term)
        for place, word in enumerate(listed):
            centre += strength(place) * self._vector(word)
        return np.asarray(centre / np.linalg.norm(centre), np.float32)

    def fit(self, clue: str) -> Floats:
        vector = self._vector(clue)
        near = self._vectors @ vector
        close = np.maximum(near - _UNRELATED, 0) / (1 - _UNRELATED)
        one = (close[self._linked] * self._weights).max(axis=1)
        fit = _NEAR_TERM * near[self._terms] + _NEAR_ALL * (self._centres @ vector) + _NEAR_ONE * one
        return np.asarray(fit, np.float32)

    def nearness(self, term: str, listed: Sequence[str]) -> Floats:
        """Of each word that may be a clue."""
        return self._vectors[: self._clue_words] @ ((self._vector(term) + self._centre(term, listed)) / 2)
