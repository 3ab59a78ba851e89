"""The carriers and samples of a language's `expected.yaml`. Nothing here depends on the secret."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

from host.dialogue.situations import Situation
from host.dialogue.types import Context, Expectation
from host.dialogue.vocabulary import read_grammar_file
from host.engines.choices import letters_of
from host.words import language

_QUESTIONS = (
    *(Situation.QUESTION, Situation.CONFIRM, Situation.MARKED, Situation.ASK_CLUE, Situation.ASK_GUESS),
    *(Situation.CHOOSE, Situation.WHO, Situation.ADDRESSED),
)


class Carrier(NamedTuple):
    """The words before a clue or a guess."""

    text: str
    letter: str = ""
    """That which it names."""


@cache
def _listed(lang: str) -> Any:
    return read_grammar_file(lang, "expected.yaml")


def wake_word(context: Context) -> str:
    """As it starts a sentence."""
    return context.wake_word[:1].upper() + context.wake_word[1:]


def carriers(context: Context) -> list[Carrier]:
    listed = _listed(context.lang)["carriers"]
    letters = context.marked or sorted(set(filter(str.isalpha, context.letters)))
    return [
        Carrier(line.format(wake=wake_word(context), letter=letter), letter)
        for situation, lines in listed.items()
        if situation in context.situation
        for line in lines
        for letter in (letters if "{letter}" in line else [""])
    ]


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


def is_rude(word: str, lang: str) -> bool:
    return word.lower() in _rude(lang)


@cache
def _rude(lang: str) -> frozenset[str]:
    return frozenset(_listed(lang)["rude"].split())


def cased(word: str, lang: str) -> str:
    """A key of the lexicon as the language writes it."""
    words = language(lang)
    facts = words.entry(words.key(word))
    capital = not facts.is_common_word or ("n" in facts.classes and _listed(lang)["capitals"] == "nouns")
    return word.capitalize() if capital else word


def sample_word(letter: str) -> str:
    """Any word with that initial, to learn what a carrier does."""
    return f"{letter.lower()}oodle"


def answer_is_due(context: Context) -> bool:
    return not context.situation.isdisjoint(_QUESTIONS)


def holds_words(context: Context) -> bool:
    """The host keeps a bare word in mind, in case the table shows that it was the clue or the guess."""
    return not answer_is_due(context) and not context.situation.isdisjoint((Situation.CLUE, Situation.GUESS))


@lru_cache(maxsize=8)
def phrases(expectation: Expectation) -> tuple[str, ...]:
    """With the wake word by itself; and after that, commands without it."""
    wake = wake_word(expectation.context)
    texts = [*expectation.phrases, f"{wake}."]
    if Situation.ADDRESSED in expectation.context.situation:
        texts += [text.partition(", ")[2] for text in texts if text.startswith(f"{wake}, ")]
    return tuple(texts)


@lru_cache(maxsize=8)
def keys_of(expectation: Expectation) -> frozenset[str]:
    return frozenset(map(letters_of, phrases(expectation)))
