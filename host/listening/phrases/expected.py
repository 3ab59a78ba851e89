"""What is expected, as the recogniser needs it. Nothing here depends on the secret."""

from functools import cache, lru_cache
from typing import Any

from host.dialogue.situations import Situation
from host.dialogue.types import Context, Expectation, Phrase
from host.dialogue.vocabulary import find_wake_word, read_grammar_file, tokenise
from host.engines.choices import letters_of

_QUESTIONS = (
    *(Situation.QUESTION, Situation.CONFIRM, Situation.MARKED, Situation.ASK_CLUE, Situation.ASK_GUESS),
    *(Situation.CHOOSE, Situation.WHO, Situation.ADDRESSED),
)


@cache
def _listed(lang: str) -> Any:
    return read_grammar_file(lang, "expected.yaml")


def wake_word(context: Context) -> str:
    """As it starts a sentence."""
    return context.wake_word[:1].upper() + context.wake_word[1:]


def is_addressed(text: str, context: Context) -> bool:
    return bool(find_wake_word(tokenise(text), context.wake_word, context.lang))


def samples(context: Context) -> list[str]:
    """Sentences like those that are likely in this situation, for a prompt."""
    live = {"always", *context.situation}
    if live & {Situation.ASK_CLUE, Situation.ASK_GUESS}:
        # The bare word is due, not the phrase.
        live -= {Situation.CLUE, Situation.GUESS}
    # After names with commas between them, Whisper goes on with the list.
    listed, names = _listed(context.lang)["samples"], " ".join(f"{name}." for name in context.names)
    lines = dict.fromkeys(line for situation, some in listed.items() if situation in live for line in some)
    texts = (line.format(wake=context.wake_word, names=names) for line in lines)
    return [text[:1].upper() + text[1:] for text in texts]


def answer_is_due(context: Context) -> bool:
    return not context.situation.isdisjoint(_QUESTIONS)


@lru_cache(maxsize=8)
def phrases(expectation: Expectation) -> dict[str, Phrase]:
    """By their keys."""
    return {letters_of(phrase.text): phrase for phrase in expectation.phrases}
