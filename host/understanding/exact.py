"""The documented phrases, and a bare word where one is asked for. They need no model."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, groupby
from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import Flaw, Intent, IntentName
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import find_wake_word, fold, keys, read_grammar_file, tokenise, vocabulary
from host.understanding.due import is_answer, is_due, may_say
from host.understanding.values import SLOTS, Words, read_word, with_values
from host.words import language

_MOST_WORDS = {"word": 3, "words": 4, "duration": 7, "names": 30, "team": 12, "letters": 60}
"""In a slot. The others hold one or two."""
_SYNTAX = {"(": "(?:", "[": "(?:", ")": ")", "]": ")?", "|": "|"}
_BARE = {
    Situation.ASK_CLUE: "clue",
    Situation.MARKED: "clue",
    Situation.ASK_GUESS: "guess",
    Situation.WORD: "tell",
}
_TYPED_BARE = {Situation.CLUE: "clue", Situation.GUESS: "guess"}


class _Wording(NamedTuple):
    entry: str
    template: str
    needs_wake_word: bool


@cache
def _wordings(lang: str) -> list[_Wording]:
    listed = read_grammar_file(lang, "phrases.yaml")
    return [
        _Wording(entry, template.strip(), group == "commands")
        for group in ("phrases", "commands")
        for entry, templates in listed[group].items()
        for template in templates.split(";")
    ]


@cache
def _pattern(template: str, lang: str) -> re.Pattern[str]:
    """For words that each end in a space."""

    def part(found: re.Match[str]) -> str:
        if slot := found[1]:
            return rf"(?P<{slot}>(?:\S+ ){{1,{_MOST_WORDS.get(slot, 2)}}}?)"
        return _SYNTAX.get(found[0]) or found[0].strip() + " " * bool(found[0].strip())

    vocab = vocabulary(lang)
    before, after = (
        "|".join(sorted(f"{word} " for (word,) in each)) for each in (vocab.fillers, vocab.closers)
    )
    body = re.sub(r"\{(\w+)\}|\w+|.", part, fold(template))
    return re.compile(f"(?:{before})*?{body}(?:{after})*")


def wording(entry: str, lang: str) -> str:
    """An act's first documented phrase, with its {slots}; empty if it has none."""
    template = next((each.template for each in _wordings(lang) if each.entry == entry), "")
    return " ".join(re.sub(r"\[[^]]*\]|\|[^)]*\)|\(", "", template).replace("{words}", "{word}").split())


def parse(tokens: Words, context: Context, speaker: str = "") -> Intent | None:
    """The act, if the whole line is one of its phrases."""
    rest = _without_wake_word(tokens, context)
    called = len(rest) < len(tokens)
    woken = called or not context.situation.isdisjoint((Situation.KEYBOARD, Situation.ADDRESSED))
    if called and all((token.key,) in vocabulary(context.lang).fillers for token in rest):
        return Intent(IntentName.WAKE, woken=True)
    found = chain([] if called else [_bare_word(rest, context)], _phrases(rest, context, woken))
    intent = next((each for each in found if each and may_say(each.entry, speaker, context)), None)
    return intent and replace(intent, woken=woken)


def _without_wake_word(tokens: Words, context: Context) -> Words:
    """It stands first in a sentence, or last in the line."""
    fillers = vocabulary(context.lang).fillers
    for start, end in find_wake_word(tokens, context.wake_word, context.lang):
        before, after = tokens[:start], tokens[end:]
        new_sentence = before and after and before[-1].after.strip() in (".", "!", "?")
        if new_sentence or all((token.key,) in fillers for token in before):
            return after
        if all((token.key,) in fillers for token in after) and _is_apart(before, context):
            return before
    return tokens


def _is_apart(before: Words, context: Context) -> bool:
    """Not so in "R for referee"."""
    return not any(_phrases([*before, *tokenise(context.wake_word)], context, woken=False))


@lru_cache(maxsize=64)
def _live(lang: str, situation: frozenset[Situation], woken: bool) -> list[tuple[str, re.Pattern[str]]]:
    """Those that are due come first, and those that are nothing but a value last."""
    found = []
    for entry, template, needs_wake_word in _wordings(lang):
        due, bare = is_due(entry, situation), bool(re.fullmatch(r"(\[.*\] )?\{\w+\}", template))
        # After the wake word a phrase counts at any time, so that the host can say why it does not fit.
        if (woken and not (bare or is_answer(entry))) or (due and not needs_wake_word):
            found.append(((bare, not due), entry, _pattern(template, lang)))
    return [(entry, pattern) for _, entry, pattern in sorted(found, key=lambda each: each[0])]


def _phrases(tokens: Words, context: Context, woken: bool) -> Iterator[Intent]:
    text = "".join(f"{token.key} " for token in tokens)
    for entry, pattern in _live(context.lang, context.situation, woken):
        if found := pattern.fullmatch(text):
            slots = {
                slot: tokens[text.count(" ", 0, found.start(slot)) : text.count(" ", 0, found.end(slot))]
                for slot, said in found.groupdict().items()
                if said
            }
            if intent := _filled(entry, slots, tokens, context):
                yield intent


