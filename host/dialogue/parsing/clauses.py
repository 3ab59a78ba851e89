"""Utterances of several parts: a phrase and a remark, a command that is taken back, two questions."""

from collections.abc import Iterator
from itertools import pairwise

from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.parsing import slots
from host.dialogue.parsing.fitting import Fit, Meaning, Tokens, best_meaning
from host.dialogue.types import Context
from host.dialogue.vocabulary import find_phrases, keys, run_ends, vocabulary

_LONGEST_REMARK = 8
_LONGEST_RETRACTION = 7
_MOST_CUTS = 4
_MOVES = (IntentName.CLUE, IntentName.GUESS, IntentName.SHOW, IntentName.PASS, IntentName.COMMIT)
_ANSWERS = (IntentName.YES, IntentName.NO, IntentName.BOX, IntentName.GAME)
_NEGATIVE = (IntentName.NO, IntentName.NOT_YET, IntentName.VERDICT, IntentName.STEAL, IntentName.BOX)
_CHANGES = {
    *_MOVES,
    IntentName.GIVE_UP,
    IntentName.UNDO,
    IntentName.REDO,
    IntentName.SKIP,
    IntentName.SWAP,
    IntentName.REDRAW,
    IntentName.BURN,
    IntentName.PAUSE,
    IntentName.QUIT,
    IntentName.LEAVE,
    IntentName.REMATCH,
    IntentName.ALLOW,
    IntentName.CHALLENGE,
}
_AS_IT_WAS = (IntentName.UNPAUSE, IntentName.PAUSE, IntentName.ALLOW, IntentName.UNDO, IntentName.REDO)
"""After an about-turn these only say that nothing is to change: "undo, no, it was right"."""


def pauses(tokens: Tokens) -> list[int]:
    """The places at which punctuation ends a clause."""
    return [place for place, token in enumerate(tokens[:-1], 1) if set(token.after) & set(",.;:!?—–")]


def split(tokens: Tokens) -> list[Tokens]:
    return [tokens[start:end] for start, end in pairwise([0, *pauses(tokens), len(tokens)])]


def is_taken_back(tokens: Tokens, context: Context, woken: bool) -> bool:
    """As in "undo, no, never mind". Not so "pizza's here, hang on", whose halves agree."""
    vocab, words = vocabulary(context.lang), keys(tokens)
    fillers = vocab.retractions | vocab.hesitations | vocab.openers
    for cut in range(max(1, len(words) - _LONGEST_RETRACTION), len(words)):
        tail = words[cut:]
        if not find_phrases(tail, vocab.retractions) or len(tail) not in run_ends(tail, fillers):
            continue
        first, last = (
            best_meaning(part, context, woken, loosely=woken) for part in (tokens[:cut], tokens[cut:])
        )
        if first is None or first.rank.fit == Fit.TALK:
            apart = cut in pauses(tokens) if woken else len(tail) > 1 and tail in vocab.retractions
            if apart and not last and cut not in run_ends(words, fillers):
                return True
        elif first.intent.name in _NEGATIVE or first.intent.form == Form.NOBODY:
            return False
        else:
            return not (last and last.intent.name == first.intent.name)
    return False


def after_an_about_turn(tokens: Tokens, context: Context, woken: bool) -> Meaning | None:
    """What is left of a command that the speaker turns against: another one, or `never-mind`."""
    vocab, words = vocabulary(context.lang), keys(tokens)
    turns = sorted({start for start, _ in find_phrases(words, vocab.about_turns) if start})
    for start in turns[:_MOST_CUTS]:
        if start in run_ends(words, vocab.openers | vocab.hesitations | vocab.about_turns):
            continue
        first = best_meaning(tokens[:start], context, woken, loosely=woken)
        if first is None or first.rank.fit <= Fit.FLAWED or first.intent.name not in _CHANGES:
            continue
        # "We pass, no idea" agrees with itself.
        tail = best_meaning(tokens[start:], context, woken, loosely=woken)
        if tail and tail.intent.name == first.intent.name:
            return None
        end = start + max(run_ends(words[start:], vocab.about_turns))
        rest = best_meaning(tokens[end:], context, woken, loosely=False)
        if rest and rest.rank.fit == Fit.FILLED and rest.intent.name not in _AS_IT_WAS:
            return rest
        # "No peeking" is no about-turn.
        runs_on = end - start == 1 and end < len(words) and tokens[start].after.isspace()
        if rest or not runs_on or slots.is_talk(words[end : end + 1], context):
            return Meaning(first.rank, Intent(IntentName.NEVER_MIND))
    return None


