"""Which text an utterance is taken for: the free transcript, or an expected one that explains the sound as well.

Each reading has a merit, in nats. The free transcript is always among them, so that what nobody expected
stays what it was. No reading depends on the secret.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from host.dialogue.intents import Intent
from host.dialogue.types import Context, Expectation
from host.dialogue.understand import is_addressed, understand
from host.dialogue.vocabulary import keys, spell, tokenise
from host.speech import expected
from host.speech.likeness import length, likeness, opening
from host.speech.recogniser import Clip, Transcript
from host.words import language

_EXPECTED = 4.5
"""How much less likely than the free transcript an expected text may be, if it sounds the same."""
_UNLIKE = 4.0
"""What it loses if it sounds nothing like it."""
_ADDRESSED = 2.0
_CLEAR = 1.0
"""The lead that a reading needs over one that means something else."""
_TRIES = 3
_LONGEST = 45
"""Sounds. No expected phrase is as long."""


class Reading(NamedTuple):
    text: str
    sure: bool = True


class _Candidate(NamedTuple):
    merit: float
    text: str
    intent: Intent | None
    doubtful: bool = False


@lru_cache(maxsize=256)
def meaning(text: str, context: Context) -> Intent | None:
    """What the text would do. None also where the host would only ask or explain."""
    intent = understand(text, context)
    return None if intent is None or intent.flaw or intent.name in ("unknown", "wake") else intent


def read(clip: Clip, expectation: Expectation, seconds: float) -> Reading | None:
    """`seconds` is how long the voice was heard."""
    free, context = clip.transcribe(), expectation.context
    if not tokenise(free.text):
        return None
    found = [_as_heard(free, context)]
    if length(free.text, context.lang) <= _LONGEST:
        found += _closed(clip, free, expectation, found[0].merit)
        found += _open(clip, free, context, max(each.merit for each in found), seconds)
    found.sort(key=lambda each: -each.merit)
    best = found[0]
    rival = next((each for each in found if _gist(each.intent) != _gist(best.intent)), None)
    close = rival is not None and rival.intent is not None and best.merit - rival.merit < _CLEAR
    return Reading(best.text, not (best.doubtful or close))


def _gist(intent: Intent | None) -> object:
    return intent and (
        intent.name,
        intent.word.lower(),
        intent.word or intent.letter,
        intent.player,
        intent.number,
    )


def _as_heard(free: Transcript, context: Context) -> _Candidate:
    intent = meaning(free.text, context)
    if intent is None:
        called = is_addressed(free.text, context) or "addressed" in context.situation
        return _Candidate(free.logprob - _ADDRESSED * called, free.text, None)
    return _Candidate(
        free.logprob + _EXPECTED - _misfit(intent, context), free.text, intent, _doubtful(free, intent)
    )


def _misfit(intent: Intent, context: Context) -> float:
    """What speaks against an intent: the host would refuse it, or its word is none."""
    words = language(context.lang)
    misfit = 3.0 * bool(intent.word and not words.is_word(intent.word))
    letter = intent.letter or context.marked
    if intent.name in ("mark", "steal", "burn", "clue") and intent.letter and not context.marked:
        misfit += 2.0 * (intent.letter not in context.letters)
    if intent.name == "clue" and letter:
        misfit += _EXPECTED * (words.spelling_for(intent.word, letter) is None)
    elif intent.name == "clue":
        misfit += 2.0 * (words.initial(intent.word) not in context.letters)
    return misfit


def _doubtful(transcript: Transcript, intent: Intent) -> bool:
    word = {token.key for token in tokenise(intent.word)}
    logprob = sum(each.logprob for each in transcript.words if word & {t.key for t in tokenise(each.text)})
    return logprob < -4.0


def _closed(clip: Clip, free: Transcript, expectation: Expectation, merit: float) -> Iterator[_Candidate]:
    """The expected phrases that sound most like the transcript, and the transcript with a name mended."""
    context = expectation.context
    texts = [*expectation.phrases, *_mended(free.text, context)]
    if "addressed" in context.situation:
        texts += [text.partition(", ")[2] for text in texts if text.startswith(expected.wake_word(context))]
    alike = {text[:1].upper() + text[1:]: likeness(text, free.text, context.lang) for text in texts}
    heard, words, tries = length(free.text, context.lang), keys(tokenise(free.text)), 0
    for text in sorted(alike, key=lambda text: -alike[text])[:12]:
        # A score is that of a beginning, so it says nothing about what else was said.
        said = keys(tokenise(text))
        if tries == _TRIES or words[: len(said)] == said or heard > 1.5 * length(text, context.lang) + 2:
            continue
        credit = _EXPECTED - _UNLIKE * (1 - alike[text])
        # The recogniser's punctuation is a matter of taste; a question mark is not.
        scored = text if free.text.endswith("?") or "?" in text else text.rstrip(".")
        most = min(free.logprob + 1.5, math.log1p(-min(math.exp(free.logprob), 0.99)))
        if most + credit < merit - _CLEAR:
            continue
        (score,) = clip.score([scored], merit - _CLEAR - credit)
        if score > -math.inf and (intent := meaning(text, context)):
            tries += 1
            score = min(score, most)
            merit = max(merit, score + credit)
            yield _Candidate(score + credit, text, intent)


def _mended(text: str, context: Context) -> Iterator[str]:
    """The text with a player's name or the wake word in the place of words that sound like it."""
    tokens, wake = tokenise(text), expected.wake_word(context)
    for name in (*context.names, wake):
        spans = [(start, start + count) for count in (1, 2, 3) for start in range(len(tokens) - count + 1)]
        alike, (start, end) = max(
            (likeness(spell(tokens[a:b]), name, context.lang), (a, b)) for a, b in spans
        )
        before, after = ("".join(t.text + t.after for t in part) for part in (tokens[:start], tokens[end:]))
        joint = ", " if name == wake and after else " " if after else "."
        mended = f"{before}{name}{joint}{after}"
        if alike >= 0.45 and spell(tokens[start:end]) != name and meaning(mended, context):
            yield mended


