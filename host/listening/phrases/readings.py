"""A reading: one thing that an utterance may be taken for."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from host.dialogue.intents import Intent, IntentName
from host.dialogue.parsing.understand import understand
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.engines.choices import Choices, Effort, letters_of
from host.engines.interface import Clip
from host.listening.likeness import length
from host.listening.phrases import tuning

_PUNCTUATION = ".,!?… "


class Reading(NamedTuple):
    written: str
    """As the recogniser writes it."""
    logprob: float
    text: str
    """What that is taken for."""
    intent: Intent | None
    distance: float = 0.0
    """Between the two, in sounds."""
    first_opinion: float = 0.0
    fixed_prior: float = 0.0
    word_prior: float = 0.0
    """As in `Evidence`."""

    @property
    def fixed(self) -> str:
        """The text without its open word."""
        return self.text.replace(self.intent.word, "") if self.intent and self.intent.word else self.text

    @property
    def key(self) -> str:
        return letters_of(self.written)


def bare(text: str) -> str:
    return text.rstrip(_PUNCTUATION)


@lru_cache(maxsize=512)
def meaning(text: str, context: Context) -> Intent | None:
    """What the text would do. None also where the host would only explain."""
    intent = understand(text, context)
    return None if intent is None or intent.flaw or intent.name == IntentName.UNKNOWN else intent


def is_clue(intent: Intent, context: Context) -> bool:
    """Of an intent with a word. Otherwise that is a guess."""
    corrects_clue = intent.name == IntentName.INSTEAD and Situation.CLUE not in context.situation
    return intent.name == IntentName.CLUE or corrects_clue


def spoken_in(text: str, lang: str) -> list[float]:
    """The fewest and the most seconds."""
    return [tuning.ONSET_SECONDS + length(text, lang) * each for each in tuning.SOUND_SECONDS]


def rescored(clip: Clip, texts: Iterable[str]) -> dict[str, float]:
    """The log probability of each as the whole transcript, by its key."""
    if not (hints := tuple(texts)):
        return {}
    choices = Choices.of(dict.fromkeys(map(letters_of, hints), 0.0))
    return {each.key: each.logprob for each in clip.choose(choices, Effort(beam=30.0, steps=0, hints=hints))}
