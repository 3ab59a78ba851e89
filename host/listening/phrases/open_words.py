"""The clues or guesses that may follow a carrier: words of the lexicon, and for a guess the term."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import Intent, IntentName
from host.dialogue.types import Carrier, Expectation
from host.dialogue.vocabulary import cased
from host.engines.choices import Choices, Chosen, Effort, letters_of
from host.engines.interface import Clip
from host.games.cards import Term
from host.listening.phrases import tuning
from host.listening.phrases.lexicon import lexicon
from host.listening.phrases.readings import Reading, bare, intent_in, is_clue, rescored
from host.referee.guesses import right_forms
from host.words import language

_MOST_TERM_SPELLINGS = 12
_KNOWN_SPELLING = 3.5
"""In Zipf frequency. A rarer one is how a recogniser writes any odd sound."""


class Start(NamedTuple):
    """A carrier, as the recogniser wrote it."""

    carrier: Carrier
    written: str
    logprob: float
    distance: float = 0.0


def words_after(start: Start, clip: Clip, expectation: Expectation, effort: Effort) -> Iterator[Reading]:
    context, secret = expectation.context, expectation.secret
    intent = start.carrier.intent
    guessed = secret and not is_clue(intent, context)
    spellings = _spellings(secret, context.lang) if secret and guessed else {}
    words = _from_lexicon(start, clip, expectation, intent, effort)
    if spellings:
        # With no floor, it takes as long whether the term is near or not.
        own = tuning.PHRASE_EFFORT._replace(steps=effort.steps // 2)
        words += clip.choose(
            Choices.of(dict.fromkeys(spellings, 0.0)), own, start.written, whole=not start.carrier.end
        )
    for key, written, logprob in _to_the_end(start, clip, {each.key: each for each in words}.values()):
        text = _sentence(start, spellings.get(key) or cased(key, context.lang))
        # A right guess counts even in words that would otherwise be talk.
        right = replace(intent, word=spellings[key]) if key in spellings else None
        yield Reading(written, logprob, text, intent_in(text, expectation) or right, start.distance)


def _sentence(start: Start, word: str) -> str:
    return f"{start.carrier.text} {word}{start.carrier.end}".strip()


def _from_lexicon(
    start: Start, clip: Clip, expectation: Expectation, intent: Intent, effort: Effort
) -> list[Chosen]:
    context, secret = expectation.context, expectation.secret
    initials = intent.letter or context.marked or context.letters if intent.name == IntentName.CLUE else ""
    choices = lexicon(context.lang).choices(
        initials, secret.text if secret and is_clue(intent, context) else ""
    )
    if not start.carrier.text:
        # The word is due, however unclear it is.
        effort = effort._replace(floor=-math.inf)
    found = clip.choose(choices, effort, start.written, whole=not start.carrier.end)
    found.sort(key=lambda each: -each.logprob - choices.priors[choices.keys.place(each.key) or 0])
    return found[: tuning.MOST_WORDS]


def _to_the_end(start: Start, clip: Clip, words: Iterable[Chosen]) -> list[Chosen]:
    """With what follows the open word."""
    if not start.carrier.end:
        return list(words)
    texts = {each.key: bare(each.written) + start.carrier.end for each in words}
    scores = rescored(clip, texts.values())
    return [
        Chosen(key, text, scores[letters_of(text)])
        for key, text in texts.items()
        if letters_of(text) in scores
    ]


@lru_cache(maxsize=2)
def _spellings(term: Term, lang: str) -> dict[str, str]:
    """Each way in which a right guess may be written, by its key."""
    words = language(lang)
    name = words.strip_article(term.text)
    forms = [name, *right_forms(words, term.text, term.aliases)][:_MOST_TERM_SPELLINGS]
    alike = [word for word in words.homophones(name) if words.frequency(word) >= _KNOWN_SPELLING]
    return {letters_of(form): form for form in (*alike[:3], *forms[::-1])}