def _filled(entry: str, slots: dict[str, Words], line: Words, context: Context) -> Intent | None:
    """None unless every value is beyond doubt."""
    vocab, kinds = vocabulary(context.lang), [*SLOTS.get(entry, ()), "", ""]
    several = "words" in slots
    slots = slots | {"word": slots["words"]} if several else slots
    first, second = (_listed(slots[kind], kind, context) if kind in slots else [] for kind in kinds[:2])
    intent = with_values(entry, first, second, context)
    if intent is None or (second and not (intent.letter or intent.player)):
        return None
    if "player" in slots and not with_values("credit", [slots["player"]], [], context).player:  # type: ignore[union-attr]
        return None
    if "number" in slots and (len(slots["number"]) > 1 or keys(line) in vocab.small_words):
        return None
    if "duration" in slots and not intent.number:
        return None
    if kinds[0] in ("name", "names") and not _are_names(first, entry, context):
        return None
    if "topic" in slots and _has_small_word(intent.word, context):
        return None
    return _with_sure_word(intent, slots, line, context, several=several) if "word" in slots else intent


def _with_sure_word(
    intent: Intent, slots: dict[str, Words], line: Words, context: Context, *, several: bool
) -> Intent | None:
    """Only a phrase that nobody says by chance may hold `several` words."""
    vocab, dictionary, said = vocabulary(context.lang), language(context.lang), slots["word"]
    if " " in intent.word and not dictionary.is_one_word(intent.word, surely=True):
        # A comma shows that "shark, no, tiger" is no one guess.
        parted = any(token.after not in " -" for token in said[:-1])
        classes = dictionary.entry(dictionary.key(said[-1].text)).classes
        a_thing = intent.name == IntentName.GUESS or not classes or set(classes) & set("np")
        if not (several and a_thing) or (parted and intent.flaw != Flaw.EITHER):
            return None
    if "letter" in slots and not intent.flaw:
        # "Tea for two" names no tile.
        fits = keys(slots["letter"]) in vocab.letters and dictionary.spelling_for(intent.word, intent.letter)
        return intent if fits and keys(said) not in vocab.numbers else None
    calls_a_player = intent.word.title() in context.names and "?" in line[-1].after
    if calls_a_player or (intent.flaw != Flaw.EITHER and _has_small_word(intent.word, context)):
        return None
    remark = (fold(intent.word),) in vocab.opinions and any((word,) in vocab.copulas for word in keys(line))
    return replace(intent, unsure=remark and not context.situation & {Situation.KEYBOARD, Situation.MARKED})


def _listed(words: Words, kind: str, context: Context) -> list[Words]:
    """Each name of a list. Commas, where there are any, keep a name of two words together."""
    if kind not in ("names", "team"):
        return [words]
    joiners, commas = vocabulary(context.lang).joiners, any("," in token.after for token in words[:-1])
    ends = [
        (token.key,) in joiners or not (token.after == "-" or (commas and token.after == " "))
        for token in words
    ]
    groups = groupby(range(len(words)), lambda place: sum(ends[:place]))
    names = ([words[at] for at in places if (words[at].key,) not in joiners] for _, places in groups)
    return [name for name in names if name]


def _are_names(names: list[Words], entry: str, context: Context) -> bool:
    """Any words that are typed as names, or stand where only those can. Else the dictionary must know one."""
    vocab, dictionary = vocabulary(context.lang), language(context.lang)
    others = vocab.small_words | vocab.commands | vocab.fillers
    if any(len(words) > 2 or any((key,) in others for key in keys(words)) for words in names):
        return False
    if entry in ("rename", "join") or (entry == "names" and Situation.KEYBOARD in context.situation):
        return True

    def is_name(word: str) -> bool:
        key = dictionary.key(word)
        classes = dictionary.entry(key).classes
        named = "p" in classes if word[0].isupper() else classes == "p"
        return named or not classes or key in dictionary.lists.given_names

    return any(is_name(words[0].text) for words in names)


def _has_small_word(text: str, context: Context) -> bool:
    said, small = keys(tokenise(text)), vocabulary(context.lang).small_words
    one_word = " " in text and language(context.lang).is_one_word(text, surely=True)
    return said in small or (not one_word and any((key,) in small for key in said))


def _bare_word(tokens: Words, context: Context) -> Intent | None:
    """Where the host has asked for a word, or one is typed, it is that word."""
    vocab, now, said = vocabulary(context.lang), context.situation, keys(tokens)
    typed = Situation.KEYBOARD in now
    entry = next((entry for due, entry in (_BARE | (_TYPED_BARE if typed else {})).items() if due in now), "")
    if (
        not (entry and tokens)
        or Situation.TILE in now
        or (Situation.CONFIRM in now and said in vocab.fillers)
    ):
        return None
    if entry == "clue" and said in vocab.letters and not context.marked:
        return Intent(IntentName.MARK, letter=vocab.letters[said])
    word, _ = read_word(tokens, context, guess=False)
    dictionary = language(context.lang)
    if _has_small_word(word, context) or (" " in word and not dictionary.is_one_word(word, surely=typed)):
        return None
    fits = context.marked and not typed and dictionary.spelling_for(word, context.marked)
    is_the_word = fits or (said not in vocab.commands and (typed or said not in vocab.fillers))
    return with_values(entry, [tokens], [], context) if is_the_word else None
