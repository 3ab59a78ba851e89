"""From an utterance to what it means, or to nothing: table talk gets silence."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from msgspec.structs import replace

from host.dialogue.intents import SELDOM, WOKEN_IN, Intent
from host.dialogue.parsing import slots
from host.dialogue.parsing.grammar import Match, matches
from host.dialogue.types import Context
from host.dialogue.vocabulary import Token, find_phrases, keys, rewordings, run_ends, tokenise, vocabulary
from host.words import language

LONGEST_UTTERANCE = 200
MOST_WORDS = 30
_NAME_WEIGHT = 5
_PLACES_ON_A_CARD: dict[tuple[str, ...], int] = {("top",): 1, ("middle",): 3, ("bottom",): -1}

Tokens = tuple[Token, ...]
Ranked = tuple[tuple[int, int, int, bool, bool], Intent]


def understand(text: str, context: Context) -> Intent | None:
    """What the text means now. `unknown` is for the host but fits nothing; `wake` is the wake word alone."""
    tokens = tokenise(text) if len(text) <= LONGEST_UTTERANCE else ()
    if not 0 < len(tokens) <= MOST_WORDS:
        return None
    rest, called = _without_wake_word(tokens, context)
    woken = bool(called) or not context.situation.isdisjoint(("keyboard", "addressed"))
    small = vocabulary(context.lang)
    best = _best_meaning(rest, context, woken, loosely=woken and called != "after")
    if best and best[1].name == "show" and not woken and _ends_in_idiom(rest, context):
        # "Let me see now" is thinking aloud.
        return None
    # Without a pause after it, the wake word may be the subject of a sentence: "Referee blew the whistle".
    run_on = called == "before" and bool(rest) and tokens[-len(rest) - 1].after.isspace()
    sentence = tuple(dropwhile(lambda token: (token.key,) in small.padding, rest))
    gossip = run_on and keys(sentence[:1]) in small.gossip and not _has_own_subject(sentence, context)
    if best and (not gossip or (best[0][0] == _FILLED and best[1].name in ("ask", "join", "guess"))):
        return replace(best[1], woken=woken)
    if called != "before" or gossip:
        return None
    if len(rest) in run_ends(keys(rest), small.openers | small.hesitations):
        return Intent("wake", woken=True)
    return None if run_on and not _opens_a_request(sentence, context) else Intent("unknown", woken=True)


def _best_meaning(tokens: Tokens, context: Context, woken: bool, *, loosely: bool) -> Ranked | None:
    readings = _readings(tokens, context)
    found = [ranked for reading in readings for ranked in _meanings(reading, context, woken, loosely=loosely)]
    understood = any(rank[0] > _TALK for rank, _ in found)
    for reading in rewordings(readings[-1], context.lang) if readings else ():
        for rank, intent in _meanings(reading, context, woken, loosely=loosely):
            # These are no longer the speaker's own words: "my clue is really hard" gives no clue.
            if intent.name == "guess":
                meant = woken and not understood
            else:
                meant = not intent.word and (woken or intent.name not in ("choose", "mark", "offer"))
            if meant:
                found.append((rank, intent))
    return max(found, key=lambda ranked: ranked[0], default=None)


def _has_own_subject(tokens: Tokens, context: Context) -> bool:
    """As in "is it my turn", "has Leo gone" and "Will has gone"."""
    small, first, second = vocabulary(context.lang), keys(tokens[:1]), keys(tokens[1:2])
    subject = second in small.subjects or (second and slots.read_player(second, context))
    question = tokens[-1].after.startswith("?") or (first in small.auxiliaries and subject)
    return bool(question or slots.read_player(first, context))


def _opens_a_request(tokens: Tokens, context: Context) -> bool:
    small, first = vocabulary(context.lang), keys(tokens[:1])
    return first in small.subjects or first in small.talk_words or first in small.empty_words


def is_addressed(text: str, context: Context) -> bool:
    return bool(_without_wake_word(tokenise(text[:LONGEST_UTTERANCE]), context)[1])


def _without_wake_word(tokens: Tokens, context: Context) -> tuple[Tokens, str]:
    """The rest of the utterance, and whether the wake word came `before` or `after` it."""
    small, words = vocabulary(context.lang), keys(tokens)
    wake = {keys(tokenise(context.wake_word))}
    if context.wake_word == small.wake_word:
        wake |= small.wake_synonyms
    fillers = small.openers | small.hesitations | small.repairs
    for start, end in reversed(find_phrases(words, wake)):
        new_sentence = (
            start > 0 and tokens[start - 1].after.strip() in (".", "!", "?") and "," in tokens[end - 1].after
        )
        if start and tokens[start - 1].after.isspace() and words[start - 1 : start] in small.determiners:
            continue
        if start in run_ends(words, fillers | wake) or (new_sentence and end < len(words)):
            return tokens[end:], "before"
        if len(words) - end in run_ends(words[end:], small.closers):
            return tokens[:start], "after"
    return tokens, ""


def _readings(tokens: Tokens, context: Context) -> list[Tokens]:
    """The utterance as said, then without hesitations, without stutters, and from its last fresh start."""
    small = vocabulary(context.lang)
    fluent = tuple(token for token in tokens if (token.key,) not in small.hesitations)
    smooth = _without_stutters(fluent)
    readings = [tokens, fluent, smooth]
    for start, end in find_phrases(keys(smooth), small.repairs)[-3:]:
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
        for length in (1, 2, 3):
            if len(kept) >= 2 * length and keys(kept[-length:]) == keys(kept[-2 * length : -length]):
                del kept[-2 * length : -length]
    return tuple(kept)


_TALK, _FLAWED, _LOOSE, _BARE, _FILLED = range(5)


def _meanings(tokens: Tokens, context: Context, woken: bool, *, loosely: bool) -> Iterator[Ranked]:
    words = keys(tokens)
    for match in matches(
        words, slots.slot_spans(tokens, context, woken), context.lang, context.situation, woken
    ):
        around = [match.slots[slot] for slot in ("before", "after") if slot in match.slots]
        if around and not loosely and not _only_fillers(around, tokens, context):
            continue
        intent = _intent(match, tokens, context)
        if intent is None or not _is_meant(intent, match, tokens, context, woken):
            continue
        if intent.flaw == "talk" and woken and match.tier == "plain" and not intent.form:
            # "Referee, final answer: out of order" is meant, whatever its words.
            said = words[slice(*match.slots.get("word", (0, 0)))]
            if 1 < len(said) <= 4 and said[:1] not in vocabulary(context.lang).empty_words:
                intent = replace(intent, flaw="")
        # Between equals, fillers and stutters stay out of the clue, unless it is one word with them.
        spare = intent.word.count(" ") if not language(context.lang).is_one_word(intent.word or "a") else 0
        detail = len(intent.letters) + intent.word.count(" ") - 2 * spare
        timely = match.tier == "plain" or match.entry in WOKEN_IN
        yield (
            (
                _level(intent, match, context),
                _weight(intent, match, context, woken),
                detail,
                timely,
                intent.name in context.situation,
            ),
            intent,
        )


def _level(intent: Intent, match: Match, context: Context) -> int:
    if intent.flaw:
        return _TALK if intent.flaw == "talk" else _FLAWED
    if not match.slots.keys().isdisjoint(("before", "after")):
        return _LOOSE
    if intent.name == "guess" and match.tier == "woken" and " " in intent.word:
        return _LOOSE
    if intent.name in SELDOM and "keyboard" in context.situation and match.tier == "keywords":
        # Typed by itself, "blind" is the clue or guess that is due.
        return _LOOSE
    return _BARE if match.entry == "names" or (intent.form == "bare" and intent.word) else _FILLED


def _weight(intent: Intent, match: Match, context: Context, woken: bool) -> int:
    if intent.name == "yes" and woken and "keyboard" not in context.situation:
        # "That's fine" accepts a foul; "Referee, that's fine" objects to it.
        return match.weight - 1
    # A name in the right place says as much as a word that the template spells out.
    named = {"player", "other_player", "the_echo" if context.echoed else "old_letter"}
    return match.weight + _NAME_WEIGHT * len(match.slots.keys() & named)


def _only_fillers(spans: Sequence[tuple[int, int]], tokens: Tokens, context: Context) -> bool:
    small = vocabulary(context.lang)
    fillers = small.openers | small.closers | small.politeness
    return all(end - start in run_ends(keys(tokens[start:end]), fillers) for start, end in spans)


def _intent(match: Match, tokens: Tokens, context: Context) -> Intent | None:
    name, _, form = match.entry.partition(".")
    intent, small = Intent(name, form), vocabulary(context.lang)
    for slot, span in match.slots.items():
        said = tokens[slice(*span)]
        words = keys(said)
        match slot:
            case "word" | "thing" | "alike":
                guess = name in ("guess", "tell") or (name == "instead" and "clue" in context.situation)
                # "Final answer, Ben?" asks him for one.
                asked = (
                    guess and slot == "word" and keys(tokens[span[0] - 1 : span[0]]) not in small.empty_words
                )
                wary = slot != "word" or (asked and slots.is_name(words, context))
                word, flaw = slots.read_word(said, context, guess=guess, wary=wary)
                intent = replace(intent, word=word, flaw=flaw)
            case "letter" | "loose_letter":
                intent = replace(intent, letter=slots.read_letter(words, context))
            case "old_letter":
                intent = replace(intent, old_letter=slots.read_letter(words, context))
            case "letters":
                intent = replace(intent, letters=slots.read_letters(said, context))
            case "player":
                intent = replace(intent, player=slots.read_player(words, context))
            case "number":
                intent = replace(intent, number=small.numbers[words])
            case "place":
                intent = replace(intent, places=slots.read_places(words, context))
            case "name" | "names":
                intent = replace(intent, names=slots.read_names(said, context, one=slot == "name"))
                if not intent.names:
                    return None
    if name == "choose" and intent.places:
        number = _PLACES_ON_A_CARD.get(intent.places)
        return replace(intent, number=number, places=()) if number else None
    return intent


def _is_meant(intent: Intent, match: Match, tokens: Tokens, context: Context, woken: bool) -> bool:
    """Whether what has the shape of a phrase is more than table talk."""
    small, words = vocabulary(context.lang), language(context.lang)
    if intent.flaw == "talk":
        return intent.name == "guess"
    if intent.name == "offer" and not woken:
        # "My clue is okay" is a whole sentence.
        return "closer" not in match.slots
    if intent.word and not woken:
        remark = keys(tokenise(intent.word)) in small.remarks and not (intent.letter or context.marked)
        if (remark and intent.name == "clue") or _has_idiom(tokens, context):
            return False
        # "A" is a word too: "mark a place" names no letter.
        letter = keys(tokens[slice(*match.slots.get("letter", (0, 0)))])
        if intent.name == "clue" and (
            intent.form == "for" or ("thing" in match.slots and letter in small.articles)
        ):
            return words.spelling_for(intent.word, intent.letter) is not None
    if intent.form == "bare" and intent.word:
        fits = bool(context.marked) and words.spelling_for(intent.word, context.marked) is not None
        said = keys(tokenise(intent.word))
        chatter = said in small.openers or said in small.hesitations or slots.read_player(said, context)
        if "keyboard" in context.situation:
            return match.slots.keys().isdisjoint(("opener", "closer"))
        return fits or not (chatter or said in small.talk_words or intent.flaw == "several")
    if "number" in match.slots and not match.weight:
        # "To" and "for" stand for numbers only inside a phrase.
        return keys(tokens[slice(*match.slots["number"])]) not in small.empty_words
    return True


def _ends_in_idiom(tokens: Tokens, context: Context) -> bool:
    return any(end == len(tokens) for _, end in find_phrases(keys(tokens), vocabulary(context.lang).idioms))


def _has_idiom(tokens: Tokens, context: Context) -> bool:
    return bool(find_phrases(keys(tokens), vocabulary(context.lang).idioms))
