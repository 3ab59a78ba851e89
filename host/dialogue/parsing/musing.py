"""The bare words in an utterance that did not act: "Ballroom.", "Tango?", "No, shark."."""

from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.parsing import clauses, slots
from host.dialogue.parsing.fitting import Fit, Tokens, best_meaning
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import keys, run_ends, spell, tokenise, vocabulary
from host.words import language

_LONGEST_MUSING = 14
"""In words."""
_GUESSING = frozenset({Situation.WORDS, Situation.ASK_GUESS, Situation.HELD})


class Bare(NamedTuple):
    word: str
    asked: bool = False
    """It was put as a question or a suggestion, as guessers do."""
    everyday: bool = False
    """People also say it just so, and it is no clue."""
    as_guess: str = ""
    """As in `Heard`."""


class Musing(NamedTuple):
    words: tuple[Bare, ...] = ()
    denial: bool = False
    """It was a "no" and nothing else."""
    commit: Intent | None = None
    """It went on to commit its last word: "Tango, that's it"."""


def musing_in(text: str, context: Context) -> Musing | None:
    """None for a sentence of talk. Fillers and names alone give an empty musing."""
    vocab, tokens = vocabulary(context.lang), tokenise(text)
    if not 0 < len(tokens) <= _LONGEST_MUSING:
        return None
    fillers = vocab.openers | vocab.hesitations | vocab.exclamations | vocab.denials | vocab.closers
    context = replace(context, situation=_GUESSING, marked="", echoed="")
    found = Musing()
    for clause in clauses.split(tokens):
        said = keys(clause)
        if said in vocab.denials:
            found = found._replace(denial=not found.words)
            continue
        lead = max(end for end in run_ends(said, vocab.denials) if end < len(said))
        meaning = best_meaning(clause[lead:], context, False, loosely=False)
        if meaning and meaning.intent.name == IntentName.COMMIT:
            found = found._replace(commit=meaning.intent)
        elif len(said) in run_ends(said, fillers) or slots.is_name(said, context):
            continue
        elif bare := _bare(
            clause, meaning.intent if meaning and meaning.rank.fit == Fit.BARE else None, context
        ):
            found = Musing((*found.words, bare))
        else:
            return None
    return found


def _bare(clause: Tokens, guess: Intent | None, context: Context) -> Bare | None:
    vocab, said = vocabulary(context.lang), keys(clause)
    asked = "?" in clause[-1].after
    if len(said) == 1:
        plain = not any(said in listed for listed in (vocab.empty_words, vocab.small_words, vocab.letters))
        return (
            Bare(
                within_a_sentence(spell(clause), context),
                asked,
                slots.is_talk(said, context) or said[0].isdecimal(),
            )
            if plain
            else None
        )
    if guess is None or guess.form != Form.BARE or not language(context.lang).is_one_word(guess.word):
        return None
    around = said[: len(said) - len(tokenise(guess.word))]
    framed = len(around) not in run_ends(around, vocab.hesitations | vocab.openers)
    return Bare(guess.word, asked or framed, slots.is_talk(keys(tokenise(guess.word)), context))


def within_a_sentence(word: str, context: Context) -> str:
    """Without the capital that it has only for standing first."""
    words = language(context.lang)
    common = set(words.entry(words.key(word)).classes) - {"p"}
    # The wake word, a noun, shows whether the language writes those small.
    return word.lower() if common and vocabulary(context.lang).wake_word.islower() else word
