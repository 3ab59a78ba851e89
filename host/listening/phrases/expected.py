"""The frames and keywords of a language's `expected.yaml`. Nothing here depends on the secret."""

from functools import cache
from typing import Any, NamedTuple

from host.dialogue.types import Context
from host.dialogue.vocabulary import read_grammar_file
from host.words import language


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
    return context.wake_word[0].upper() + context.wake_word[1:]


def frames(context: Context) -> list[Carrier]:
    listed = _listed(context.lang)["frames"]
    letters = context.marked or sorted(set(filter(str.isalpha, context.letters)))
    return [
        Carrier(line.format(wake=wake_word(context), letter=letter), letter)
        for situation, lines in listed.items()
        if situation in context.situation
        for line in lines
        for letter in (letters if "{letter}" in line else [""])
    ]


def keywords(context: Context) -> str:
    """Words that are likely in this situation, as a prompt."""
    # After names with commas between them, Whisper goes on with the list.
    listed, names = _listed(context.lang)["keywords"], " ".join(f"{name}." for name in context.names)
    lines = dict.fromkeys(
        line for situation, line in listed.items() if situation in {"always", *context.situation}
    )
    return ", ".join(line.format(wake=context.wake_word, names=names) for line in lines)


def is_rude(word: str, lang: str) -> bool:
    return word.lower() in _listed(lang)["rude"].split()


def capitalises(word: str, lang: str) -> bool:
    words = language(lang)
    entry = words.entry(words.key(word))
    return not entry.is_common_word or ("n" in entry.classes and _listed(lang)["capitals"] == "nouns")
