"""What the computer knows of a deck: how well each word goes with each term."""

import contextlib
import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import msgspec
import numpy as np

from host.decks.entries import DeckEntry
from host.errors import GamehostError
from host.games.cards import Term
from host.models.arrays import cached_array
from host.paths import check_language, wordlist_dir
from host.players import associations as lists
from host.players.associations import Links, associations, joined, key_of, ranked, written
from host.players.definitions import is_noun
from host.players.nearness import UNRELATED, Floats, Nearness, unit
from host.players.notes import read_note, write_note
from host.words import language
from host.words.dialects import load_dialect

PIECE = 200
"""A family's terms are studied, and kept on disk, so many at a time."""
_MOST_LINKS = 12
_BACKWARDS = 0.62
"""The strength of a link that is listed only the other way round."""
_RECALLED, _LOOKED_UP = 0.9, 0.7
"""Of a link from the clue's own list, and from its definition."""
_SHARED, _NEAR_TERM, _NEAR_ALL, _NEAR_ONE = 0.1, 0.6, 1.2, 0.55
"""Beside a listed link: shared associations, and nearness to the term, all its associations, and any one."""
_SHARED_BY_OWN = 1.1
_LINKS_IN_CLUE = 0.3
"""How far those links draw the clue's vector towards them."""
_MODEL_TRUST = defaultdict(lambda: 0.3, en=1.0)
"""The model of the other languages puts words together that only look alike."""
_POINTING, _LISTED_BY, _SECOND_HAND = 0.25, 0.2, 0.3
"""As a clue: the strength of a word and of a term whose list names the term, and of a word at second hand."""
_FEW_VOTES, _CLOSE = 0.1, 0.47
_NO_IDEA = defaultdict(lambda: 0.55, en=0.85)
"""With the model, the best fit of a word that means nothing to it."""
_ALIKE = 3
"""The model takes words that start with so many equal letters for related."""


@cache
def _stamp(lang: str) -> bytes:
    """Of all that a term's associations depend on."""
    files = (
        *(wordlist_dir(lang) / name for name in lists.LISTS),
        *sorted(Path(__file__).parent.glob("*.py")),
    )
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).digest()


