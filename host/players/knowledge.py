"""What the computer knows of a deck, and the guess or the clue that it chooses by that."""

import contextlib
import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

import msgspec
import numpy as np
from tokenizers import Tokenizer

from host.cache import read_cached, write_cached
from host.decks.entries import DeckEntry
from host.embeddings.embedder import embedder
from host.embeddings.files import EMBEDDINGS, model_for
from host.errors import GamehostError
from host.games.cards import Term
from host.models.graph import Floats, cached_array
from host.paths import check_language, wordlist_dir
from host.players import associations as lists
from host.players.associations import Links, associations, is_noun, joined, key_of, ranked, written
from host.referee import judge_clue, match_guess
from host.words import language
from host.words.dialects import load_dialect
from host.words.rude import is_rude

UNRELATED = 0.45
"""The cosine of two words that have little to do with each other."""
_WORDS_AT_ONCE = 400
_OWN_WEIGHT = 2
"""Of a word's own vector, beside those of its links."""
_IN_PIECES = {"en": 0.5}
"""The trust in a dictionary word that the model has to put together from several tokens; else none."""
_USUAL = 2.5
"""The Zipf frequency below which the model has hardly met such a word."""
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
_MOST_TRIED = 40
_SHORT_LIST = 5
_LINKED = 0.25
_NOT_DUE = 0.3
"""What is left of the evidence for a term that should not have been dealt yet."""
_SPARING = 0.08
"""What the last tile of the most useful letter is worth, beside a clue's strength of up to about 1."""
_SINGLING_OUT = 0.12
_FITS_WRONG_GUESS = 0.1
_PLAINNESS = 0.15
"""At the easy level, for each step of a word's Zipf frequency."""


def unit(vector: Floats) -> Floats:
    return np.asarray(vector / max(float(np.linalg.norm(vector)), 1e-9), np.float32)


