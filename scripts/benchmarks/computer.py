"""The computer's guesses and clues against people's associations, beside the embedding model alone.

The file is a TSV of cue, answer and share. The deck's terms are split in two by a checksum:
weights may be chosen on one half, and figures are reported on the other.
"""

import argparse
import csv
import random
import resource
import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from host.decks.loading import load_deck, load_tiles
from host.embeddings.embedder import embedder
from host.games.cards import Term
from host.players.computer import Computer
from host.referee import judge_clue, match_guess
from host.session.computers.port import Briefing
from host.words import language

TILES = 15


def is_legal(term: Term, clue: str) -> bool:
    return judge_clue(term.text, clue, aliases=term.aliases).legal


def read_answers(path: Path) -> dict[str, list[str]]:
    """By cue, the commonest first."""
    answers = defaultdict(list)
    with path.open(encoding="utf-8") as file:
        for row in sorted(csv.DictReader(file, delimiter="\t"), key=lambda row: -float(row["share"])):
            answers[row["cue"].lower()].append(row["answer"].lower())
    return dict(answers)


class Cosine:
    """The nearest term to the clues, and the nearest legal word to the term, from the same words."""

    def __init__(self, terms: Sequence[Term], words: Sequence[str]) -> None:
        self._terms, self._words, self._model = terms, words, embedder("en")
        self._term_vectors = self._model.embed_cached([term.text for term in terms])
        pieces = [self._model.embed_cached(words[at : at + 400]) for at in range(0, len(words), 400)]
        self._word_vectors = np.concatenate(pieces)

    def guess(self, clues: Sequence[str]) -> str:
        near = self._term_vectors @ self._model.embed(clues).sum(axis=0)
        terms = (self._terms[int(row)].text for row in np.argsort(-near))
        return next(term for term in terms if not any(match_guess(term, clue) for clue in clues))

    def clue(self, term: Term, letters: str) -> str:
        near = self._word_vectors @ self._model.embed([term.text])[0]
        words = (self._words[int(row)] for row in np.argsort(-near))
        return next(word for word in words if word[0].upper() in letters and is_legal(term, word))


def measure(
    cases: Sequence[tuple[Term, list[str], str]],
    answers: dict[str, list[str]],
    guess: Callable[[Sequence[str]], str],
    clue: Callable[[Term, str], str],
) -> list[str]:
    seconds: list[float] = []
    one, three, linked, either, faults = [], [], [], [], 0
    for term, clues, letters in cases:
        began = time.perf_counter()
        one.append(guess(clues[:1]) == term.text)
        seconds.append(time.perf_counter() - began)
        if len(clues) == 3:
            began = time.perf_counter()
            three.append(guess(clues) == term.text)
            seconds.append(time.perf_counter() - began)
        began = time.perf_counter()
        word = clue(term, letters).lower()
        seconds.append(time.perf_counter() - began)
        faults += not (word and language("en").initial(word) in letters and is_legal(term, word))
        linked.append(word in answers[term.text.lower()])
        either.append(linked[-1] or term.text.lower() in answers.get(word, ()))
    shares = [f"{np.mean(each):.1%} of {len(each)}" for each in (one, three, linked, either)]
    return [*shares, str(faults), " / ".join(f"{s:.3f}" for s in np.percentile(seconds, (50, 99, 100)))]


def megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("associations", type=Path)
    parser.add_argument("--half", choices=("report", "tune"), default="report")
    args = parser.parse_args()
    answers, tiles = read_answers(args.associations), load_tiles("en", "box")
    terms = [entry.term for entry in load_deck("out-of-words", "en").entries]
    cases = []
    for term in terms:
        if zlib.crc32(term.text.encode()) % 2 == (args.half == "report"):
            legal = (word for word in answers.get(term.text.lower(), ()) if is_legal(term, word))
            if clues := [word for _, word in zip(range(3), legal, strict=False)]:
                cases.append((term, clues, "".join(random.Random(term.text).sample(tiles, TILES))))
    before, began = megabytes(), time.perf_counter()
    known = Computer().knowledge(Briefing("en"))
    loading = time.perf_counter() - began
    ours = measure(
        cases,
        answers,
        lambda clues: known.best_guess(clues),
        lambda term, letters: known.best_clue(term.text, letters),
    )
    added = megabytes() - before
    cosine = Cosine(terms, known.words)
    baseline = measure(cases, answers, cosine.guess, cosine.clue)
    rows = (
        "Guessed from one clue",
        "Guessed from three",
        "First clue is an answer to the term",
        "... or the term is an answer to it",
        "Clues missing, illegal or on no tile",
        "Seconds a move: median / 99% / most",
    )
    print(f"{'':38}{'cosine':24}computer")
    for name, theirs, own in zip(rows, baseline, ours, strict=True):
        print(f"{name:38}{theirs:24}{own}")
    print(f"The computer loads in {loading:.1f} s and adds {added:.0f} MB at the peak, its model included.")


if __name__ == "__main__":
    main()
