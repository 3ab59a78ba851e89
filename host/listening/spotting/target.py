"""Weighs whether a word that was heard as something else was really the term."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz

from host.audio.samples import RATE
from host.engines.hearing import hearing_of
from host.engines.interface import Clip, Recogniser, Word
from host.games.cards import Term
from host.referee import find_mention
from host.referee.guesses import right_forms
from host.words import language

# The weights were fitted by logistic regression on the tuning half of the trials, and rounded.
_HEARD_WEIGHT = 0.75
_PRIOR_WEIGHT = 0.45
_FREQUENCY_WEIGHT = 0.5
_IN_A_LIST, _IN_A_SENTENCE = -1.0, 1.5
"""Shouts in a row blur each other. A sentence has many words, and most are no guess."""
_SHORT = 3
_LIMITS, _GARBLED_LIMITS = (-14.0, 7.0), (-36.0, 14.0)
"""In nats: the lowest prior that counts, and how far below the heard word the term may score.
Without them a long term would ring on its first half."""
_RAREST, _COMMON = 2.5, 4.5
_SENSITIVITY_RANGE = 5.0
_MOST_FORMS = 12
_CALL_MARGIN = 4.0


class Target:
    """The term, in each way that a transcript might spell it."""

    def __init__(self, recogniser: Recogniser, term: Term, others: Sequence[str], sensitivity: float) -> None:
        self._term, self._others, self._lang = term, others, recogniser.lang
        self._words = words = language(self._lang)
        hearing = hearing_of(self._lang)
        self._threshold = hearing.threshold + (0.5 - sensitivity) * _SENSITIVITY_RANGE
        self._articles = hearing.articles
        self._keys = right_forms(words, term.text, term.aliases)
        name = words.strip_article(term.text)
        # A plural that nobody uses must not make a common word of the same sound ring.
        unused = [key for key in self._keys[1:] if words.frequency(key) < _RAREST]
        common = [
            other for key in unused for other in words.homophones(key) if words.frequency(other) > _COMMON
        ]
        self._not_meant = (*others, *(other for other in common if not words.same_sounds(other, name)))
        self._rivals = {form for other in self._not_meant for form in words.spoken_forms(other)}
        self._rivals -= set(words.spoken_forms(term.text))
        alike = [other for other in words.homophones(name) if words.frequency(other) > _RAREST][:3]
        spellings = [name.lower(), *self._keys, *alike]
        self._forms = [form for form in dict.fromkeys(spellings) if form not in self._rivals][:_MOST_FORMS]
        self._samples = [each for each in re.findall(r"\S[^.]*\.", hearing.prompt) if not self.is_in(each)]
        self.prompt = " ".join(self._samples)
        """The language's sample of single words, which must not hold the term."""
        self._silence = _silence(recogniser, self.prompt)

    def prompt_without(self, text: str) -> str:
        """The prompt, less any sample that is the whole of this transcript."""
        key = self._words.key
        return " ".join(sample for sample in self._samples if key(sample) != key(text))

    def is_mentioned(self, text: str) -> bool:
        """Ruling 21."""
        term = self._term
        return find_mention(term.text, text, lang=self._lang, aliases=term.aliases, others=self._not_meant)

    def is_in(self, text: str) -> bool:
        """If only in a denial or as a part of a longer word."""
        key = self._words.key(text)
        return any(form in key for form in self._keys)

    def readings(self, clip: Clip, heard: Sequence[Word], whole: int) -> Iterator[str]:
        """The transcript with the term put in wherever it may have been, among the first `whole` words."""
        texts, short = [word.text for word in heard], len(heard) <= _SHORT
        for first in range(whole):
            key = self._words.key(texts[first])
            if key in self._rivals or (key in self._words.articles and first + 1 < len(heard)):
                continue
            # One word may have been written as two or three, which then end at the next punctuation.
            near_end = range(first, min(first + (3 if short or " " in self._forms[0] else 1), len(heard)))
            last = next((at for at in near_end if _punctuation(texts[at]) or at + 1 == len(heard)), first)
            if last < whole and self._fits(clip, heard, first, last):
                yield " ".join(
                    [*texts[:first], self._term.text + _punctuation(texts[last]), *texts[last + 1 :]]
                )

    def _fits(self, clip: Clip, heard: Sequence[Word], first: int, last: int) -> bool:
        before, span = _text(heard[:first]), heard[first : last + 1]
        (start,) = clip.score([before])
        logprob, written = sum(word.logprob for word in span), self._words.key(_text(span))
        # What follows shows that the word ends there: "can" must not ring on "candy".
        end = _punctuation(span[-1].text)[:1] or (f" {heard[last + 1].text}" if heard[last + 1 :] else ".")
        listed = len(heard) > 1 and all(_punctuation(w.text) for w in heard[max(0, first - 1) : first + 1])
        needed = (
            self._threshold
            + _HEARD_WEIGHT * logprob
            - _FREQUENCY_WEIGHT * self._frequency(span[0].text)
            + (_IN_A_LIST if listed else _IN_A_SENTENCE if len(heard) > _SHORT else 0)
        )
        for form, text in self._candidates(heard, first):
            # A rare word is often spelled by its sound, as a word that does not exist.
            garbled = (
                min(len(written), len(form)) > 0.75 * max(len(written), len(form), 6)
                and fuzz.ratio(written, form) >= 50
                and not all(map(self._words.is_word, written.split()))
            )
            lowest_prior, widest_margin = _GARBLED_LIMITS if garbled else _LIMITS
            own = needed + _FREQUENCY_WEIGHT * self._frequency(form)
            floor = max(own + _PRIOR_WEIGHT * lowest_prior, logprob - widest_margin)
            score = clip.score([f"{before} {text}{end}"], start + floor)[0] - start
            if score >= own or (score >= floor and score >= own + _PRIOR_WEIGHT * self._prior(text)):
                rivals = [f"{before} {_cased_like(span[0].text, other)}{end}" for other in self._others]
                return max(clip.score(rivals, start + score), default=-math.inf) <= start + score
        return False

    def _candidates(self, heard: Sequence[Word], place: int) -> Iterator[tuple[str, str]]:
        """Each form, and how it would be written here."""
        for form in self._forms:
            yield form, _cased_like(heard[place].text, form)
        name = self._forms[0]
        for text in (name, name.capitalize(), self._term.text):
            yield name, text
        # An article can fuse with its noun into one word that is neither.
        if not place or self._words.key(heard[place - 1].text) not in self._words.articles:
            for article in self._articles:
                yield name, f"{article.capitalize()} {name.capitalize()}"

    def _prior(self, text: str) -> float:
        """How readily the recogniser writes this on hearing nothing."""
        return self._silence.score([text[0].upper() + text[1:]])[0]

    def _frequency(self, text: str) -> float:
        return max(_RAREST, self._words.frequency(self._words.key(text)))


def may_call(clip: Clip, heard: Sequence[Word], wake_word: str) -> bool:
    """Whether one of the words may have been the wake word."""
    for place, word in enumerate(heard):
        before = _text(heard[:place])
        floor = clip.score([before])[0] + word.logprob - _CALL_MARGIN
        if clip.score([f"{before} {_cased_like(word.text, wake_word)}"], floor)[0] >= floor:
            return True
    return False


@lru_cache(maxsize=2)
def _silence(recogniser: Recogniser, prompt: str) -> Clip:
    clip = recogniser.hear(np.zeros(RATE * 3 // 4, np.float32), prompt)
    clip.transcribe()
    return clip


def _text(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)


def _punctuation(word: str) -> str:
    return word[len(word.rstrip(".,!?")) :]


def _cased_like(model: str, word: str) -> str:
    return word[0].upper() + word[1:] if model[:1].isupper() else word
