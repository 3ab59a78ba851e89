"""The everyday words from which a clue or a guess is chosen, and what speaks for each before it is heard."""

import threading
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from host.engines.choices import Choices, Keys, letters_of
from host.listening.phrases import tuning
from host.listening.phrases.tuning import Evidence
from host.words import language
from host.words.rude import is_rude
from host.words.store import WordFacts

_MOST_COMMON = 36_000
_WELL_KNOWN_NAME = 3.5
"""In Zipf frequency."""


def word_evidence(word: str, lang: str) -> Evidence:
    """What holds whatever the term is."""
    words = language(lang)
    key = words.key(word)
    facts, frequency = words.entry(key), words.frequency(word)
    listed = (
        facts.is_common_word or (words.is_word(word) and " " in key) or len(words.compounds.split(key)) > 1
    )
    return _evidence(frequency, facts, listed)


def _evidence(frequency: float, facts: WordFacts, listed: bool) -> Evidence:
    return Evidence(
        word=1,
        common=max(frequency - 4, 0),
        very_common=max(frequency - 5, 0),
        rare=min(max(3.5 - frequency, 0), 1.5),
        unlisted=not listed,
        inflected=listed and not facts.classes.strip("p"),
        noun="n" in facts.classes,
        everyday=facts.everyday,
    )


class Lexicon:
    def __init__(self, lang: str) -> None:
        from wordfreq import top_n_list

        self._lang, words = lang, language(lang)
        found = {
            word: facts
            for word in top_n_list(lang, _MOST_COMMON)
            if len(word) > 2 and word == letters_of(word) and word.isalpha() and not is_rude(word, lang)
            if (facts := words.entry(word)).is_common_word
            or (facts.classes and facts.zipf >= _WELL_KNOWN_NAME)
        }
        self.keys = Keys(found)
        listed = [found[key] for key in self.keys.listed]
        self._evidence = np.array(
            [_evidence(each.zipf, each, each.is_common_word) for each in listed], np.float32
        )
        self._initials = np.array([words.initial(key[0]) for key in self.keys.listed])
        self._vectors: NDArray[np.float32] | None = None
        self._cosines = lru_cache(maxsize=2)(self._cosines_with)

    def load_meanings(self) -> None:
        """May download a model, and takes half a minute at first. Until then no two words are related."""
        from host.embeddings.embedder import embedder

        if self._vectors is None:
            vectors = embedder(self._lang).embed_cached(self.keys.listed)
            # What all words share would make a vague word near to every term.
            self._centre = vectors.mean(axis=0)
            vectors -= self._centre
            vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
            self._vectors = vectors

    def relatedness(self, word: str, term: str) -> float:
        place = self.keys.place(letters_of(word))
        return 0.0 if place is None or self._vectors is None else float(self._cosines(term)[place])

    def choices(self, initials: str, near: str = "") -> Choices:
        """The words with one of the `initials`, if any are given. Those `near` a term come first."""
        priors = self._priors
        if near and self._vectors is not None:
            priors = priors + tuning.WEIGHTS.related * self._cosines(near)
        if initials:
            priors = np.where(np.isin(self._initials, list(initials)), priors, -np.inf)
        return Choices(self.keys, priors / tuning.WEIGHTS.logprob)

    @cached_property
    def _priors(self) -> NDArray[np.float64]:
        return np.asarray(self._evidence @ np.array(tuning.WEIGHTS) - tuning.WEIGHTS.word)

    def _cosines_with(self, term: str) -> NDArray[np.float32]:
        from host.embeddings.embedder import embedder

        assert self._vectors is not None
        vector = embedder(self._lang).embed([term])[0] - self._centre
        # Not `@`: that wakes the BLAS threads, which then spin on every core.
        return np.asarray(np.einsum("wd,d->w", self._vectors, vector / np.linalg.norm(vector)), np.float32)


_lexicon, _BUILDING = cache(Lexicon), threading.Lock()


def lexicon(lang: str) -> Lexicon:
    with _BUILDING:
        return _lexicon(lang)
