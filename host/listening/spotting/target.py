"""Weighs whether a word that was heard as something else was really the term."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from host.audio.samples import Audio
from host.engines.hearing import hearing_of
from host.engines.interface import Clip, Recogniser, Word
from host.games.cards import Term
from host.listening.likeness import likeness
from host.listening.priors import priors
from host.listening.spotting import tuning
from host.listening.spotting.sliding import Slice, best_slice, handicap, score_alone
from host.listening.spotting.tuning import Evidence, SlidingEvidence
from host.listening.spotting.windows import Window
from host.referee import find_mention
from host.referee.guesses import right_forms
from host.words import language


class Suspect(NamedTuple):
    """Written words that may have been the term."""

    reading: str
    """The transcript with the term in their place."""
    before: str
    term: str
    heard: str
    """Both with the words before them."""
    evidence: Evidence

    @property
    def margin(self) -> float:
        return float(np.dot(self.evidence, tuning.WEIGHTS))


class Target:
    """The term, in each way that a transcript might spell it."""

    def __init__(self, recogniser: Recogniser, term: Term, others: Sequence[str], sensitivity: float) -> None:
        self._term, self._others, self._lang = term, others, recogniser.lang
        self._recogniser = recogniser
        self._words = words = language(self._lang)
        hearing = hearing_of(self._lang)
        self._threshold = hearing.threshold + (0.5 - sensitivity) * tuning.SENSITIVITY_RANGE
        self._articles = hearing.articles
        self._keys = right_forms(words, term.text, term.aliases)
        name = words.strip_article(term.text)
        # A plural that nobody uses must not make a common word of the same sound ring.
        unused = [key for key in self._keys[1:] if words.frequency(key) < tuning.RAREST]
        common = [
            other
            for key in unused
            for other in words.homophones(key)
            if words.frequency(other) > tuning.COMMON
        ]
        self._not_meant = (*others, *(other for other in common if not words.same_sounds(other, name)))
        self._rivals = {form for other in self._not_meant for form in words.spoken_forms(other)}
        self._rivals -= set(words.spoken_forms(term.text))
        alike = [other for other in words.homophones(name) if words.frequency(other) > tuning.RAREST][:3]
        spellings = [name.lower(), *self._keys, *alike]
        self._forms = [form for form in dict.fromkeys(spellings) if form not in self._rivals][
            : tuning.MOST_FORMS
        ]
        self._samples = [each for each in re.findall(r"\S[^.]*\.", hearing.prompt) if not self.is_in(each)]
        self.prompt = " ".join(self._samples)
        """The language's sample of single words, which must not hold the term."""
        self._priors = priors(recogniser, self.prompt)

    def hear(self, audio: Audio) -> Clip:
        clip = self._recogniser.hear(audio, self.prompt)
        # Of an unclear word, Whisper may just repeat its prompt.
        prompt = self._prompt_without(clip.transcribe().text)
        return clip if prompt == self.prompt else self._recogniser.hear(audio, prompt)

    def _prompt_without(self, text: str) -> str:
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
        """The transcript with the term put in wherever it probably was, among the first `whole` words."""
        for suspect in sorted(self.suspects(clip, heard, whole), key=lambda each: -each.margin):
            if suspect.margin >= self._threshold and not self._is_rather_another(clip, suspect):
                yield suspect.reading

    def best_slice(self, audio: Audio) -> Slice:
        return best_slice(self._recogniser, audio, self.prompt, self._forms[:2])

    def is_hidden_in(self, window: Window, clip: Clip, earlier: int) -> bool:
        """Whether the term was said, though no word of the transcript stands for it.

        So many `earlier` windows were searched since the last lull.
        """
        best, needed = self.best_slice(window.audio), self._threshold + handicap(earlier)
        margin = np.dot(self.sliding_evidence(window, clip, best), tuning.SLIDING_WEIGHTS)
        rivals = (score_alone(self._recogniser, best.audio, self.prompt, [other]) for other in self._others)
        return bool(margin >= needed) and all(rival < best.score for rival in rivals)

    def sliding_evidence(self, window: Window, clip: Clip, best: Slice) -> SlidingEvidence:
        short = len(clip.transcribe().words) <= tuning.SHORT
        return SlidingEvidence(score=best.score, last=best.last and window.closed, short=short)

    def suspects(self, clip: Clip, heard: Sequence[Word], whole: int) -> Iterator[Suspect]:
        texts, short = [word.text for word in heard], len(heard) <= tuning.SHORT
        for first in range(whole):
            key = self._words.key(texts[first])
            if key in self._rivals or (key in self._words.articles and first + 1 < len(heard)):
                continue
            # One word may have been written as two or three, which then end at the next punctuation.
            reach = tuning.SHORT if short or " " in self._forms[0] else 1
            near_end = range(first, min(first + reach, len(heard)))
            last = next((at for at in near_end if _punctuation(texts[at]) or at + 1 == len(heard)), first)
            if last < whole and (suspect := self._suspect(clip, heard, first, last)):
                yield suspect

    def _suspect(self, clip: Clip, heard: Sequence[Word], first: int, last: int) -> Suspect | None:
        """In its likeliest spelling, unless that is too unlikely."""
        before, span = _text(heard[:first]), heard[first : last + 1]
        (start,) = clip.score([before])
        logprob, written = sum(word.logprob for word in span), self._words.key(_text(span))
        # What follows shows that the word ends there: "can" must not ring on "candy".
        end = _punctuation(span[-1].text)[:1] or (f" {heard[last + 1].text}" if heard[last + 1 :] else ".")
        garbled = any(self._is_garbled(written, form) for form in self._forms)
        floor = start + logprob - (tuning.WIDEST_GARBLED_GAP if garbled else tuning.WIDEST_GAP)
        spellings = {text: form for form, text in self._candidates(heard, first)}
        scores = clip.score([f"{before} {text}{end}" for text in spellings], floor)
        score, text = max(zip(scores, spellings, strict=True))
        if score == -math.inf:
            return None
        listed = len(heard) > 1 and all(_punctuation(w.text) for w in heard[max(0, first - 1) : first + 1])
        evidence = Evidence(
            term=float(np.logaddexp.reduce(scores)) - start,
            heard=max(logprob, tuning.LOWEST_HEARD),
            prior=max(
                self._priors.of([text])[0], tuning.LOWEST_GARBLED_PRIOR if garbled else tuning.LOWEST_PRIOR
            ),
            term_frequency=self._frequency(spellings[text]),
            heard_frequency=self._frequency(span[0].text),
            likeness=likeness(_text(span), text, self._lang),
            garbled=garbled,
            in_a_list=listed,
            in_a_sentence=not listed and len(heard) > tuning.SHORT,
        )
        reading = (
            f"{before} {self._term.text}{_punctuation(span[-1].text)} {_text(heard[last + 1 :])}".strip()
        )
        return Suspect(
            reading, before, f"{before} {text}{end}", _text(heard[: last + 1]).rstrip(".,!?"), evidence
        )

    def _is_garbled(self, written: str, form: str) -> bool:
        """A rare word is often spelled by its sound, as a word that does not exist."""
        return (
            min(len(written), len(form)) > 0.75 * max(len(written), len(form), 6)
            and (fuzz.ratio(written, form) >= 50 or likeness(written, form, self._lang) >= 0.7)
            and not all(map(self._words.is_word, written.split()))
        )

    def _is_rather_another(self, clip: Clip, suspect: Suspect) -> bool:
        """Of the card's words."""
        (own,) = clip.score([suspect.term])
        written = suspect.heard.removeprefix(suspect.before).strip()
        end = suspect.term[len(suspect.term.rstrip(".,!?")) :]
        rivals = [f"{suspect.before} {_cased_like(written, other)}{end}" for other in self._others]
        return max(clip.score(rivals, own), default=-math.inf) > own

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

    def _frequency(self, text: str) -> float:
        return max(tuning.RAREST, self._words.frequency(self._words.key(text)))


def may_call(clip: Clip, heard: Sequence[Word], wake_word: str) -> bool:
    """Whether one of the words may have been the wake word."""
    for place, word in enumerate(heard):
        before = _text(heard[:place])
        floor = clip.score([before])[0] + word.logprob - tuning.CALL_GAP
        if clip.score([f"{before} {_cased_like(word.text, wake_word)}"], floor)[0] >= floor:
            return True
    return False


def _text(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)


def _punctuation(word: str) -> str:
    return word[len(word.rstrip(".,!?")) :]


def _cased_like(model: str, word: str) -> str:
    return word[0].upper() + word[1:] if model[:1].isupper() else word
