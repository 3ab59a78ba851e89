"""Finding the wake word, and telling a call for the host from talk about a referee."""

from enum import Enum, auto
from itertools import dropwhile
from typing import NamedTuple

from host.dialogue.parsing import slots
from host.dialogue.parsing.fitting import Tokens
from host.dialogue.types import Context
from host.dialogue.vocabulary import find_phrases, keys, run_ends, tokenise, vocabulary


class WakeWord(Enum):
    """Where it stands in the utterance."""

    BEFORE = auto()
    AFTER = auto()


class Call(NamedTuple):
    rest: Tokens
    """The utterance without the wake word."""
    place: WakeWord | None
    gossip: bool = False
    """The wake word may be the subject of a sentence: "Referee blew the whistle"."""


def find_call(tokens: Tokens, context: Context) -> Call:
    vocab = vocabulary(context.lang)
    rest, place = _without_wake_word(tokens, context)
    run_on = place == WakeWord.BEFORE and bool(rest) and tokens[-len(rest) - 1].after.isspace()
    sentence = tuple(dropwhile(lambda token: (token.key,) in vocab.padding, rest))
    gossip = run_on and keys(sentence[:1]) in vocab.gossip and not _has_own_subject(sentence, context)
    return Call(rest, place, gossip)


def _has_own_subject(tokens: Tokens, context: Context) -> bool:
    """As in "is it my turn", "has Leo gone" and "Will has gone"."""
    vocab, first, second = vocabulary(context.lang), keys(tokens[:1]), keys(tokens[1:2])
    subject = second in vocab.subjects or (second and slots.read_player(second, context))
    question = tokens[-1].after.startswith("?") or (first in vocab.auxiliaries and subject)
    return bool(question or slots.read_player(first, context))


def _without_wake_word(tokens: Tokens, context: Context) -> tuple[Tokens, WakeWord | None]:
    """The rest of the utterance, and where the wake word stood."""
    vocab, words = vocabulary(context.lang), keys(tokens)
    wake = {keys(tokenise(context.wake_word))}
    if context.wake_word == vocab.wake_word:
        wake |= vocab.wake_synonyms
    fillers = vocab.openers | vocab.hesitations | vocab.repairs
    for start, end in reversed(find_phrases(words, wake)):
        new_sentence = (
            start > 0 and tokens[start - 1].after.strip() in (".", "!", "?") and "," in tokens[end - 1].after
        )
        if start and tokens[start - 1].after.isspace() and words[start - 1 : start] in vocab.determiners:
            continue
        if start in run_ends(words, fillers | wake) or (new_sentence and end < len(words)):
            return tokens[end:], WakeWord.BEFORE
        if len(words) - end in run_ends(words[end:], vocab.closers):
            return tokens[:start], WakeWord.AFTER
    return tokens, None
