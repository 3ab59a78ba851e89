"""From an utterance to what it means, or to nothing: table talk gets silence."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from host.dialogue import slots
from host.dialogue.grammar import Match, matches
from host.dialogue.intents import WOKEN_IN, Intent
from host.dialogue.types import Context
from host.dialogue.vocabulary import Token, find_phrases, keys, run_ends, tokenise, vocabulary
from host.words import language

LONGEST_UTTERANCE = 200
MOST_WORDS = 30

Tokens = tuple[Token, ...]
Rank = tuple[int, int, int, bool, bool]


def understand(text: str, context: Context) -> Intent | None:
    """What the text means now. `unknown` is for the host but fits nothing; `wake` is the wake word alone."""
    tokens = tokenise(text) if len(text) <= LONGEST_UTTERANCE else ()
    if not 0 < len(tokens) <= MOST_WORDS:
        return None
    rest, called = _without_wake_word(tokens, context)
    woken = bool(called) or not context.situation.isdisjoint(("keyboard", "addressed"))
    small = vocabulary(context.lang)
    found = [
        ranked
        for reading in _readings(rest, context)
        for ranked in _meanings(reading, context, woken, loosely=woken and called != "after")
    ]
    best = max(found, key=lambda ranked: ranked[0], default=None)
    gossip = called == "before" and keys(rest[:1]) in small.gossip and not rest[-1].after.startswith("?")
    if best and not (gossip and best[0][0] <= _LOOSE and best[1].name != "ask"):
        return replace(best[1], woken=woken)
    if called == "before" and len(rest) in run_ends(keys(rest), small.openers | small.hesitations):
        return Intent("wake", woken=True)
    return Intent("unknown", woken=True) if called == "before" and not gossip else None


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
        if start in run_ends(words, fillers | wake) or (new_sentence and end < len(words)):
            return tokens[end:], "before"
        last = len(words) - end in run_ends(words[end:], small.closers)
        if last and ("," in tokens[start - 1].after or words[start - 1 : start] not in small.determiners):
            return tokens[:start], "after"
    return tokens, ""


def _readings(tokens: Tokens, context: Context) -> Iterator[Tokens]:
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
    return (reading for reading in dict.fromkeys(readings) if reading)


def _without_stutters(tokens: Tokens) -> Tokens:
    kept: list[Token] = []
    for token in tokens:
        kept.append(token)
        for length in (1, 2, 3):
            if len(kept) >= 2 * length and keys(kept[-length:]) == keys(kept[-2 * length : -length]):
                del kept[-2 * length : -length]
    return tuple(kept)


_TALK, _FLAWED, _LOOSE, _BARE, _FILLED = range(5)


def _meanings(
    tokens: Tokens, context: Context, woken: bool, *, loosely: bool
) -> Iterator[tuple[Rank, Intent]]:
    words = keys(tokens)
    for match in matches(words, slots.slot_spans(tokens, context), context.lang, context.situation, woken):
        around = [match.slots[slot] for slot in ("before", "after") if slot in match.slots]
        if around and not loosely and not _only_fillers(around, tokens, context):
            continue
        intent = _intent(match, tokens, context)
        if intent is None or not _is_meant(intent, match, tokens, context, woken):
            continue
        if intent.flaw == "talk" and woken and match.tier == "plain" and not intent.form:
            # "Referee, final answer: out of order" is meant, whatever its words.
            intent = replace(intent, flaw="" if 0 < intent.word.count(" ") < 4 else "talk")
        if intent.flaw:
            level = _TALK if intent.flaw == "talk" else _FLAWED
        elif around or (intent.name == "guess" and match.tier == "woken" and " " in intent.word):
            level = _LOOSE
        else:
            level = _BARE if intent.form == "bare" or intent.name == "names" else _FILLED
        # Between equals, fillers and stutters stay out of the clue, unless it is one word with them.
        spare = intent.word.count(" ") if not language(context.lang).is_one_word(intent.word or "a") else 0
        detail = len(intent.letters) + intent.word.count(" ") - 2 * spare
        timely = match.tier == "plain" or match.entry in WOKEN_IN
        yield (level, match.weight, detail, timely, intent.name in context.situation), intent


def _only_fillers(spans: Sequence[tuple[int, int]], tokens: Tokens, context: Context) -> bool:
    small = vocabulary(context.lang)
    fillers = small.openers | small.closers | small.politeness
    return all(end - start in run_ends(keys(tokens[start:end]), fillers) for start, end in spans)


def _intent(match: Match, tokens: Tokens, context: Context) -> Intent | None:
    name, _, form = match.entry.partition(".")
    intent = Intent(name, form)
    for slot, span in match.slots.items():
        said = tokens[slice(*span)]
        words = keys(said)
        match slot:
            case "word":
                guess = name in ("guess", "tell") or (name == "instead" and "clue" in context.situation)
                word, flaw = slots.read_word(said, context, guess=guess)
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
                intent = replace(intent, number=vocabulary(context.lang).numbers[words])
            case "place":
                intent = replace(intent, places=slots.read_places(words, context))
            case "name" | "names":
                intent = replace(intent, names=slots.read_names(said, context, one=slot == "name"))
                if not intent.names:
                    return None
    return intent


def _is_meant(intent: Intent, match: Match, tokens: Tokens, context: Context, woken: bool) -> bool:
    """Whether what has the shape of a phrase is more than table talk."""
    small, words = vocabulary(context.lang), language(context.lang)
    if intent.flaw == "talk":
        return intent.name == "guess"
    if intent.name == "clue" and intent.form == "for" and not woken:
        idiom = find_phrases(keys(tokens), small.idioms)
        return not idiom and words.spelling_for(intent.word, intent.letter) is not None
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
