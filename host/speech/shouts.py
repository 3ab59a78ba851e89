"""Weighs whether a word that was heard as something else was really the term."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from host.games.cards import Term
from host.referee import find_mention
from host.referee.guesses import right_forms
from host.speech.engines import hearing_of
from host.speech.recogniser import RATE, Clip, Recogniser, Word
from host.words import language

# The weights were fitted by logistic regression on the tuning half of the trials, and rounded.
_HEARD_WEIGHT = 0.75
_PRIOR_WEIGHT = 0.45
_FREQUENCY_WEIGHT = 0.5
_IN_A_LIST = 1.0
_LOWEST_PRIOR = -14.0
"""Without this limit a long term would ring on its first half."""
_RAREST = 2.5
_WIDEST_MARGIN = 7.0
"""Nats below the word that was heard. No weighting rings the bell beyond this."""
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
        self._rivals = {form for other in others for form in words.spoken_forms(other)}
        self._rivals -= set(words.spoken_forms(term.text))
        self._keys = right_forms(words, term.text, term.aliases)
        name = words.strip_article(term.text)
        alike = [other for other in words.homophones(name) if words.frequency(other) > _RAREST][:3]
        spellings = [name.lower(), *self._keys, *alike]
        self._forms = [form for form in dict.fromkeys(spellings) if form not in self._rivals][:_MOST_FORMS]
        self.prompt = " ".join(
            sample for sample in re.findall(r"\S[^.]*\.", hearing.prompt) if not self.is_in(sample)
        )
        """The language's sample of single words, which must not hold the term."""
        self._silence = _silence(recogniser, self.prompt)

    def is_mentioned(self, text: str) -> bool:
        """Ruling 21."""
        term = self._term
        return find_mention(term.text, text, lang=self._lang, aliases=term.aliases, others=self._others)

    def is_in(self, text: str) -> bool:
        """If only in a denial or as a part of a longer word."""
        key = self._words.key(text)
        return any(form in key for form in self._keys)

    def readings(self, clip: Clip, heard: Sequence[Word], whole: int) -> Iterator[str]:
        """The transcript with the term in the place of each of its first `whole` words that may have been it."""
        texts = [word.text for word in heard]
        for place in range(whole):
            if self._words.key(texts[place]) not in self._rivals and self._fits(clip, heard, place):
                end = _punctuation(texts[place])
                yield " ".join([*texts[:place], self._term.text + end, *texts[place + 1 :]])

    def _fits(self, clip: Clip, heard: Sequence[Word], place: int) -> bool:
        word, before = heard[place], " ".join(word.text for word in heard[:place])
        (start,) = clip.score([before])
        # What follows shows that the word ends there: "can" must not ring on "candy".
        end = _punctuation(word.text)[:1] or (f" {heard[place + 1].text}" if heard[place + 1 :] else ".")
        listed = len(heard) > 1 and all(
            _punctuation(each.text) for each in heard[max(0, place - 1) : place + 1]
        )
        needed = (
            self._threshold
            + _HEARD_WEIGHT * word.logprob
            - _FREQUENCY_WEIGHT * self._frequency(word.text)
            - _IN_A_LIST * listed
        )
        for form, text in self._candidates(heard, place):
            own = needed + _FREQUENCY_WEIGHT * self._frequency(form)
            floor = max(own + _PRIOR_WEIGHT * _LOWEST_PRIOR, word.logprob - _WIDEST_MARGIN)
            score = clip.score([f"{before} {text}{end}"], start + floor)[0] - start
            if score > -math.inf and score >= own + _PRIOR_WEIGHT * self._prior(text):
                rivals = [f"{before} {_cased_like(word.text, other)}{end}" for other in self._others]
                return max(clip.score(rivals, start + score), default=-math.inf) <= start + score
        return False

    def _candidates(self, heard: Sequence[Word], place: int) -> Iterator[tuple[str, str]]:
        """Each form, and how it would be written here."""
        for form in self._forms:
            for text in dict.fromkeys(
                [form.capitalize(), form, self._term.text if form == self._forms[0] else form]
            ):
                yield form, text
        # An article can fuse with its noun into one word that is neither.
        if not any(
            self._words.key(word.text) in self._words.articles
            for word in heard[max(0, place - 1) : place + 1]
        ):
            for article in self._articles:
                yield self._forms[0], f"{article.capitalize()} {self._forms[0].capitalize()}"

    def _prior(self, text: str) -> float:
        """How readily the recogniser writes this on hearing nothing. It should count for less."""
        return max(_LOWEST_PRIOR, *self._silence.score([text[0].upper() + text[1:]], _LOWEST_PRIOR))

    def _frequency(self, text: str) -> float:
        return max(_RAREST, self._words.frequency(self._words.key(text)))


def may_call(clip: Clip, heard: Sequence[Word], wake_word: str) -> bool:
    """Whether one of the words may have been the wake word."""
    for place, word in enumerate(heard):
        before = " ".join(word.text for word in heard[:place])
        floor = clip.score([before])[0] + word.logprob - _CALL_MARGIN
        if clip.score([f"{before} {_cased_like(word.text, wake_word)}"], floor)[0] >= floor:
            return True
    return False


@lru_cache(maxsize=2)
def _silence(recogniser: Recogniser, prompt: str) -> Clip:
    clip = recogniser.hear(np.zeros(RATE * 3 // 4, np.float32), prompt)
    clip.transcribe()
    return clip


def _punctuation(word: str) -> str:
    return word[len(word.rstrip(".,!?")) :]


def _cased_like(model: str, word: str) -> str:
    return word[0].upper() + word[1:] if model[:1].isupper() else word