class Knowledge:
    """It plays at once from the lists of the built-in deck, and better with each step of `study`."""

    def __init__(self, locale: str, built_in: Sequence[DeckEntry], own: Sequence[DeckEntry] = ()) -> None:
        self.locale, self.lang = locale, check_language(locale)
        lang, listed = self.lang, written(self.lang)
        self._deck_terms = {card: term for term, card in load_dialect(locale).cards.items()}
        by_key = {self._term_key(entry.term.text): entry for entry in built_in}
        self._links = [ranked(listed.get(key, ())) for key in by_key]
        self._built_in = [self._deck_terms.get(entry.term.text, entry.term.text) for entry in built_in]
        family = {self._term_key(entry.term.text): entry for entry in own}
        by_key |= family
        self.entries = list(by_key.values())
        self._rows = {key: row for row, key in enumerate(by_key)}
        self._starts = np.array([key[:_ALIKE] for key in by_key])
        self._links += [{}] * (len(by_key) - len(built_in))
        self._own = [self._rows[key] for key in family]
        # Little is listed for a family's terms, so what they share with the clue counts for more.
        self._sharing = np.where(np.arange(len(by_key)) < len(built_in), _SHARED, _SHARED_BY_OWN)
        self.words = list(dict.fromkeys(word for words in listed.values() for word in words))
        """All that it may give as a clue, beside a term's own associations."""
        self._plain = frozenset(self.words)
        self._key = lru_cache(maxsize=None)(lambda word: key_of(word, lang))
        initials = Counter(self._key(word)[:1].upper() for word in self.words)
        self.usefulness = {letter: count / max(initials.values()) for letter, count in initials.items()}
        """Of each initial, up to 1."""
        # Lists, which a move may read while the study adds to them.
        self._listing: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for row, links in enumerate(self._links):
            self._list(row, links)
        self._near: Nearness | None = None
        self._study_links(self._own[:PIECE])

    def _term_key(self, term: str) -> str:
        """The lists know an American card's truck as a lorry."""
        return key_of(self._deck_terms.get(term, term), self.lang)

    def _list(self, row: int, links: Links) -> None:
        self._links[row] = links
        for word, strength in links.items():
            self._listing[self._key(word)].append((row, strength))

    def study(self, *, model: bool) -> Iterator[bool]:
        """Yields between short steps: whether the last had to work out terms of a family's."""
        with contextlib.suppress(GamehostError):
            if model:
                near = Nearness(self.lang, list(dict.fromkeys((*self.words, *self._built_in))))
                for _ in near.load():
                    yield False
                self._start_vectors(near)
        for at in range(0, len(self._own), PIECE):
            rows = self._own[at : at + PIECE]
            new = bool(at) and self._study_links(rows)
            yield (self._study_vectors(self._near, rows) if self._near else False) or new

    def _study_links(self, rows: list[int]) -> bool:
        entries = [self.entries[row] for row in rows]
        facts = _stamp(self.lang) + msgspec.json.encode([(e.term.text, e.meaning, e.clues) for e in entries])
        found = read_note(facts, list[Links]) if rows else []
        if new := found is None:
            found = [
                joined(associations(e, self.lang), lists.hunches(e.term.text, self.lang)) for e in entries
            ]
            write_note(facts, found)
        for row, links in zip(rows, found or (), strict=True):
            self._list(row, links)
        return new

    def _start_vectors(self, near: Nearness) -> None:
        self._terms, self._centres = np.zeros((2, len(self.entries), near.vectors.shape[1]), np.float32)
        self._linked = np.zeros((len(self.entries), _MOST_LINKS), np.intp)
        self._weights = np.zeros(self._linked.shape, np.float32)
        rows = slice(len(self._built_in))
        self._point(near, range(rows.stop))
        self._terms[rows] = near.of(self._built_in)
        centres = 2 * self._terms[rows]
        for place in range(_MOST_LINKS):
            centres += self._weights[rows, place, None] * near.vectors[self._linked[rows, place]]
        self._centres[rows] = centres / np.linalg.norm(centres, axis=1, keepdims=True)
        self._near = near

    def _point(self, near: Nearness, rows: Sequence[int]) -> None:
        """Note where the vectors of each term's associations lie."""
        for row in rows:
            known = [(near.places[w], s) for w, s in self._links[row].items() if w in near.places][
                :_MOST_LINKS
            ]
            if known:
                self._linked[row, : len(known)], self._weights[row, : len(known)] = zip(*known, strict=True)

    def _study_vectors(self, near: Nearness, rows: list[int]) -> bool:
        terms = [(self.entries[row].term.text, self._links[row]) for row in rows]
        new = False

        def compute() -> Floats:
            nonlocal new
            new = True
            return np.array([self._vectors(near, text, links) for text, links in terms])

        vectors = cached_array("meanings", [near.model.name, _stamp(self.lang).hex(), repr(terms)], compute)
        self._terms[rows], self._centres[rows] = vectors[:, 0], vectors[:, 1]
        self._point(near, rows)
        return new

    @staticmethod
    def _vectors(near: Nearness, term: str, links: Links) -> tuple[Floats, Floats]:
        """The term's own, and that of all that goes with it."""
        trust = 1 if term in near.places else near.trust(term)
        centre = near.centre(term, dict(list(links.items())[:_MOST_LINKS]), trust)
        return unit(trust * near.of([term])[0] + (1 - trust) * centre) if trust else centre, centre

    def row_of(self, term: str) -> int | None:
        return self._rows.get(self._term_key(term))

    def _named(self, word: str) -> int | None:
        """The term that this word is, in either number."""
        key = self._key(word)
        forms = [key] if key in self._rows else language(self.lang).entry(key).numbers
        return next((self._rows[form] for form in forms if form in self._rows), None)

    def _brought_to_mind(self, clue: str) -> Links:
        if found := lists.recalled(clue, self.lang):
            return lists.scaled(found, _RECALLED)
        listed = key_of(clue, self.lang) in written(self.lang)
        return {} if listed else lists.scaled(lists.looked_up(clue, self.lang), _LOOKED_UP)

    def fit(self, clue: str) -> Floats:
        """For each term of the deck, how well the clue goes with it."""
        brought = self._brought_to_mind(clue)
        fit, near = self._listed_fit(clue, brought), self._near
        if near is None:
            return fit
        clue = language(self.lang).strip_article(clue)
        trust = 1 if clue in near.places else near.trust(clue)
        vector = near.centre(clue, lists.scaled(brought, _LINKS_IN_CLUE), trust)
        close = np.maximum(near.vectors @ vector - UNRELATED, 0) / (1 - UNRELATED)
        one = (close[self._linked] * self._weights).max(axis=1)
        nearness = (
            _NEAR_TERM * (self._terms @ vector) + _NEAR_ALL * (self._centres @ vector) + _NEAR_ONE * one
        )
        nearness[(self._starts == self._key(clue)[:_ALIKE]) & (fit <= _SHARED)] = 0
        total = fit + _MODEL_TRUST[self.lang] * nearness
        return np.asarray(total if total.max() > _NO_IDEA[self.lang] else fit * (fit > _SHARED), np.float32)

    def linked(self, clue: str) -> Floats:
        """The fit by the lists alone."""
        return self._listed_fit(clue, self._brought_to_mind(clue))

    def _listed_fit(self, clue: str, brought: Links) -> Floats:
        words = language(self.lang)
        key = words.key(words.strip_article(clue))
        links, shared = np.zeros((2, len(self.entries)), np.float32)
        for form in dict.fromkeys((key, *words.entry(key).lemmas, *words.numbers(key))):
            share = 1 if form == key else 0.8
            for row, weight in self._listing.get(form, ()):
                links[row] = max(links[row], share * weight)
        own = ranked(written(self.lang).get(key, ()))
        for word, strength in joined(lists.scaled(own, _BACKWARDS), brought).items():
            if (named := self._named(word)) is not None:
                links[named] += strength * (1 - links[named] / 2)
        rows = np.flatnonzero(links[: len(self._built_in)]) if self._own else ()
        listers = {self.entries[row].term.text: float(links[row]) for row in rows}
        for word, strength in joined(own, brought, listers).items():
            for row, weight in self._listing.get(self._key(word), ()):
                shared[row] += weight * strength
        return np.asarray(links + self._sharing * np.minimum(shared, 1), np.float32)

    def _second_hand(self, term: str, links: Links) -> Links:
        """What the terms that are linked with this one bring to mind in their turn, weighted up to 1."""
        fit, own_row = self._listed_fit(term, links), self.row_of(term)
        votes: Links = defaultdict(float)
        for row in (int(row) for row in np.flatnonzero(fit) if row != own_row):
            for word, strength in {self.entries[row].term.text: 1.0, **self._links[row]}.items():
                votes[word] += float(fit[row]) * strength
        return lists.scaled(votes, 1 / max((*votes.values(), 1)))

    def clues_for(self, term: str) -> Links:
        """Words that go with the term, with their strength. Some may be fouls."""
        lang, key, row = self.lang, self._term_key(term), self.row_of(term)
        entry = DeckEntry(Term(term)) if row is None else self.entries[row]
        own = associations(entry, lang)
        pointing = ranked(lists.pointing_at(lang).get(key, ()), _POINTING)
        # Of a definition's other words, most make sense only within it.
        plain = {w: s for w, s in own.items() if w in self._plain or w in entry.clues or is_noun(w, lang)}
        found = defaultdict(float, joined(plain, pointing))
        for other, weight in self._listing.get(key, ()):
            found[self.entries[other].term.text] += _LISTED_BY * weight
        if near := self._near:
            itself, centre = self._vectors(near, term, own)
            trust, cosines = _MODEL_TRUST[lang], near.vectors @ (itself + centre) / 2
            # A word at second hand needs the lists and the model to agree, for each alone is often wrong.
            for word, votes in self._second_hand(term, own).items() if near.trust(term) else ():
                agreed = votes > _FEW_VOTES and near.trust(word) and near.of([word])[0] @ itself > _CLOSE
                if agreed and word not in found and self._key(word)[:_ALIKE] != key[:_ALIKE]:
                    found[word] = _SECOND_HAND * votes
            for word in found.keys() & near.places.keys():
                found[word] += trust * max(float(cosines[near.places[word]]) - UNRELATED / 2, 0) / 2
        return found
