"""Which template fits some words best, and whether they are more than table talk."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import UNNAMED, Flaw, Form, Intent, IntentName, intent_of
from host.dialogue.parsing import slots
from host.dialogue.parsing.grammar import Match
from host.dialogue.parsing.live import SELDOM, WOKEN_IN, Tier
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import (
    Token,
    find_phrases,
    fold,
    keys,
    rewordings,
    run_ends,
    spell,
    tokenise,
    vocabulary,
)
from host.words import language

_NAME_WEIGHT = 5
_LONGEST_STUTTER = 3
_LONGEST_WOKEN_GUESS = 4
_MOST_FRESH_STARTS = 3
_PLACES_ON_A_CARD: dict[tuple[str, ...], int] = {("top",): 1, ("middle",): 3, ("bottom",): -1}

Tokens = tuple[Token, ...]


class Fit(IntEnum):
    """How well a template fits, worst first."""

    TALK = auto()
    FLAWED = auto()
    LOOSE = auto()
    BARE = auto()
    FILLED = auto()


class Rank(NamedTuple):
    """Of several meanings the highest wins, field by field."""

    fit: Fit
    weight: int
    detail: int
    timely: bool
    """The entry is live in some situations only."""
    asked_for: bool


class Meaning(NamedTuple):
    rank: Rank
    intent: Intent


def best_meaning(tokens: Tokens, context: Context, woken: bool, *, loosely: bool) -> Meaning | None:
    readings = _readings(tokens, context)
    found = [
        meaning for reading in readings for meaning in _meanings(reading, context, woken, loosely=loosely)
    ]
    understood = any(rank.fit > Fit.TALK for rank, _ in found)
    for reading in rewordings(readings[-1], context.lang) if readings else ():
        for rank, intent in _meanings(reading, context, woken, loosely=loosely):
            # These are no longer the speaker's own words: "my clue is really hard" gives no clue.
            if intent.name == IntentName.GUESS:
                meant = woken and not understood
            else:
                meant = not intent.word and (
                    woken or intent.name not in (IntentName.CHOOSE, IntentName.MARK, IntentName.OFFER)
                )
            if meant:
                found.append(Meaning(rank, intent))
    return max(found, key=lambda meaning: meaning.rank, default=None)


def _readings(tokens: Tokens, context: Context) -> list[Tokens]:
    """The utterance as said, then without hesitations, without stutters, and from its last fresh start."""
    vocab = vocabulary(context.lang)
    fluent = tuple(token for token in tokens if (token.key,) not in vocab.hesitations)
    smooth = _without_stutters(fluent)
    readings = [tokens, fluent, smooth]
    for start, end in find_phrases(keys(smooth), vocab.repairs)[-_MOST_FRESH_STARTS:]:
        # "S for sun, no wait, M for moon": only a phrase that would have acted can be taken back.
        if (
            start > 1
            and end < len(smooth) - 1
            and any(_meanings(smooth[:start], context, False, loosely=False))
        ):
            readings.append(smooth[end:])
    return [reading for reading in dict.fromkeys(readings) if reading]


def _without_stutters(tokens: Tokens) -> Tokens:
    kept: list[Token] = []
    for token in tokens:
        kept.append(token)
        for length in range(1, _LONGEST_STUTTER + 1):
            if len(kept) >= 2 * length and keys(kept[-length:]) == keys(kept[-2 * length : -length]):
                del kept[-2 * length : -length]
    return tuple(kept)


def _meanings(tokens: Tokens, context: Context, woken: bool, *, loosely: bool) -> Iterator[Meaning]:
    from host.dialogue.parsing.matching import matches

    words = keys(tokens)
    for match in matches(
        words, slots.slot_spans(tokens, context, woken), context.lang, context.situation, woken
    ):
        around = [match.slots[slot] for slot in ("before", "after") if slot in match.slots]
        loose = bool(around) and not _only_fillers(around, tokens, context)
        if loose and not loosely:
            continue
        intent = _intent(match, tokens, context)
        if intent is None or not _is_meant(intent, match, tokens, context, woken):
            continue
        if intent.flaw == Flaw.TALK and woken and match.tier == Tier.PLAIN and not intent.form:
            # "Referee, final answer: out of order" is meant, whatever its words.
            said = words[slice(*match.slots.get("word", (0, 0)))]
            if 1 < len(said) <= _LONGEST_WOKEN_GUESS and said[:1] not in vocabulary(context.lang).empty_words:
                intent = replace(intent, flaw=None)
        # Between equals, fillers and stutters stay out of the clue, unless it is one word with them.
        is_one = language(context.lang).is_one_word(intent.word or "a", surely=True)
        spare = 0 if is_one else intent.word.count(" ")
        detail = len(intent.letters) + intent.word.count(" ") - 2 * spare
        timely = match.tier == Tier.PLAIN or match.entry in WOKEN_IN
        fit, weight = _fit(intent, match, context), _weight(intent, match, context, woken)
        rank = Rank(fit, weight, detail, timely, intent.name.value in context.situation)
        asks = "before" in match.slots and words[:1] in vocabulary(context.lang).question_starts
        qualified = (asks and intent.name != IntentName.ASK) or (
            loose and _is_qualified(match, tokens, context)
        )
        yield Meaning(
            rank, replace(intent, loose=loose or qualified or "any" in match.slots, qualified=qualified)
        )


def _is_qualified(match: Match, tokens: Tokens, context: Context) -> bool:
    after, before = match.slots.get("after", (0, 0)), tokens[slice(*match.slots.get("before", (0, 0)))]
    goes_on = after[1] - after[0] > 1 and not _only_fillers([after], tokens, context)
    return goes_on or (keys(before[-1:]) in vocabulary(context.lang).refusals and before[-1].after.isspace())


def _fit(intent: Intent, match: Match, context: Context) -> Fit:
    if intent.flaw:
        return Fit.TALK if intent.flaw == Flaw.TALK else Fit.FLAWED
    if not match.slots.keys().isdisjoint(("before", "after")):
        return Fit.LOOSE
    if intent.name in (IntentName.GUESS, IntentName.THEME) and (
        (match.tier == Tier.WOKEN and " " in intent.word) or _is_table_matter(intent, match, context)
    ):
        return Fit.LOOSE
    if intent.name in SELDOM and Situation.KEYBOARD in context.situation and match.tier == Tier.KEYWORDS:
        # Typed by itself, "blind" is the clue or guess that is due.
        return Fit.LOOSE
    return (
        Fit.BARE
        if (intent.name == IntentName.NAMES and not intent.form) or (intent.form == Form.BARE and intent.word)
        else Fit.FILLED
    )


def _is_table_matter(intent: Intent, match: Match, context: Context) -> bool:
    return match.tier == Tier.WOKEN and (fold(intent.word),) in vocabulary(context.lang).table_matters


def _weight(intent: Intent, match: Match, context: Context, woken: bool) -> int:
    if intent.name == IntentName.YES and woken and Situation.KEYBOARD not in context.situation:
        # "That's fine" accepts a foul; "Referee, that's fine" objects to it.
        return match.weight - 1
    if intent.name == IntentName.TILES and Situation.GRID in context.situation:
        # The A of a row is no article.
        return match.weight + 2 * len(intent.letters)
    if intent.name == IntentName.THEME and " " in intent.word:
        return 0
    if intent.name == IntentName.GUESS and _is_table_matter(intent, match, context):
        # "Referee, it's a foul" calls one.
        return 0
    # A name in the right place says as much as a word that the template spells out.
    named = {"player", "other_player", "team", "the_echo" if context.echoed else "old_letter"}
    return match.weight + _NAME_WEIGHT * len(match.slots.keys() & named)


def _only_fillers(spans: Sequence[tuple[int, int]], tokens: Tokens, context: Context) -> bool:
    vocab = vocabulary(context.lang)
    fillers = vocab.openers | vocab.closers | vocab.politeness
    return all(end - start in run_ends(keys(tokens[start:end]), fillers) for start, end in spans)


def _intent(match: Match, tokens: Tokens, context: Context) -> Intent | None:
    intent, vocab = intent_of(match.entry), vocabulary(context.lang)
    for slot, span in match.slots.items():
        said = tokens[slice(*span)]
        words = keys(said)
        match slot:
            case "word" | "thing" | "alike":
                guess = intent.name in (IntentName.GUESS, IntentName.TELL) or (
                    intent.name == IntentName.INSTEAD and Situation.CLUE in context.situation
                )
                # "Final answer, Ben?" asks him for one.
                asked = (
                    guess and slot == "word" and keys(tokens[span[0] - 1 : span[0]]) not in vocab.empty_words
                )
                wary = slot != "word" or (asked and slots.is_name(words, context))
                word, flaw = slots.read_word(said, context, guess=guess, wary=wary)
                named = intent.form in (Form.FOR, Form.LETTERED) and len(said) == 1
                # "S for sorry": with its letter, nearly any word is a clue.
                intent = replace(
                    intent, word=word, flaw=None if named and words not in vocab.small_words else flaw
                )
            case "topic":
                if any(slots.is_talk((word,), context) for word in (words[0], words[-1])):
                    return None
                # "Easy words" and "kids' words" name no theme.
                if (
                    words in vocab.exclamations
                    or words in vocab.relations
                    or words in vocab.opinions
                    or slots.is_no_noun(spell(said), context)
                ):
                    return None
                intent = replace(intent, word=spell(said))
            case "team":
                intent = replace(intent, names=slots.read_team(words, context))
            case "other_player" if intent.name == IntentName.TEAMS:
                intent = replace(intent, names=(slots.read_player(words, context),))
            case "duration":
                intent = replace(intent, number=slots.read_seconds(words, context))
            case "letter" | "loose_letter":
                intent = replace(intent, letter=slots.read_letter(words, context))
            case "old_letter":
                intent = replace(intent, old_letter=slots.read_letter(words, context))
            case "letters":
                intent = replace(intent, letters=slots.read_letters(said, context))
            case "player":
                intent = replace(intent, player=slots.read_player(words, context))
            case "number":
                intent = replace(intent, number=vocab.numbers[words])
            case "place":
                intent = replace(intent, places=slots.read_places(words, context))
            case "name" | "names" | "newcomers" | "first_name":
                intent = replace(intent, names=slots.read_names(said, context, one=slot.endswith("name")))
                if not intent.names or slots.is_no_introduction(tokens, span, context):
                    return None
    if "names" in match.slots and not vocab.oneself.isdisjoint((token.key,) for token in tokens):
        return replace(intent, player=UNNAMED) if len(tokens) > 2 else intent
    if intent.name == IntentName.CHOOSE and intent.places:
        number = _PLACES_ON_A_CARD.get(intent.places)
        return replace(intent, number=number, places=()) if number else None
    return intent


def _is_meant(intent: Intent, match: Match, tokens: Tokens, context: Context, woken: bool) -> bool:
    """Whether what has the shape of a phrase is more than table talk."""
    vocab, words = vocabulary(context.lang), language(context.lang)
    if intent.flaw == Flaw.TALK:
        return intent.name == IntentName.GUESS
    if intent.form == Form.LETTERED:
        # "I insist" names no letter.
        letter_token = tokens[match.slots["letter"][0]]
        also_a_word = (letter_token.key,) in vocab.subjects | vocab.articles
        if intent.flaw or (also_a_word and letter_token.after.isspace()) or _has_idiom(tokens, context):
            return False
        return words.initial(intent.word) == intent.letter and len(intent.word) > 1
    if intent.name == IntentName.ASK and "letter" in match.slots and "after" in match.slots:
        # "Is there still a chance?" asks for no A; "is there an a in the grid?" does.
        at = match.slots["letter"][0]
        article = (tokens[at].text,) in vocab.articles and at + 1 == match.slots["after"][0]
        return not article or not tokens[at].after.isspace() or keys(tokens[at - 1 : at]) in vocab.determiners
    if intent.name in (IntentName.COMMIT, IntentName.PASS) and not woken:
        # "Final answer?" asks the table.
        return "?" not in tokens[-1].after
    if intent.name == IntentName.OFFER and not woken:
        # "My clue is okay" is a whole sentence.
        return "closer" not in match.slots
    if intent.word and not woken:
        remark = keys(tokenise(intent.word)) in vocab.remarks and not (intent.letter or context.marked)
        if (remark and intent.name == IntentName.CLUE) or _has_idiom(tokens, context):
            return False
        # "A" is a word too: "mark a place" names no letter.
        letter = keys(tokens[slice(*match.slots.get("letter", (0, 0)))])
        if intent.name == IntentName.CLUE and (
            intent.form == Form.FOR or ("thing" in match.slots and letter in vocab.articles)
        ):
            return words.spelling_for(intent.word, intent.letter) is not None
    if intent.form == Form.BARE and intent.word:
        fits = bool(context.marked) and words.spelling_for(intent.word, context.marked) is not None
        said = keys(tokenise(intent.word))
        chatter = said in vocab.openers or said in vocab.hesitations or slots.read_player(said, context)
        if Situation.KEYBOARD in context.situation:
            return match.slots.keys().isdisjoint(("opener", "closer"))
        return fits or not (chatter or said in vocab.talk_words or intent.flaw == Flaw.SEVERAL)
    if "number" in match.slots and not match.weight:
        # "To" and "for" stand for numbers only inside a phrase.
        return keys(tokens[slice(*match.slots["number"])]) not in vocab.empty_words
    return True


def ends_in_idiom(tokens: Tokens, context: Context) -> bool:
    return any(end == len(tokens) for _, end in find_phrases(keys(tokens), vocabulary(context.lang).idioms))


def _has_idiom(tokens: Tokens, context: Context) -> bool:
    return bool(find_phrases(keys(tokens), vocabulary(context.lang).idioms))