class Nearness:
    """In the embedding model, for the words that the model really knows."""

    def __init__(self, lang: str, words: Sequence[str]) -> None:
        """It is ready once `load` has run to its end."""
        self._lang, self.words, self.model = lang, words, embedder(lang)
        self._tokenizer = Tokenizer.from_file(str(EMBEDDINGS.fetch(model_for(lang)) / "tokenizer.json"))
        self._tokenizer.no_padding()
        self.places = {word: place for place, word in enumerate(words)}
        self.vectors = self.model.embed([])
        self.trust = lru_cache(maxsize=20_000)(self._trust)
        self._embedded = lru_cache(maxsize=4000)(lambda text: self.model.embed([text])[0])

    def load(self) -> Iterator[None]:
        """In pieces, so that the work can be broken off."""
        pieces = []
        for at in range(0, len(self.words), _WORDS_AT_ONCE):
            pieces.append(self.model.embed_cached(self.words[at : at + _WORDS_AT_ONCE]))
            yield
        self.vectors = np.concatenate(pieces)

    def _trust(self, text: str) -> float:
        """From 0 to 1. The model reads a word that it lacks by its spelling: Messi as a mess."""
        words = language(self._lang)

        def of(word: str) -> float:
            if word.lower() in words.rules.small_words:
                return 0
            if len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1:
                return 1
            entry = words.entry(words.key(word))
            return _IN_PIECES.get(self._lang, 0) * (entry.is_common_word and entry.zipf >= _USUAL)

        # Nor may it follow a word into a rude sense.
        return 0 if is_rude(text, self._lang) else min(map(of, text.replace("-", " ").split()), default=0)

    def of(self, texts: Sequence[str]) -> Floats:
        rows = [
            self.vectors[self.places[text]] if text in self.places else self._embedded(text) for text in texts
        ]
        return np.array(rows, np.float32).reshape(len(texts), self.vectors.shape[1])

    def centre(self, text: str, links: Links, trust: float) -> Floats:
        """Of a word and what it brings to mind; all zeros if there is nothing to go by."""
        weighted = {word: strength for word, strength in links.items() if self.trust(word)}
        weighted |= {text: _OWN_WEIGHT * trust} if trust else {}
        return unit(np.array([*weighted.values()], np.float32) @ self.of([*weighted]))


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
        found = read_cached("decks", facts, list[Links]) if rows else []
        if new := found is None:
            found = [
                joined(associations(e, self.lang), lists.hunches(e.term.text, self.lang)) for e in entries
            ]
            write_cached("decks", facts, found)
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
            links = [(near.places[w], s) for w, s in self._links[row].items() if w in near.places]
            if known := links[:_MOST_LINKS]:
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

    def _evidence(self, clues: Sequence[str]) -> Floats:
        total = np.zeros(len(self.entries), np.float32)
        for clue in clues:
            total += self.fit(clue)
        return total

    def best_guess(
        self, clues: Sequence[str], ruled_out: Collection[str] = (), due: Collection[str] = ()
    ) -> str:
        """A term of the deck, and rather one that is `due`; "" if nothing speaks for any."""
        evidence, lang = np.zeros(len(self.entries), np.float32), self.locale
        for clue in clues:
            # The root favours a term that fits every clue over one that fits a single clue very well.
            evidence += np.sqrt(np.maximum(self.fit(clue), 0))
        if due := set(due):
            evidence[[entry.term.text not in due for entry in self.entries]] *= _NOT_DUE

        def is_sayable(row: int) -> bool:
            """A family's own hoe is guessed when a clue names it, but never on a hunch."""
            text = self.entries[row].term.text
            return not is_rude(text, self.lang) or any(self.linked(clue)[row] > _LINKED for clue in clues)

        rows = np.argsort(-evidence, kind="stable")[:_MOST_TRIED]
        terms = (self.entries[row].term for row in rows if evidence[row] > 0 and is_sayable(row))
        possible = (
            term
            for term in terms
            if not any(match_guess(term.text, word, lang=lang, aliases=term.aliases) for word in ruled_out)
        )
        # A clue that was allowed is no part, form or rhyme of the term.
        words = [clue for clue in clues if language(lang).is_one_word(clue)]
        return next(
            (term.text for term in possible if all(_is_legal(term, clue, lang) for clue in words)), ""
        )

    def best_clue(
        self,
        text: str,
        letters: str,
        given: Sequence[str] = (),
        wrong: Sequence[str] = (),
        *,
        easy: bool = False,
    ) -> str:
        """A legal clue for one of the tiles in `letters`, after those `given`; "" if it knows no good one."""
        lang, words, row = self.locale, language(self.lang), self.row_of(text)
        term = Term(text, self.entries[row].term.aliases if row is not None else ())
        worth = {}
        for word, strength in self.clues_for(text).items():
            if (letter := words.initial(word)) and letter in letters:
                cost = _SPARING * self.usefulness.get(letter, 0) / letters.count(letter)
                worth[word] = strength + (_PLAINNESS * min(words.frequency(word), 5) if easy else -cost)
        usable = (
            word
            for word in sorted(worth, key=lambda word: -worth[word])[:_MOST_TRIED]
            if not is_rude(word, self.lang)
            and _is_legal(term, word, lang, words.initial(word))
            and not any(match_guess(word, said, lang=lang) for said in (*given, *wrong))
        )
        earlier = self._evidence(given)
        mistaken = [found for guess in wrong if (found := self.row_of(guess)) not in (None, row)]

        def value(word: str) -> float:
            if row is None:
                return worth[word]
            fit = self.fit(word)
            evidence = earlier + fit
            rivals = np.delete(evidence, [row, *mistaken])
            lead = float(np.clip(evidence[row] - rivals.max(initial=0), -1, 1))
            misleads = max((float(fit[each]) for each in mistaken), default=0)
            return worth[word] + _SINGLING_OUT * (1 + len(given)) * lead - _FITS_WRONG_GUESS * misleads

        return max(islice(usable, _SHORT_LIST), key=value, default="")


def _is_legal(term: Term, clue: str, lang: str, letter: str | None = None) -> bool:
    try:
        return judge_clue(term.text, clue, letter=letter, lang=lang, aliases=term.aliases).legal
    except GamehostError:
        return False
