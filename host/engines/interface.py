"""What the rest of the host may ask of a speech engine."""

import math
from collections.abc import Hashable, Sequence
from typing import Protocol, runtime_checkable

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from host.audio.samples import Audio
from host.engines.choices import Choices, Chosen, Effort


class Word(Struct, frozen=True):
    text: str
    """With its punctuation."""
    logprob: float
    """Without its punctuation."""


class Transcript(Struct, frozen=True):
    words: tuple[Word, ...] = ()
    logprob: float = 0.0
    """That the transcript is this and no more."""

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Clip(Protocol):
    """A few seconds of sound, analysed once and then asked about."""

    def transcribe(self) -> Transcript:
        """The likeliest words, with nothing expected."""

    def go_on(self) -> Transcript:
        """The same, if the speaker cannot have stopped there. It is no longer if the engine finds no more."""

    def choose(
        self, choices: Choices, effort: Effort, start: str = "", *, whole: bool = True
    ) -> list[Chosen]:
        """The likeliest choices for what follows `start`: for all the rest, or else for its beginning."""

    def score(self, texts: Sequence[str], floor: float = -math.inf) -> list[float]:
        """For each text, the log probability in nats that the transcript starts with it.

        Case and punctuation may count, so end a text with its full stop. A score below `floor` is
        given as minus infinity and costs almost nothing: set the floor as high as you can.
        """


class Recogniser(Hashable, Protocol):
    name: str
    """That of the model."""
    lang: str

    def hear(self, audio: Audio, prompt: str | None = None) -> Clip:
        """`prompt` replaces the language's sample of what to expect. It must never hold a secret."""


class Stream(Protocol):
    """Open decoding of sound as it comes."""

    def feed(self, audio: Audio) -> tuple[str, bool]:
        """The words since the last endpoint, and whether another has now been reached."""

    def finish(self) -> str: ...


@runtime_checkable
class Discerning(Protocol):
    """A recogniser that has this too can tell voices apart."""

    def timbre(self, audio: Audio) -> NDArray[np.float32]:
        """Numbers that depend on who speaks. They cost nothing if the sound has just been heard."""


@runtime_checkable
class Streaming(Protocol):
    """A recogniser that has this too spots from its partial results."""

    def stream(self) -> Stream: ...
