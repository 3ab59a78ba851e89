"""Choosing a guess, and choosing a clue."""

from collections.abc import Collection, Sequence
from itertools import islice

import numpy as np

from host.errors import GamehostError
from host.games.cards import Term
from host.players.knowledge import Knowledge
from host.players.nearness import Floats
from host.referee import judge_clue, match_guess
from host.words import language
from host.words.rude import is_rude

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


def _evidence(knowledge: Knowledge, clues: Sequence[str]) -> Floats:
    total = np.zeros(len(knowledge.entries), np.float32)
    for clue in clues:
        total += knowledge.fit(clue)
    return total


def _is_legal(term: Term, clue: str, lang: str, letter: str | None = None) -> bool:
    try:
        return judge_clue(term.text, clue, letter=letter, lang=lang, aliases=term.aliases).legal
    except GamehostError:
        return False


def best_guess(
    knowledge: Knowledge, clues: Sequence[str], ruled_out: Collection[str] = (), due: Collection[str] = ()
) -> str:
    """A term of the deck, and rather one that is `due`; "" if nothing speaks for any."""
    evidence, lang = np.zeros(len(knowledge.entries), np.float32), knowledge.locale
    for clue in clues:
        # The root favours a term that fits every clue over one that fits a single clue very well.
        evidence += np.sqrt(np.maximum(knowledge.fit(clue), 0))
    if due := set(due):
        evidence[[entry.term.text not in due for entry in knowledge.entries]] *= _NOT_DUE

    def is_sayable(row: int) -> bool:
        """A family's own hoe is guessed when a clue names it, but never on a hunch."""
        text = knowledge.entries[row].term.text
        return not is_rude(text, knowledge.lang) or any(
            knowledge.linked(clue)[row] > _LINKED for clue in clues
        )

    rows = np.argsort(-evidence, kind="stable")[:_MOST_TRIED]
    terms = (knowledge.entries[row].term for row in rows if evidence[row] > 0 and is_sayable(row))
    possible = (
        term
        for term in terms
        if not any(match_guess(term.text, word, lang=lang, aliases=term.aliases) for word in ruled_out)
    )
    # A clue that was allowed is no part, form or rhyme of the term.
    words = [clue for clue in clues if language(lang).is_one_word(clue)]
    return next((term.text for term in possible if all(_is_legal(term, clue, lang) for clue in words)), "")


def best_clue(
    knowledge: Knowledge,
    text: str,
    letters: str,
    given: Sequence[str] = (),
    wrong: Sequence[str] = (),
    *,
    easy: bool = False,
) -> str:
    """A legal clue for one of the tiles in `letters`, after those `given`; "" if it knows no good one."""
    lang, words, row = knowledge.locale, language(knowledge.lang), knowledge.row_of(text)
    term = Term(text, knowledge.entries[row].term.aliases if row is not None else ())
    worth = {}
    for word, strength in knowledge.clues_for(text).items():
        if (letter := words.initial(word)) and letter in letters:
            cost = _SPARING * knowledge.usefulness.get(letter, 0) / letters.count(letter)
            worth[word] = strength + (_PLAINNESS * min(words.frequency(word), 5) if easy else -cost)
    usable = (
        word
        for word in sorted(worth, key=lambda word: -worth[word])[:_MOST_TRIED]
        if not is_rude(word, knowledge.lang)
        and _is_legal(term, word, lang, words.initial(word))
        and not any(match_guess(word, said, lang=lang) for said in (*given, *wrong))
    )
    earlier = _evidence(knowledge, given)
    mistaken = [found for guess in wrong if (found := knowledge.row_of(guess)) not in (None, row)]

    def value(word: str) -> float:
        if row is None:
            return worth[word]
        fit = knowledge.fit(word)
        evidence = earlier + fit
        rivals = np.delete(evidence, [row, *mistaken])
        lead = float(np.clip(evidence[row] - rivals.max(initial=0), -1, 1))
        misleads = max((float(fit[each]) for each in mistaken), default=0)
        return worth[word] + _SINGLING_OUT * (1 + len(given)) * lead - _FITS_WRONG_GUESS * misleads

    return max(islice(usable, _SHORT_LIST), key=value, default="")
