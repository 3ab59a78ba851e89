"""Clues and guesses, which may be any word. The letter and the dictionary help; no deck is consulted."""

import math
from collections.abc import Iterator
from functools import cache

from rapidfuzz import fuzz, process

from host.dialogue.types import Context
from host.dialogue.vocabulary import spell, tokenise
from host.listening.phrases import expected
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
from host.listening.phrases.likeness import length, likeness, opening
from host.words import language

_FRAME_LIKENESS = 0.6
_LETTER_LIKENESS = 0.7
_NO_LETTER_HEARD = 1.5
_LONGEST_WORD = 12
"""Sounds."""
_EVERYDAY_WORDS = 15_000
_SETTLED = -0.7
"""The log probability from which an everyday word is left as it is."""
_NEIGHBOURS = 6


@cache
def everyday_words(lang: str) -> dict[str, list[str]]:
    """By their initial."""
    from wordfreq import top_n_list

    words = language(lang)
    found: dict[str, list[str]] = {}
    for word in top_n_list(lang, _EVERYDAY_WORDS, wordlist="small"):
        if len(word) > 2 and word.isalpha():
            found.setdefault(words.initial(word), []).append(word)
    return found


def lettered(sound: Transcribed) -> Iterator[Candidate]:
    """ "You for uniform": the letter was written as a word that sounds like it, and its clue confirms it."""
    context, lang, tokens = sound.context, sound.context.lang, tokenise(sound.text)
    if not 3 <= len(tokens) <= 4 or meaning(sound.text, context):
        return
    letter = language(lang).initial(tokens[-1].text)
    alike = likeness(letter, tokens[0].text, lang) if letter else 0.0
    text = f"{letter} {spell(tokens[1:])}"
    intent = meaning(text, context) if alike >= _LETTER_LIKENESS else None
    if intent and intent.word and letter in (context.marked or context.letters):
        credit = EXPECTED * alike - misfit(intent, context) - _NO_LETTER_HEARD
        yield Candidate(sound.logprob + credit, text, intent, sound.logprob)


def framed(sound: Transcribed, merit: float) -> Iterator[Candidate]:
    """Set phrases that the sound may begin with. Their word is left to the recogniser, but for its letter."""
    context = sound.context
    for frame in _frames(sound)[:2]:
        whole = sound.clip.complete(frame.text, frame.letter or context.marked)
        if whole.words:
            text = whole.text
            logprob = sound.clip.score([bare(text)])[0]
        else:
            text = _spliced(frame.text, sound.text, context.lang)
            logprob = sound.score(text, -math.inf)
        intent = meaning(text, context)
        if intent and intent.word:
            found = logprob + sound.credit(text) - misfit(intent, context)
            yield Candidate(found, text, intent, logprob)
            if found > merit:
                return


def _frames(sound: Transcribed) -> list[expected.Carrier]:
    """The likeliest first."""
    context, lang = sound.context, sound.context.lang
    initial = language(lang).initial(tokenise(sound.text)[-1].text)
    # The surer the recogniser is of its own words, the more they must sound like a frame.
    least = _FRAME_LIKENESS + 0.25 * math.exp(sound.logprob / 3)
    ranked = []
    for frame in expected.frames(context):
        alike, rest = opening(frame.text, sound.text, lang)
        if alike >= least and (rest >= 3 or sound.cut_short) and rest <= _LONGEST_WORD:
            ranked.append((alike + 0.15 * (frame.letter == initial), frame))
    if context.marked and length(sound.text, lang) <= _LONGEST_WORD:
        ranked.append((0.8, expected.Carrier("")))
    return [frame for _, frame in sorted(ranked, reverse=True)]


def _spliced(frame: str, text: str, lang: str) -> str:
    """The text with the frame in the place of the words that sound most like it."""
    said = text.split()
    cut = max(range(len(said)), key=lambda cut: likeness(frame, " ".join(said[:cut]), lang))
    return " ".join([frame, *said[cut:]]).strip()


def neighbours(sound: Transcribed, heard: Candidate) -> Iterator[Candidate]:
    """The same phrase with everyday words that sound like its own, unless that one is beyond doubt."""
    intent, context, lang = heard.intent, sound.context, sound.context.lang
    if not intent or not intent.word or intent.word not in heard.text:
        return
    before, _, after = heard.text.rpartition(intent.word)
    frame, own = sound.clip.score([before, before + intent.word])
    if own == -math.inf or (own - frame > _SETTLED and not misfit(intent, context)):
        return
    best = heard.merit
    credit = heard.merit - own + misfit(intent, context)
    letters = (intent.letter or context.marked or context.letters) if intent.name == "clue" else ""
    for word in _sounding_like(intent.word, letters, intent.name, context):
        word = (
            word.capitalize()
            if expected.capitalises(word, lang) or (not before and heard.text[0].isupper())
            else word
        )
        against = 3.0 * (1 - likeness(word, intent.word, lang)) + oddness(word, intent.name, lang)
        (score,) = sound.clip.score([before + word], best - CLEAR - credit + against)
        if score > -math.inf and (found := meaning(before + word + after, context)):
            best = max(best, score + credit - against)
            yield Candidate(
                score + credit - against, before + word + after, found, heard.logprob + score - own
            )


def _sounding_like(word: str, letters: str, use: str, context: Context) -> list[str]:
    lang, words = context.lang, language(context.lang)
    listed = [
        each
        for initial, some in everyday_words(lang).items()
        if initial in (letters or initial)
        for each in some
    ]
    # Pronunciations take too long to look up for all of them.
    spelled = (each for each, _, _ in process.extract(word.lower(), listed, scorer=fuzz.ratio, limit=200))
    forms = words.spoken_forms(word)
    ranked = sorted(
        (likeness(each, word, lang) - 0.05 * oddness(each, use, lang), each)
        for each in spelled
        if each not in forms
    )
    most = _NEIGHBOURS * (8 if expected.is_rude(word, lang) else 1)
    return [each for alike, each in ranked[::-1][:most] if alike >= 0.45]
