"""A language's templates as text. Parsing them takes time, and is left to `matching`."""

import re
from functools import cache
from typing import Any

from msgspec import Struct

from host.dialogue.intents import intent_of
from host.dialogue.parsing.live import Tier, is_live
from host.dialogue.situations import Situation
from host.dialogue.vocabulary import fold, read_grammar_file

Span = tuple[int, int]


class Match(Struct, frozen=True):
    entry: str
    tier: Tier
    slots: dict[str, Span]
    weight: int
    """How many characters the template spelled out. The more, the more specific it is."""


@cache
def _phrases(lang: str) -> Any:
    return read_grammar_file(lang, "phrases.yaml")


@cache
def templates(lang: str) -> dict[tuple[str, Tier], list[str]]:
    """By entry and tier. Raises ValueError for an entry that is no intent."""
    entries = _phrases(lang)["intents"]
    for entry in entries:
        intent_of(entry)
    return {
        (entry, Tier(tier)): fold(lines).splitlines()
        for entry, tiers in entries.items()
        for tier, lines in tiers.items()
    }


@cache
def rules(lang: str) -> dict[str, str]:
    # YAML folds a long rule with a space after the bar.
    return {name: fold(rule).replace("| ", "|") for name, rule in _phrases(lang)["rules"].items()}


def live_templates(lang: str, situation: frozenset[Situation], woken: bool) -> list[tuple[str, Tier]]:
    return [key for key in templates(lang) if is_live(*key, situation, woken)]


@cache
def plain_words(lang: str, situation: frozenset[Situation]) -> frozenset[str]:
    """Every word that the templates spell out which need no wake word here."""
    text = " ".join(line for key in live_templates(lang, situation, False) for line in templates(lang)[key])
    while named := set(re.findall(r"<(\w+)>", text)):
        text = " ".join([re.sub(r"<\w+>", " ", text), *(rules(lang)[name] for name in named)])
    return frozenset(re.findall(r"\w+", text))