def _open(
    clip: Clip, free: Transcript, context: Context, merit: float, seconds: float
) -> Iterator[_Candidate]:
    """Set phrases whose word is left to the recogniser, which is told its letter if that is known."""
    lang, intent = context.lang, meaning(free.text, context)
    if intent and not _misfit(intent, context):
        return
    for frame in _frames(free.text, context, seconds)[:2]:
        letters = frame.letter or context.marked or (context.letters if "clue" in context.situation else "")
        whole = clip.complete(frame.text, "" if frame.text and "guess" in context.situation else letters)
        found = meaning(whole.text, context)
        if found and found.word:
            alike = likeness(whole.text, free.text, lang)
            credit = _EXPECTED - _UNLIKE * (1 - alike) - _misfit(found, context)
            yield _Candidate(whole.logprob + credit, whole.text, found, _doubtful(whole, found))
            if whole.logprob + credit > merit + _CLEAR:
                return


def _frames(text: str, context: Context, seconds: float) -> list[expected.Frame]:
    """Those that the text may begin with, the likeliest first."""
    initial = language(context.lang).initial(tokenise(text)[-1].text)
    ranked = []
    for frame in expected.frames(context):
        alike, rest = opening(frame.text, text, context.lang)
        cut_short = seconds > 0.4 + 0.1 * length(text, context.lang)
        if alike >= 0.6 and (rest >= 2 or cut_short) and rest <= 14:
            ranked.append((alike + 0.2 * (frame.letter == initial), frame))
    if context.marked and length(text, context.lang) <= 12:
        ranked.append((0.8, expected.Frame("")))
    return [frame for _, frame in sorted(ranked, reverse=True)]
