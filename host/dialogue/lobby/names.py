"""Names that the host could take for something else."""

from itertools import combinations

from host.dialogue.lines import Lines
from host.dialogue.parsing.grammar import plain_words
from host.dialogue.parsing.understand import understand
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import keys, tokenise, vocabulary
from host.games.setup import (
    Setup,
)
from host.words import language


def sound_alikes(setup: Setup, lines: Lines, among: tuple[str, ...] | None = None) -> list[str]:
    """A warning about the first name `among` these that could be taken for an answer, or for another name."""
    for name in setup.players if among is None else among:
        if _is_an_answer(name, lines):
            return lines("told.odd-name", name=name)
    alike = language(setup.lang).sounds_alike
    for pair in combinations(setup.players, 2):
        if (among is None or set(pair) & set(among)) and alike(*pair):
            return lines("told.alike", names=pair, name=pair[1])
    return []


def _is_an_answer(name: str, lines: Lines) -> bool:
    """Whether the name by itself means something else to the host, as "Nobody" does after "Who got it?"."""
    vocab, said = vocabulary(lines.lang), keys(tokenise(name))
    if said == keys(tokenise(lines.wake_word)) or said in vocab.commands:
        return True
    asked = Context(lines.lang, lines.wake_word, frozenset({Situation.WHO, Situation.CONFIRM}))
    # Few names are words of an answer, and the others need not wait for the templates to be parsed.
    return plain_words(lines.lang, asked.situation).issuperset(said) and understand(name, asked) is not None
