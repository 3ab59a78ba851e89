"""What an utterance may be taken for: the free transcript, and whatever would act and fits the sound."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import Intent, IntentName
from host.dialogue.parsing.understand import understand
from host.dialogue.situations import Situation
from host.dialogue.types import Context, Expectation
from host.dialogue.vocabulary import keys, spell, tokenise
from host.engines.choices import Choices, Effort, letters_of
from host.engines.interface import Clip, Transcript
from host.games.cards import Term
from host.listening.likeness import distance, length, likeness
from host.listening.phrases import expected, tuning
from host.listening.phrases.expected import Carrier
from host.listening.phrases.lexicon import lexicon
from host.referee.guesses import right_forms
from host.words import language

_PUNCTUATION = ".,!?… "
_LONGEST_NAME = 3
"""In words, as a recogniser may split it."""
_MOST_TERM_SPELLINGS = 12
_KNOWN_SPELLING = 3.5
"""In Zipf frequency. A rarer one is how a recogniser writes any odd sound."""


class Reading(NamedTuple):
    written: str
    """As the recogniser writes it."""
    logprob: float
    text: str
    """What that is taken for."""
    intent: Intent | None
    distance: float = 0.0
    """Between the two, in sounds."""
    first_opinion: float = 0.0
    fixed_prior: float = 0.0
    word_prior: float = 0.0
    """As in `Evidence`."""

    @property
    def fixed(self) -> str:
        """The text without its open word."""
        return self.text.replace(self.intent.word, "") if self.intent and self.intent.word else self.text

    @property
    def key(self) -> str:
        return letters_of(self.written)


class _Start(NamedTuple):
    """A carrier, as the recogniser wrote it."""

    carrier: Carrier
    written: str
    logprob: float
    distance: float = 0.0
    end: str = ""
    """What follows the open word."""


def bare(text: str) -> str:
    return text.rstrip(_PUNCTUATION)


@lru_cache(maxsize=512)
def meaning(text: str, context: Context) -> Intent | None:
    """What the text would do. None also where the host would only explain."""
    intent = understand(text, context)
    return None if intent is None or intent.flaw or intent.name == IntentName.UNKNOWN else intent


def is_clue(intent: Intent, context: Context) -> bool:
    """Of an intent with a word. Otherwise that is a guess."""
    corrects_clue = intent.name == IntentName.INSTEAD and Situation.CLUE not in context.situation
    return intent.name == IntentName.CLUE or corrects_clue


def find_readings(clip: Clip, expectation: Expectation, seconds: float, share: float = 1.0) -> list[Reading]:
    """The free transcript comes first; without one there are none.

    `seconds` is how long the voice lasted, and `share` is of the usual effort.
    """
    free = _transcript(clip, seconds, expectation.context.lang)
    if not letters_of(free.text):
        return []
    heard = Reading(free.text, free.logprob, free.text, meaning(free.text, expectation.context))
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


def spoken_in(text: str, lang: str) -> list[float]:
    """The fewest and the most seconds."""
    return [tuning.ONSET_SECONDS + length(text, lang) * each for each in tuning.SOUND_SECONDS]


def is_rival(reading: Reading, free: Reading) -> bool:
    """One that only passes over the rest of what was said is none: "Ben, sit down" names no guesser."""
    own, whole = keys(tokenise(reading.written)), keys(tokenise(free.written))
    begins = len(own) < len(whole) and whole[: len(own)] == own
    return reading.intent is not None and not begins and reading.distance <= tuning.MOST_DISTANCE


def rescored(clip: Clip, texts: Iterable[str]) -> dict[str, float]:
    """The log probability of each as the whole transcript, by its key."""
    if not (hints := tuple(texts)):
        return {}
    choices = Choices.of(dict.fromkeys(map(letters_of, hints), 0.0))
    return {each.key: each.logprob for each in clip.choose(choices, Effort(beam=30.0, steps=0, hints=hints))}


class _Finder:
    def __init__(self, clip: Clip, expectation: Expectation, heard: Reading, share: float) -> None:
        self._clip, self._expectation, self._heard, self._share = clip, expectation, heard, share
        self._context, self._lang = expectation.context, expectation.context.lang
        self._floor = heard.logprob - tuning.MOST_CREDIT

    def readings(self) -> Iterator[Reading]:
        yield from self._whole_phrases()
        yield from self._respelled()
        yield from self._woken()
        starts = sorted(self._starts(), key=self._merit, reverse=True)
        for start in list({start.carrier: start for start in starts[::-1]}.values())[::-1][
            : tuning.MOST_CARRIERS
        ]:
            if self._merit(start) > self._merit(starts[0]) - tuning.PHRASE_EFFORT.beam:
                yield from self._with_words(start)

    def _merit(self, start: _Start) -> float:
        """A letter's name is short and easily misheard, but its clue begins with it too."""
        weights, initial = tuning.WEIGHTS, language(self._lang).initial(self._heard.text.split()[-1])
        confirmed = tuning.CONFIRMED_LETTER * (start.carrier.letter == initial != "")
        return start.logprob + start.distance * weights.distance / weights.logprob + confirmed

    def _effort(self, usual: Effort) -> Effort:
        return usual._replace(floor=self._floor, steps=round(usual.steps * self._share))

    def _reading(self, written: str, logprob: float, text: str, distance: float = 0.0) -> Reading:
        return Reading(written, logprob, text, meaning(text, self._context), distance)

    def _whole_phrases(self) -> Iterator[Reading]:
        texts, choices = _listed(expected.phrases(self._expectation))
        for each in self._clip.choose(choices, self._effort(tuning.PHRASE_EFFORT)):
            yield self._reading(each.written, each.logprob, texts[each.key])

    def _respelled(self) -> Iterator[Reading]:
        """What sounds like the transcript: an expected phrase, or the transcript with a name in it mended."""
        heard, context = self._heard, self._context
        ranked = sorted(
            expected.phrases(self._expectation), key=lambda text: distance(text, heard.text, self._lang)
        )
        for text in (*ranked[:2], *_with_names(heard.text, context)):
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
        texts = [text for rest in rests if meaning(text := f"{wake}, {_uncapitalised(rest)}", self._context)]
        logprobs = rescored(self._clip, texts[:2])
        yield from (
            self._reading(text, logprobs[key], text)
            for text in texts
            if (key := letters_of(text)) in logprobs
        )

    def _starts(self) -> Iterator[_Start]:
        heard, carriers = self._heard, expected.carriers(self._context)
        if heard.intent and heard.intent.word and heard.intent.word in heard.text:
            before, _, after = heard.text.rpartition(heard.intent.word)
            own = Carrier(before.strip(), heard.intent.letter)
            yield _Start(
                own, own.text, self._clip.score([own.text])[0], end=after if letters_of(after) else ""
            )
        by_text = {carrier.text: carrier for carrier in carriers}
        if by_text.pop("", None):
            yield _Start(Carrier(""), "", 0.0)
        if not by_text:
            return
        texts, choices = _listed(tuple(by_text))
        for each in self._clip.choose(choices, self._effort(tuning.PHRASE_EFFORT), whole=False):
            yield _Start(by_text[texts[each.key]], each.written, each.logprob)
        words = heard.text.split()
        for written in (" ".join(words[:count]) for count in range(1, len(words))):
            for text, carrier in by_text.items():
                if likeness(text, written, self._lang) >= tuning.SOUNDS_LIKE:
                    yield _Start(
                        carrier, written, self._clip.score([written])[0], distance(text, written, self._lang)
                    )

    def _with_words(self, start: _Start) -> Iterator[Reading]:
        context, secret = self._context, self._expectation.secret
        sample = expected.sample_word(start.carrier.letter or context.marked or context.letters[:1])
        intent = meaning(f"{start.carrier.text} {sample}{start.end}".strip(), context)
        if not intent or not intent.word:
            return
        clue = is_clue(intent, context)
        initials = (
            intent.letter or context.marked or context.letters if intent.name == IntentName.CLUE else ""
        )
        choices = lexicon(self._lang).choices(initials, secret.text if secret and clue else "")
        effort = self._effort(tuning.WORD_EFFORT)
        if not start.carrier.text:
            # The word is due, however unclear it is.
            effort = effort._replace(floor=-math.inf)
        found = self._clip.choose(choices, effort, start.written, whole=not start.end)
        found.sort(key=lambda each: -each.logprob - choices.priors[choices.keys.place(each.key) or 0])
        words = {each.key: each for each in found[: tuning.MOST_WORDS]}
        spellings = _spellings(secret, self._lang) if secret and not clue else {}
        if spellings:
            floor = max((each.logprob for each in found), default=self._floor) - 2 * tuning.MOST_CREDIT
            own = Choices.of(dict.fromkeys(spellings, 0.0))
            effort = self._effort(tuning.PHRASE_EFFORT)._replace(floor=floor)
            words |= {
                each.key: each for each in self._clip.choose(own, effort, start.written, whole=not start.end)
            }
        wholes = (
            rescored(self._clip, (bare(each.written) + start.end for each in words.values()))
            if start.end
            else {}
        )
        for key, each in words.items():
            written = bare(each.written) + start.end if start.end else each.written
            logprob = wholes.get(letters_of(written), -math.inf) if start.end else each.logprob
            word = spellings.get(key) or expected.cased(key, self._lang)
            text = f"{start.carrier.text} {word}{start.end}".strip()
            if logprob > -math.inf:
                reading = self._reading(written, logprob, text, start.distance)
                # A right guess counts even in words that would otherwise be talk.
                right = replace(intent, word=spellings[key]) if key in spellings else None
                yield reading._replace(intent=reading.intent or right)


