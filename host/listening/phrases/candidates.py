"""A text that an utterance may be taken for, and what speaks for it. Merits and credits are in nats."""

from functools import lru_cache
from typing import NamedTuple

from host.dialogue.intents import Intent
from host.dialogue.parsing.understand import understand
from host.dialogue.types import Context
from host.dialogue.vocabulary import keys, tokenise
from host.engines.interface import Clip
from host.listening.phrases.expected import is_rude
from host.listening.phrases.likeness import length, likeness
from host.words import language

EXPECTED = 4.5
"""How much less likely than talk a text that acts may be, if it sounds the same."""
_MENDED = 0.8
"""What it loses if it was heard as talk: much talk sounds almost like a phrase."""
CLEAR = 0.7
"""The lead that a text needs over one that means something else."""
_UNLIKE = 5.0
"""What a text loses if it sounds nothing like the free transcript."""
_UNSCORED = 20.0
"""The same, in the place of a score that the engine cannot give."""
_RUDE = 6.0
_PUNCTUATION = ".,!?… "


class Candidate(NamedTuple):
    merit: float
    text: str
    intent: Intent | None
    logprob: float


class Transcribed(NamedTuple):
    """An utterance, with its free transcript."""

    clip: Clip
    text: str
    logprob: float
    seconds: float
    """How long the voice was heard."""
    context: Context
    scores_all: bool
    """If not, the engine scores only what it has thought of itself."""

    @property
    def cut_short(self) -> bool:
        """The voice went on for longer than the transcript takes to say."""
        return self.seconds > 0.45 + 0.11 * length(self.text, self.context.lang)

    def likeness(self, text: str) -> float:
        """Half of it is that of the words which differ, or any command would sound like any other."""
        ours, theirs = (list(keys(tokenise(each))) for each in (self.text, text))
        for end in (0, -1):
            while ours and theirs and ours[end] == theirs[end]:
                del ours[end], theirs[end]
        lang = self.context.lang
        return (likeness(self.text, text, lang) + likeness(" ".join(ours), " ".join(theirs), lang)) / 2

    def credit(self, text: str) -> float:
        mended = 0.0 if meaning(self.text, self.context) else _MENDED
        return EXPECTED - mended - _UNLIKE * (1 - self.likeness(text))

    def score(self, text: str, floor: float) -> float:
        """Minus infinity if it is below `floor`. Capitals and stops are the recogniser's matter of taste."""
        if self.text[0].islower() and not text.startswith((*self.context.names, "I ", "I'")):
            text = text[0].lower() + text[1:]
        (score,) = self.clip.score([bare(text)], floor)
        if not self.scores_all:
            guess = self.logprob - _UNSCORED * (1 - likeness(self.text, text, self.context.lang))
            return max(score, guess) if guess >= floor else score
        return score


def bare(text: str) -> str:
    return text.rstrip(_PUNCTUATION)


@lru_cache(maxsize=256)
def meaning(text: str, context: Context) -> Intent | None:
    """What the text would do. None also where the host would only ask or explain."""
    intent = understand(text, context)
    return None if intent is None or intent.flaw or intent.name in ("unknown", "wake") else intent


def misfit(intent: Intent, context: Context) -> float:
    """What speaks against an intent: its tile is not there, or its word is not what people choose."""
    words, against = language(context.lang), oddness(intent.word, intent.name, context.lang)
    letter = intent.letter or context.marked
    if intent.name == "clue" and letter and words.spelling_for(intent.word, letter) is None:
        against += EXPECTED
    if intent.name in ("mark", "steal", "burn", "clue") and not context.marked:
        against += 1.5 * ((letter or words.initial(intent.word)) not in context.letters)
    return against


def oddness(word: str, use: str, lang: str) -> float:
    """Clues are mostly everyday words, and guesses nouns. `use` is the name of the intent."""
    if not word:
        return 0.0
    if is_rude(word, lang):
        return _RUDE
    words = language(lang)
    if not words.is_word(word):
        return 3.0
    entry = words.entry(words.key(word))
    if not entry.is_common_word:
        return 1.5
    inflected = not entry.classes.strip("p")
    return 1.0 * inflected + 1.5 * (use == "guess" and not inflected and "n" not in entry.classes)
