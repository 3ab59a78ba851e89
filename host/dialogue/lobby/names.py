"""Names that the host could take for something else."""

from itertools import combinations

from host.dialogue.lines import Lines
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
    return said == keys(tokenise(lines.wake_word)) or said in vocab.commands or said in vocab.answers