def _uncapitalised(text: str) -> str:
    return text if text.startswith(("I ", "I'")) else text[0].lower() + text[1:]


@lru_cache(maxsize=16)
def _listed(texts: tuple[str, ...]) -> tuple[dict[str, str], Choices]:
    by_key = {letters_of(text): text for text in texts}
    return by_key, Choices.of(dict.fromkeys(by_key, 0.0))


@lru_cache(maxsize=2)
def _spellings(term: Term, lang: str) -> dict[str, str]:
    """Each way in which a right guess may be written, by its key."""
    words = language(lang)
    name = words.strip_article(term.text)
    forms = [name, *right_forms(words, term.text, term.aliases)][:_MOST_TERM_SPELLINGS]
    alike = [word for word in words.homophones(name) if words.frequency(word) >= _KNOWN_SPELLING]
    return {letters_of(form): form for form in (*alike[:3], *forms[::-1])}


def _with_names(text: str, context: Context) -> Iterator[str]:
    """The text with a player's name or the wake word in the place of the words that sound most like it."""
    tokens, wake = tokenise(text), expected.wake_word(context)
    spans = [
        (at, at + count) for count in range(1, _LONGEST_NAME + 1) for at in range(len(tokens) - count + 1)
    ]
    for name in (*context.names, wake) if spans else ():
        alike, start, end = max((likeness(spell(tokens[a:b]), name, context.lang), a, b) for a, b in spans)
        before, after = ("".join(t.text + t.after for t in part) for part in (tokens[:start], tokens[end:]))
        if alike >= tuning.SOUNDS_LIKE:
            yield f"{before}{name}{'.' if not after else ', ' if name == wake else ' '}{after}"
