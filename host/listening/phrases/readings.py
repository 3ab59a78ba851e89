"""A reading: one thing that an utterance may be taken for."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import Intent, IntentName
from host.dialogue.situations import Situation
from host.dialogue.types import Context, Expectation
from host.dialogue.vocabulary import keys, spell, tokenise, vocabulary
from host.engines.choices import Choices, Effort, letters_of
from host.engines.interface import Clip
from host.listening.likeness import length
from host.listening.phrases import expected, tuning
from host.words import language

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
def intent_in(text: str, expectation: Expectation) -> Intent | None:
    """That of the expected phrase which the text is, or of the carrier round its word."""
    if phrase := expected.phrases(expectation).get(letters_of(text)):
        return phrase.intent
    tokens, lang = tokenise(text), expectation.context.lang
    for carrier in sorted(expectation.carriers, key=lambda each: -len(each.text)):
        before, after = keys(tokenise(carrier.text)), keys(tokenise(carrier.end))
        start, end = len(before), len(tokens) - len(after)
        if start < end and (keys(tokens[:start]), keys(tokens[end:])) == (before, after):
            word = language(lang).strip_article(spell(tokens[start:end]))
            single = " " not in word or language(lang).is_one_word(word, surely=True)
            if single and keys(tokenise(word)) not in vocabulary(lang).small_words:
                return replace(carrier.intent, word=word)
    return None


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
