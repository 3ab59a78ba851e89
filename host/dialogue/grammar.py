"""Matching an utterance against a language's templates, with hassil."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

import hassil
from hassil.expression import TextChunk
from hassil.intents import Intent, IntentData, SlotList, TextSlotList, TextSlotValue
from msgspec import Struct

from host.dialogue.intents import is_live
from host.dialogue.vocabulary import Phrase, fold, read_grammar_file

TIERS = ("plain", "woken", "keywords")
# hassil's wildcards match characters, not words. So every slot is a list, made anew for each utterance from
# the spans of words that could fill it. The fillers and the rest round a keyword are slots too.
_FRAMES = {
    "plain": "[{opener} ](%s)[ {closer}]",
    "woken": "[{opener} ](%s)[ {closer}]",
    "keywords": "[{before} ](%s)[ {after}]",
}
Span = tuple[int, int]


class Match(Struct, frozen=True):
    entry: str
    tier: str
    slots: dict[str, Span]
    weight: int
    """How many characters the template spelled out. The more, the more specific it is."""


@cache
def _phrases(lang: str) -> Any:
    return read_grammar_file(lang, "phrases.yaml")


@cache
def templates(lang: str) -> dict[tuple[str, str], list[str]]:
    """By entry and tier."""
    entries = _phrases(lang)["intents"]
    return {
        (entry, tier): fold(lines).splitlines()
        for entry, tiers in entries.items()
        for tier, lines in tiers.items()
    }


@cache
def _rules(lang: str) -> dict[str, hassil.Sentence]:
    rules = _phrases(lang)["rules"]
    # YAML folds a long rule with a space after the bar.
    return {name: hassil.parse_sentence(fold(rule).replace("| ", "|")) for name, rule in rules.items()}


@cache
def _intent(lang: str, entry: str, tier: str) -> Intent:
    sentences = [_FRAMES[tier] % template for template in templates(lang)[entry, tier]]
    return Intent(f"{entry} {tier}", [IntentData(sentence_texts=sentences)])


@lru_cache(maxsize=64)
def _live(lang: str, situation: frozenset[str], woken: bool) -> hassil.Intents:
    live = (_intent(lang, *key) for key in templates(lang) if is_live(*key, situation, woken))
    return hassil.Intents(lang, {intent.name: intent for intent in live}, expansion_rules=_rules(lang))


def matches(
    words: Phrase, slots: Mapping[str, list[Span]], lang: str, situation: frozenset[str], woken: bool
) -> Iterator[Match]:
    """Every way in which a live template fills `words`, given the spans that may fill each slot."""
    lists: dict[str, SlotList] = {}
    for slot, spans in slots.items():
        by_text = {" ".join(words[start:end]): (start, end) for start, end in spans}
        lists[slot] = TextSlotList(slot, [TextSlotValue(TextChunk(t), span) for t, span in by_text.items()])
    for result in hassil.recognize_all(" ".join(words), _live(lang, situation, woken), slot_lists=lists):
        entry, tier = result.intent.name.split()
        filled = {entity.name: entity.value for entity in result.entities_list}
        in_slots = sum(len("".join(words[slice(*entity.value)])) for entity in result.entities_list)
        yield Match(entry, tier, filled, len("".join(words)) - in_slots)
