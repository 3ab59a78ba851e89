"""Matching an utterance against a language's templates, with hassil."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import hassil
from hassil.expression import Alternative, Expression, Group, ListReference, RuleReference, TextChunk
from hassil.intents import IntentData, SlotList, TextSlotList, TextSlotValue

from host.dialogue.parsing.grammar import Match, Span, live_templates, rules, templates
from host.dialogue.parsing.live import Tier
from host.dialogue.situations import Situation
from host.dialogue.vocabulary import Phrase

# hassil's wildcards match characters, not words. So every slot is a list, made anew for each utterance from
# the spans of words that could fill it. The fillers and the rest round a keyword are slots too.
_PATTERNS = {
    Tier.PLAIN: "[{opener} ](%s)[ {closer}]",
    Tier.WOKEN: "[{opener} ](%s)[ {closer}]",
    Tier.KEYWORDS: "[{opener} |{before} ](%s)[ {closer}| {after}]",
}
_Test = Callable[[str, Mapping[str, list[Span]]], bool]


class _Template(NamedTuple):
    could_fit: _Test
    parsed: hassil.intents.Intent


@cache
def _rules(lang: str) -> dict[str, hassil.Sentence]:
    return {name: hassil.parse_sentence(rule) for name, rule in rules(lang).items()}


def _quick_test(expression: Expression, lang: str) -> _Test:
    """Whether a text has the pieces that the expression needs, in any order. Most templates end here."""
    if isinstance(expression, TextChunk):
        piece = expression.text.strip()
        return lambda text, slots: piece in text
    if isinstance(expression, ListReference):
        return lambda text, slots: bool(slots[expression.list_name])
    if isinstance(expression, RuleReference):
        return _rule_test(expression.rule_name, lang)
    assert isinstance(expression, Group)
    if isinstance(expression, Alternative) and expression.is_optional:
        return lambda text, slots: True
    tests = [_quick_test(item, lang) for item in expression.items]
    needed = any if isinstance(expression, Alternative) else all
    return lambda text, slots: needed(test(text, slots) for test in tests)


@cache
def _rule_test(name: str, lang: str) -> _Test:
    return _quick_test(_rules(lang)[name].expression, lang)


@cache
def _compiled(lang: str, entry: str, tier: Tier) -> list[_Template]:
    compiled = []
    for number, template in enumerate(templates(lang)[entry, tier]):
        data = IntentData(sentence_texts=[_PATTERNS[tier] % template])
        test = _quick_test(data.sentences[0].expression, lang)
        compiled.append(_Template(test, hassil.intents.Intent(f"{entry} {tier} {number}", [data])))
    return compiled


@lru_cache(maxsize=64)
def _live(lang: str, situation: frozenset[Situation], woken: bool) -> list[_Template]:
    return [each for key in live_templates(lang, situation, woken) for each in _compiled(lang, *key)]


def compile_all(lang: str) -> None:
    for key in templates(lang):
        _compiled(lang, *key)


def matches(
    words: Phrase, slots: Mapping[str, list[Span]], lang: str, situation: frozenset[Situation], woken: bool
) -> Iterator[Match]:
    """Every way in which a live template fills `words`, given the spans that may fill each slot."""
    text = " ".join(words)
    likely = {intent.name: intent for test, intent in _live(lang, situation, woken) if test(text, slots)}
    if not likely:
        return
    lists: dict[str, SlotList] = {}
    for slot, spans in slots.items():
        by_text = {" ".join(words[start:end]): (start, end) for start, end in spans}
        lists[slot] = TextSlotList(slot, [TextSlotValue(TextChunk(t), span) for t, span in by_text.items()])
    intents = hassil.Intents(lang, likely, expansion_rules=_rules(lang))
    for result in hassil.recognize_all(text, intents, slot_lists=lists):
        entry, tier, _ = result.intent.name.split()
        filled = {entity.name: entity.value for entity in result.entities_list}
        in_slots = sum(len("".join(words[slice(*entity.value)])) for entity in result.entities_list)
        yield Match(entry, Tier(tier), filled, len("".join(words)) - in_slots)
