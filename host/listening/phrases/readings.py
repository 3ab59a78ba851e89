"""Which text an utterance is taken for: the free transcript, or an expected one that fits the sound as well.

The free transcript always competes, so that what nobody expected stays what it was.
"""

import math
from collections.abc import Iterator

from host.audio.samples import RATE, Audio
from host.dialogue.intents import Intent
from host.dialogue.parsing.understand import is_addressed
from host.dialogue.types import Context, Expectation
from host.dialogue.vocabulary import keys, spell, tokenise
from host.engines.interface import Recogniser
from host.listening.phrases import expected, open_words
from host.listening.phrases.candidates import (
    CLEAR,
    EXPECTED,
    Candidate,
    Transcribed,
    bare,
    meaning,
    misfit,
    oddness,
)
from host.listening.phrases.likeness import length, likeness
from host.listening.phrases.utterances import MARGINS
from host.session.inputs import Heard

_LONGEST = 45
"""Sounds. No expected phrase is as long."""
_ADDRESSED = 1.0
"""What talk loses if it begins with the wake word."""
_NAME = 1.5
"""What a player's name gains: recognisers think little of names."""
_GOES_ON = -3.5
_DOUBTFUL_WORD = -4.0
_DOUBTFUL_NAME = -1.7
_DOUBTFUL = -9.0
_SHORTLIST = 8
_TRIES = 3


def prepare(expectation: Expectation) -> None:
    """Do now what would otherwise delay the first reply by a second or two."""
    context = expectation.context
    open_words.everyday_words(context.lang)
    meaning(next(iter(expectation.phrases[-1:]), context.wake_word), context)
    for text in expectation.phrases:
        length(text, context.lang)


def hear_phrase(recogniser: Recogniser, audio: Audio, expectation: Expectation) -> Heard | None:
    sound = _transcribe(recogniser, audio, expectation.context)
    if sound is None:
        return None
    found = [_as_heard(sound)]
    if length(sound.text, sound.context.lang) <= _LONGEST:
        found += open_words.lettered(sound)
        found += _closed(sound, expectation, _best(found).merit)
        best = _best(found)
        if not best.intent or misfit(best.intent, sound.context) >= EXPECTED:
            found += open_words.framed(sound, best.merit)
        worded = [each for each in found if each.intent and each.intent.word]
        if worded and _best(worded).merit > _best(found).merit - 3:
            found += open_words.neighbours(sound, _best(worded))
    best = _best(found)
    return Heard(best.text, expectation.step, _is_sure(best, found, sound))


def _transcribe(recogniser: Recogniser, audio: Audio, context: Context) -> Transcribed | None:
    prompt = expected.keywords(context)
    clip = recogniser.hear(audio, prompt)
    text = clip.transcribe().text
    words = keys(tokenise(text))
    if not words or (len(words) > 2 and words == keys(tokenise(prompt))):
        return None
    seconds = len(audio) / RATE - MARGINS
    sound = Transcribed(clip, text, clip.score([bare(text)])[0], seconds, context, recogniser.scores_any_text)
    if sound.cut_short and len(words) <= 3 and (longer := clip.complete(text).text):
        # Whisper likes to stop at a pause. Made to go on where there is no more, it repeats itself.
        (logprob,) = clip.score([bare(longer)])
        if logprob - sound.logprob > _GOES_ON and set(keys(tokenise(longer))[len(words) :]).isdisjoint(words):
            return sound._replace(text=longer, logprob=logprob)
    return sound


def _best(found: list[Candidate]) -> Candidate:
    return max(found, key=lambda each: each.merit)


def _as_heard(sound: Transcribed) -> Candidate:
    context = sound.context
    if intent := meaning(sound.text, context):
        credit = EXPECTED + _NAME * bool(intent.player) - misfit(intent, context)
    else:
        credit = -_ADDRESSED * (is_addressed(sound.text, context) or "addressed" in context.situation)
    return Candidate(sound.logprob + credit, sound.text, intent, sound.logprob)


def _is_sure(best: Candidate, found: list[Candidate], sound: Transcribed) -> bool:
    if best.intent is None:
        return True
    if best.intent.names:
        return best.logprob > _DOUBTFUL_NAME * (1 + len(best.intent.names))
    rivals = (each for each in found if each.intent and _gist(each.intent) != _gist(best.intent))
    if best.logprob < _DOUBTFUL or (
        not best.intent.word and any(best.merit - each.merit < CLEAR for each in rivals)
    ):
        return False
    before, word, _ = best.text.rpartition(best.intent.word) if best.intent.word else ("", "", "")
    frame, whole = sound.clip.score([before, before + word]) if word else (0.0, 0.0)
    return (
        whole == -math.inf
        or whole - frame - oddness(word, best.intent.name, sound.context.lang) > _DOUBTFUL_WORD
    )


def _gist(intent: Intent) -> object:
    return intent.name, intent.word, intent.letter, intent.player, intent.number


def _closed(sound: Transcribed, expectation: Expectation, merit: float) -> Iterator[Candidate]:
    """The expected phrases that sound most like the transcript, and the transcript with a name mended."""
    context, lang = sound.context, sound.context.lang
    texts = [*expectation.phrases, *_mended(sound.text, context)]
    if "addressed" in context.situation:
        texts += [text.partition(", ")[2] for text in texts if text.startswith(expected.wake_word(context))]
    heard, words = length(sound.text, lang), keys(tokenise(sound.text))

    def competes(text: str) -> bool:
        # A score is that of a beginning: it would pass over what else was said, or was not said yet.
        said = keys(tokenise(text))
        if words[: len(said)] == said or (said[: len(words)] == words and not sound.cut_short):
            return False
        return heard <= 1.5 * length(text, lang) + 2 and length(text, lang) <= 22 * sound.seconds + 2

    def credit(text: str) -> float:
        return sound.credit(text) + _NAME * any(name in text for name in context.names)

    near = sorted(dict.fromkeys(texts), key=lambda text: -likeness(text, sound.text, lang))[: 5 * _SHORTLIST]
    tries = 0
    for text in sorted(filter(competes, near), key=credit, reverse=True)[:_SHORTLIST]:
        # No other text can be likelier than the free one leaves room for.
        room = math.log1p(-min(math.exp(sound.logprob), 0.999)) if sound.scores_all else 0.0
        floor = max(merit - CLEAR - credit(text), _least(text, lang))
        if tries == _TRIES or floor > min(room, max(sound.logprob + 2, -2)):
            continue
        if (score := sound.score(text, floor)) > -math.inf and (intent := meaning(text, context)):
            tries += 1
            merit = max(merit, found := score + credit(text) - misfit(intent, context))
            yield Candidate(found, text[0].upper() + text[1:], intent, score)


def _least(text: str, lang: str) -> float:
    """The log probability that an expected text needs: the best of bad guesses is not enough."""
    return -3.0 - 0.2 * length(text, lang)


def _mended(text: str, context: Context) -> Iterator[str]:
    """The text with a player's name or the wake word in the place of words that sound like it."""
    tokens, wake = tokenise(text), expected.wake_word(context)
    spans = [(start, start + count) for count in (1, 2, 3) for start in range(len(tokens) - count + 1)]
    for name in (*context.names, wake):
        alike, start, end = max((likeness(spell(tokens[a:b]), name, context.lang), a, b) for a, b in spans)
        before, after = ("".join(t.text + t.after for t in part) for part in (tokens[:start], tokens[end:]))
        joint = ", " if name == wake and after else " " if after else "."
        mended = f"{before}{name}{joint}{after}"
        if alike >= 0.45 and meaning(mended, context):
            yield mended
