"""Finds the readings of a sound: the free transcript, and whatever would act and fits it."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from host.dialogue.intents import IntentName
from host.dialogue.types import Carrier, Context, Expectation
from host.dialogue.vocabulary import keys, spell, tokenise
from host.engines.choices import Choices, Effort, letters_of
from host.engines.interface import Clip, Transcript
from host.listening.likeness import distance, length, likeness
from host.listening.phrases import expected, tuning
from host.listening.phrases.open_words import Start, words_after
from host.listening.phrases.readings import Reading, intent_in, rescored, spoken_in
from host.words import language

_LONGEST_NAME = 3
"""In words, as a recogniser may split it."""


def find_readings(clip: Clip, expectation: Expectation, seconds: float, share: float = 1.0) -> list[Reading]:
    """The free transcript comes first; without one there are none.

    `seconds` is how long the voice lasted, and `share` is of the usual effort.
    """
    free = _transcript(clip, seconds, expectation.context.lang)
    if not letters_of(free.text):
        return []
    heard = Reading(free.text, free.logprob, free.text, intent_in(free.text, expectation))
    if length(free.text, expectation.context.lang) > tuning.LONGEST_PHRASE:
        return [heard]
    finder = _Finder(clip, expectation, heard, share)
    found = {(each.key, letters_of(each.text)): each for each in finder.readings() if is_rival(each, heard)}
    # A search adds up all the ways of writing a text, and so knows more of the transcript too.
    same = found.pop((heard.key, heard.key), None)
    if same and (heard.intent or same.intent):
        heard = same._replace(logprob=max(same.logprob, heard.logprob), text=same.text)
    return [heard, *found.values()]


def _transcript(clip: Clip, seconds: float, lang: str) -> Transcript:
    """Whisper likes to stop at a pause. Made to go on where there is no more, it repeats itself."""
    free = clip.transcribe()
    if not free.words or seconds < spoken_in(free.text, lang)[1] + tuning.UNACCOUNTED:
        return free
    longer, said = clip.go_on(), keys(tokenise(free.text))
    new = set(keys(tokenise(longer.text))[len(said) :])
    return longer if new and new.isdisjoint(said) and longer.logprob > free.logprob - tuning.GOES_ON else free


def is_rival(reading: Reading, free: Reading) -> bool:
    """One that only passes over the rest of what was said is none: "Ben, sit down" names no guesser."""
    own, whole = keys(tokenise(reading.written)), keys(tokenise(free.written))
    begins = len(own) < len(whole) and whole[: len(own)] == own
    return reading.intent is not None and not begins and reading.distance <= tuning.MOST_DISTANCE


class _Finder:
    def __init__(self, clip: Clip, expectation: Expectation, heard: Reading, share: float) -> None:
        self._clip, self._expectation, self._heard, self._share = clip, expectation, heard, share
        self._context, self._lang = expectation.context, expectation.context.lang
        self._phrases = tuple(phrase.text for phrase in expectation.phrases)
        whole = heard.intent and not heard.intent.word and heard.intent.name != IntentName.WAKE
        self._floor = heard.logprob - (tuning.RIVAL_CREDIT if whole else tuning.MOST_CREDIT)

    def readings(self) -> Iterator[Reading]:
        yield from self._whole_phrases()
        yield from self._respelled()
        yield from self._woken()
        starts = sorted(self._starts(), key=self._merit, reverse=True)
        best: dict[Carrier, Start] = {}
        for start in starts:
            best.setdefault(start.carrier, start)
        worded = [start for start in best.values() if start.carrier.text][: tuning.MOST_CARRIERS]
        for start in (start for start in best.values() if start in worded or not start.carrier.text):
            if self._merit(start) > self._merit(starts[0]) - tuning.PHRASE_EFFORT.beam:
                yield from words_after(start, self._clip, self._expectation, self._effort(tuning.WORD_EFFORT))

    def _merit(self, start: Start) -> float:
        """A letter's name is short and easily misheard, but its clue begins with it too."""
        weights, initial = tuning.WEIGHTS, language(self._lang).initial(self._heard.text.split()[-1])
        confirmed = tuning.CONFIRMED_LETTER * (start.carrier.intent.letter == initial != "")
        return start.logprob + start.distance * weights.distance / weights.logprob + confirmed

    def _effort(self, usual: Effort) -> Effort:
        return usual._replace(floor=self._floor, steps=round(usual.steps * self._share))

    def _reading(self, written: str, logprob: float, text: str, distance: float = 0.0) -> Reading:
        return Reading(written, logprob, text, intent_in(text, self._expectation), distance)

    def _whole_phrases(self) -> Iterator[Reading]:
        texts, choices = _listed(self._phrases)
        for each in self._clip.choose(choices, self._effort(tuning.PHRASE_EFFORT)):
            yield self._reading(each.written, each.logprob, texts[each.key])

    def _respelled(self) -> Iterator[Reading]:
        """What sounds like the transcript: an expected phrase, or the transcript with a name in it mended."""
        heard, context = self._heard, self._context
        ranked = sorted(self._phrases, key=lambda text: distance(text, heard.text, self._lang))
        for text in (
            *ranked[:2],
            *with_names(heard.text, (*context.names, expected.wake_word(context)), context),
        ):
            if likeness(text, heard.text, self._lang) >= tuning.SOUNDS_LIKE and letters_of(text) != heard.key:
                yield self._reading(
                    heard.written, heard.logprob, text, distance(text, heard.text, self._lang)
                )

    def _woken(self) -> Iterator[Reading]:
        """Whisper likes to leave out a word that stands apart at the start."""
        wake, words = expected.wake_word(self._context), self._heard.text.split()
        if self._heard.intent or self._clip.score([wake], self._floor)[0] == -math.inf:
            return
        rests = (" ".join(words[lost:]) for lost in range(min(_LONGEST_NAME, len(words))))
        texts = [
            text for rest in rests if intent_in(text := f"{wake}, {_uncapitalised(rest)}", self._expectation)
        ]
        logprobs = rescored(self._clip, texts[:2])
        yield from (
            self._reading(text, logprobs[key], text)
            for text in texts
            if (key := letters_of(text)) in logprobs
        )

    def _starts(self) -> Iterator[Start]:
        heard, carriers = self._heard, self._expectation.carriers
        if heard.intent and heard.intent.word and heard.intent.word in heard.text:
            before, _, after = heard.text.rpartition(heard.intent.word)
            own = Carrier(before.strip(), replace(heard.intent, word=""), after if letters_of(after) else "")
            yield Start(own, own.text, self._clip.score([own.text])[0])
        by_text = {carrier.text: carrier for carrier in carriers}
        if bare := by_text.pop("", None):
            yield Start(bare, "", 0.0)
        if not by_text:
            return
        texts, choices = _listed(tuple(by_text))
        for each in self._clip.choose(choices, self._effort(tuning.PHRASE_EFFORT), whole=False):
            yield Start(by_text[texts[each.key]], each.written, each.logprob)
        words = heard.text.split()
        for written in (" ".join(words[:count]) for count in range(1, len(words))):
            for text, carrier in by_text.items():
                if likeness(text, written, self._lang) >= tuning.SOUNDS_LIKE:
                    yield Start(
                        carrier, written, self._clip.score([written])[0], distance(text, written, self._lang)
                    )


def _uncapitalised(text: str) -> str:
    return text if text.startswith(("I ", "I'")) else text[0].lower() + text[1:]


@lru_cache(maxsize=16)
def _listed(texts: tuple[str, ...]) -> tuple[dict[str, str], Choices]:
    by_key = {letters_of(text): text for text in texts}
    return by_key, Choices.of(dict.fromkeys(by_key, 0.0))


def with_names(
    text: str, names: Iterable[str], context: Context, least: float = tuning.SOUNDS_LIKE
) -> Iterator[str]:
    """The text with each name in the place of the words that sound most like it, if any do."""
    tokens, wake = tokenise(text), expected.wake_word(context)
    spans = [
        (at, at + count) for count in range(1, _LONGEST_NAME + 1) for at in range(len(tokens) - count + 1)
    ]
    for name in names if spans else ():
        alike, start, end = max((likeness(spell(tokens[a:b]), name, context.lang), a, b) for a, b in spans)
        before, after = ("".join(t.text + t.after for t in part) for part in (tokens[:start], tokens[end:]))
        if alike >= least:
            yield f"{before}{name}{'.' if not after else ', ' if name == wake else ' '}{after}"