def beside_a_remark(tokens: Tokens, context: Context) -> Meaning | None:
    """The set phrase or answer in "L for ladle. That should do it", unless the remark casts doubt on it."""
    for phrase, remark in _cuts(tokens, context):
        found = best_meaning(phrase, context, False, loosely=False)
        if not found or found.rank.fit != Fit.FILLED:
            continue
        # "Show me, what did you draw?" goes on to say what is to be shown.
        goes_on = phrase[0] is tokens[0] and found.intent.name == IntentName.SHOW
        if not goes_on and _stands(found.intent, phrase, remark, context):
            return found
    return None


def _cuts(tokens: Tokens, context: Context) -> Iterator[tuple[Tokens, Tokens]]:
    """The longest phrases first. A recogniser may give no punctuation, so some words begin a remark too."""
    vocab, punctuated = vocabulary(context.lang), pauses(tokens)
    starts = [start for start, _ in find_phrases(keys(tokens), vocab.remark_starts) if start]
    for cut in sorted({*punctuated, *starts}, reverse=True)[:_MOST_CUTS]:
        if len(tokens) - cut <= _LONGEST_REMARK:
            yield tokens[:cut], tokens[cut:]
    for cut in punctuated[:_MOST_CUTS]:
        if cut <= _LONGEST_REMARK:
            yield tokens[cut:], tokens[:cut]


def _stands(intent: Intent, phrase: Tokens, remark: Tokens, context: Context) -> bool:
    vocab, words = vocabulary(context.lang), keys(remark)
    denies = intent.name == IntentName.NO or intent.form in (Form.NOBODY, Form.NONE)
    if intent.name == IntentName.HELP:
        return len(phrase) > 1 and words in vocab.exclamations | vocab.shrugs
    if denies:
        return len(phrase) > 1 or not phrase[-1].after.isspace()
    # "See if that helps" is no doubt.
    opening = max((end for start, end in find_phrases(words, vocab.remark_starts) if not start), default=0)
    if find_phrases(words[opening:], vocab.hedges) or any("?" in part[-1].after for part in (phrase, remark)):
        return False
    if intent.name in _ANSWERS:
        if len(phrase) > 1 and phrase[-1].after.isspace() and words[:1] in vocab.articles:
            return False
        # An opener such as "okay" is a yes only when it stands alone.
        return not find_phrases(words, vocab.negations) and (
            len(phrase) > 1 or keys(phrase) not in vocab.asides
        )
    # A word after a comma may be the rest of a list, or mend the word before it.
    sentence = len(remark) > 1 or words in vocab.exclamations
    taken_back = any(words[:length] in vocab.repairs for length in (1, 2))
    whole = intent.form not in (Form.QUOTED, Form.AGAIN) and (
        len(phrase) > 1 or intent.name != IntentName.SHOW
    )
    return intent.name in _MOVES and whole and sentence and not taken_back


def questions_in(tokens: Tokens, context: Context) -> list[Intent]:
    """Each different question that a clause of the request asks."""
    joiners = vocabulary(context.lang).conjunctions
    joins = [place for place, token in enumerate(tokens) if place and (token.key,) in joiners]
    cuts = sorted({*pauses(tokens), *joins})
    found: dict[str, Intent] = {}
    start = 0
    for end in [*cuts, len(tokens)] if cuts else ():
        meaning = best_meaning(tokens[start:end], context, True, loosely=True)
        if meaning and meaning.intent.name == IntentName.ASK:
            found.setdefault(meaning.intent.entry + meaning.intent.letter, meaning.intent)
            start = end
    return list(found.values())
