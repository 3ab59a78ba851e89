"""Listens for the term in continuous shouting, with no look-ahead and without waiting for silence."""

from collections import deque
from typing import TYPE_CHECKING, Protocol, cast

import numpy as np
from msgspec import Struct

from host.dialogue.types import Expectation
from host.games.cards import Term
from host.referee import find_mention
from host.speech.activity import FRAME_SAMPLES, Frame, frames_in
from host.speech.looks import Looks
from host.speech.recogniser import Audio, Recogniser
from host.speech.shouts import Target, may_call
from host.words import language

if TYPE_CHECKING:
    from host.speech.kaldi import VoskRecogniser

_HESITATION = frames_in(1.5)
_MOST_UNHEARD = frames_in(4.0)
_LONGEST_RUN = frames_in(20.0)
_STEP = frames_in(0.1)


class Shouts(Struct, frozen=True):
    """What the latest stretch of sound held."""

    text: str
    frames: int
    hit: bool
    called: bool = False
    """The wake word may have been said, though it is not in the text."""
    shed: bool = False
    """Some sound before it was dropped unheard."""


class Spotter(Protocol):
    def add(self, frame: Frame) -> None:
        """Costs next to nothing."""

    def listen(self, last: bool = False) -> Shouts | None:
        """Do the work that is due. `last`: no more sound will come."""


def open_spotter(recogniser: Recogniser, term: Term, expectation: Expectation, sensitivity: float) -> Spotter:
    if recogniser.engine == "vosk":
        return _PartialSpotter(cast("VoskRecogniser", recogniser), term, expectation, sensitivity)
    return _ScoringSpotter(recogniser, term, expectation, sensitivity)


class _ScoringSpotter:
    """Transcribes short stretches freely, then asks how likely the term was in the place of each word."""

    def __init__(
        self, recogniser: Recogniser, term: Term, expectation: Expectation, sensitivity: float
    ) -> None:
        self._recogniser, self._wake_word = recogniser, expectation.context.wake_word
        self._target = Target(recogniser, term, expectation.others, sensitivity)
        self._looks = Looks()
        self._unfinished = ""
        """The last look's words, if they broke off before the noun, as in "it's not an"."""
        self._since_look = 0

    def add(self, frame: Frame) -> None:
        self._looks.add(frame)
        self._since_look += 1

    def listen(self, last: bool = False) -> Shouts | None:
        look = self._looks.take(last)
        if look is None:
            return None
        target, frames = self._target, len(look.audio) // FRAME_SAMPLES
        clip = self._recogniser.hear(look.audio, target.prompt)
        if (prompt := target.prompt_without(clip.transcribe().text)) != target.prompt:
            # Of an unclear word, Whisper may just repeat its prompt.
            clip = self._recogniser.hear(look.audio, prompt)
        transcript = clip.transcribe()
        words, text = transcript.words, transcript.text
        # A word that is still being said may yet become a longer one.
        whole = len(words) if look.closed else max(0, len(words) - 1)
        lead = self._unfinished if 0 <= self._since_look - frames <= _HESITATION else ""
        said = target.is_mentioned(" ".join(word.text for word in words[:whole]))
        readings = [text] if said else target.readings(clip, words, whole)
        hit = refused = False
        for reading in readings:
            hit = target.is_mentioned(f"{lead} {reading}")
            refused = not hit
            if hit:
                break
        if refused or (target.is_in(text) and not target.is_mentioned(text)):
            # Heard again without its beginning, a denial or a compound would ring.
            self._looks.forget()
        self._unfinished, self._since_look = self._broken_off(text), 0
        called = not hit and bool(self._wake_word) and may_call(clip, words, self._wake_word)
        return Shouts(text, frames, hit, called, look.shed)

    def _broken_off(self, text: str) -> str:
        words = language(self._recogniser.lang)
        last = words.key(text).rpartition(" ")[2]
        return text.rstrip(".…- ") if last in words.articles or text.endswith(("...", "…")) else ""


class _PartialSpotter:
    """Reads the partial results of open decoding, and rings once a mention has stood for a moment."""

    def __init__(
        self, recogniser: "VoskRecogniser", term: Term, expectation: Expectation, sensitivity: float
    ) -> None:
        self._stream, self._lang = recogniser.stream(), recogniser.lang
        self._term, self._others = term, expectation.others
        self._steady = frames_in(0.5 - 0.5 * sensitivity)
        self._unheard: deque[Audio] = deque(maxlen=_MOST_UNHEARD)
        self._shed = False
        self._text, self._mentioned = "", False
        self._stood = self._run = self._silent = 0

    def add(self, frame: Frame) -> None:
        self._silent = 0 if frame.speech >= 0.1 else self._silent + 1
        # The decoder needs a second of silence to see the end of a word. After that it may rest.
        if self._silent > _HESITATION and not self._text:
            while len(self._unheard) > 3 * _STEP:
                self._unheard.popleft()
        self._shed |= len(self._unheard) == _MOST_UNHEARD
        self._unheard.append(frame.samples * np.float32(frame.gain))

    def listen(self, last: bool = False) -> Shouts | None:
        resting = self._silent > _HESITATION and not self._text
        if resting or not self._unheard or (len(self._unheard) < _STEP and not last):
            return None
        count = len(self._unheard)
        text, final = self._stream.feed(np.concatenate(self._unheard))
        self._unheard.clear()
        self._run += count
        # The decoder's memory grows until it reaches an endpoint, and shouting may offer none.
        if not final and (last or self._run >= _LONGEST_RUN):
            text, final = self._stream.finish(), True
        if text != self._text:
            term = self._term
            self._mentioned = find_mention(
                term.text, text, lang=self._lang, aliases=term.aliases, others=self._others
            )
        self._stood = self._stood + count if self._mentioned else 0
        hit = self._mentioned and (final or self._stood > self._steady)
        news = final or hit or self._shed or text != self._text
        shouts = Shouts(text, self._run, hit, shed=self._shed) if news else None
        self._text, self._shed = text, False
        if final:
            self._text, self._mentioned, self._run = "", False, 0
        return shouts
