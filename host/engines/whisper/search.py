"""A best-first search for the likeliest of many texts, in every way that Whisper might write them."""

import heapq
import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.engines.choices import Choices, Chosen, Effort, Keys
from host.engines.whisper.decoder import Tokens, Tree
from host.engines.whisper.tokens import Vocabulary

_LONGEST_TOKEN = 14
"""In letters."""
_AT_ONCE = 12
"""Partial texts in one pass of the decoder. A pass costs as much as eight of them."""
_MOST_BRANCHES = 30


class _Partial(NamedTuple):
    cost: float
    """Minus the best score, prior included, that it can still lead to."""
    path: Tokens
    letters: str
    logprob: float


class _Branches(NamedTuple):
    tokens: NDArray[np.intp]
    places: NDArray[np.intp]
    """For each token, that of the whole text after it, in `letters`."""
    letters: list[str]
    spans: NDArray[np.intp]
    """Where the keys begin and end that each text still leads to, in one row."""


@lru_cache(maxsize=4096)
def _branches(vocabulary: Vocabulary, keys: Keys, letters: str) -> _Branches:
    rests = {key[len(letters) :][:_LONGEST_TOKEN] for key in keys.listed[slice(*keys.span(letters))]}
    pieces = sorted(
        {rest[:end] for rest in rests for end in range(1, len(rest) + 1)} & vocabulary.spelling.keys()
    )
    ways = [vocabulary.spelling[piece] for piece in pieces]
    texts = [letters + piece for piece in pieces]
    return _Branches(
        np.array([token for tokens in ways for token in tokens], np.intp),
        np.repeat(np.arange(len(ways)), list(map(len, ways))) if ways else np.zeros(0, np.intp),
        texts,
        np.array([edge for text in texts for edge in keys.span(text)], np.intp),
    )


class Search:
    def __init__(
        self, tree: Tree, vocabulary: Vocabulary, choices: Choices, effort: Effort, whole: bool
    ) -> None:
        """With `whole`, the transcript must end with the choice. Otherwise another word may follow."""
        self._tree, self._vocabulary, self._effort, self._whole = tree, vocabulary, effort, whole
        self._keys, self._priors = choices.keys, np.append(choices.priors, -np.inf)
        self._open: list[_Partial] = []
        self._found: dict[str, list[tuple[float, Tokens]]] = {}
        self._floor = effort.floor

    def run(self, start: Tokens, logprob: float) -> list[Chosen]:
        self._push(start, "", logprob, self._priors.max())
        steps = self._effort.steps
        while batch := self._likeliest(steps):
            steps -= len(batch)
            self._tree.extend(each.path for each in batch)
            for partial in batch:
                self._expand(partial)
        return [
            Chosen(
                key,
                self._vocabulary.spell(max(ways)[1]).strip(),
                float(np.logaddexp.reduce([w for w, _ in ways])),
            )
            for key, ways in self._found.items()
        ]

    def _likeliest(self, steps: int) -> list[_Partial]:
        """With no steps left it goes on with what is known, and further only to finish a first text."""
        batch: list[_Partial] = []
        most = min(steps, _AT_ONCE) if steps > 0 else int(not self._found and steps > -_AT_ONCE // 2)
        while self._open and len(batch) < max(most, 1) and -self._open[0].cost >= self._floor:
            if batch and self._open[0].cost > batch[0].cost + self._effort.beam:
                break
            partial = heapq.heappop(self._open)
            if self._tree.knows(partial.path):
                # This costs nothing, and may raise the floor.
                self._expand(partial)
            elif most:
                batch.append(partial)
        return batch

    def _expand(self, partial: _Partial) -> None:
        vocabulary, (_, path, letters, logprob) = self._vocabulary, partial
        logprobs = self._tree.after(path)
        place = self._keys.place(letters)
        if place is not None and self._whole:
            self._finish(place, path, logprob + float(logprobs[vocabulary.end]))
        elif place is not None:
            # With its likeliest punctuation, since the next word is likelier after that.
            mark = max(vocabulary.marks, key=logprobs.__getitem__)
            self._finish(place, (*path, mark) if logprobs[mark] > math.log(0.4) else path, logprob)
        if letters and path[-1] not in vocabulary.marks and (self._whole or place is None):
            prior = self._priors[slice(*self._keys.span(letters))].max()
            for mark in vocabulary.marks:
                self._push((*path, mark), letters, logprob + float(logprobs[mark]), prior)
        branches = _branches(vocabulary, self._keys, letters)
        if branches.letters:
            priors = np.maximum.reduceat(self._priors, branches.spans)[::2][branches.places]
            own = logprobs[branches.tokens]
            scores = own + priors
            hopeful = np.flatnonzero(scores >= self._floor - logprob)
            for at in hopeful[np.argsort(-scores[hopeful])[:_MOST_BRANCHES]]:
                self._push(
                    (*path, int(branches.tokens[at])),
                    branches.letters[branches.places[at]],
                    logprob + float(own[at]),
                    priors[at],
                )

    def _push(self, path: Tokens, letters: str, logprob: float, prior: float) -> None:
        if logprob + prior >= self._floor and prior > -math.inf:
            heapq.heappush(self._open, _Partial(-logprob - prior, path, letters, logprob))

    def _finish(self, place: int, path: Tokens, logprob: float) -> None:
        score = logprob + self._priors[place]
        if score >= self._floor and score > -math.inf:
            self._found.setdefault(self._keys.listed[place], []).append((logprob, path))
            self._floor = max(self._floor, score - self._effort.beam)
