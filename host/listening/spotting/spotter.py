"""Listens for the term in continuous shouting, with no look-ahead and without waiting for silence."""

import re
from collections import deque
from typing import Protocol

import numpy as np
from msgspec import Struct

from host.audio.activity import FRAME_SAMPLES, AudioFrame, frames_in
from host.audio.samples import Audio
from host.dialogue.intents import Voiceprint
from host.dialogue.types import Expectation
from host.engines.hearing import hearing_of
from host.engines.interface import Recogniser, Stream, Streaming
from host.games.cards import Term
from host.listening.spotting import tuning
from host.listening.spotting.target import Target, may_call
from host.listening.spotting.windows import Window, WindowCutter
from host.listening.voiceprints import voiceprint
from host.referee import find_mention
from host.words import language

_HESITATION, _MOST_UNHEARD = frames_in(tuning.HESITATION), frames_in(tuning.LONGEST)
_LULL = frames_in(tuning.LULL)
_LONGEST_RUN, _STEP = frames_in(tuning.LONGEST_RUN), frames_in(tuning.STEP)


class Shouts(Struct, frozen=True):
    """What the latest stretch of sound held."""

    text: str
    frames: int
    hit: bool
    called: bool = False
    """The wake word may have been said, though it is not in the text."""
    shed: bool = False
    """Some sound before it was dropped unheard."""
    voice: Voiceprint = ()
    """Of whoever said the term."""


class Spotter(Protocol):
    def add(self, frame: AudioFrame) -> None:
        """Costs next to nothing."""

    def listen(self, last: bool = False) -> Shouts | None:
        """Do the work that is due. `last`: no more sound will come."""


def open_spotter(recogniser: Recogniser, term: Term, expectation: Expectation, sensitivity: float) -> Spotter:
    if isinstance(recogniser, Streaming):
        return _PartialSpotter(recogniser.stream(), term, expectation, sensitivity)
    return _ScoringSpotter(recogniser, term, expectation, sensitivity)


class _ScoringSpotter:
    """Transcribes short stretches freely, then asks how likely the term was in the place of each word."""

    def __init__(
        self, recogniser: Recogniser, term: Term, expectation: Expectation, sensitivity: float
    ) -> None:
        self._recogniser, self._wake_word = recogniser, expectation.context.wake_word
        self._target = Target(recogniser, term, expectation.others, sensitivity)
        self._term, self._windows = term, WindowCutter()
        self._has_players = bool(expectation.context.names)
        self._slides = hearing_of(expectation.context.lang).sliding
        self._unfinished = ""
        """The last window's words, if they broke off before the noun, as in "it's not an"."""
        self._since_window = self._searched = 0

    def add(self, frame: AudioFrame) -> None:
        self._windows.add(frame)
        self._since_window += 1
        if self._since_window > _LULL:
            self._searched = 0

    def listen(self, last: bool = False) -> Shouts | None:
        window = self._windows.take(last)
        if window is None:
            return None
        target, frames = self._target, len(window.audio) // FRAME_SAMPLES
        clip = target.hear(window.audio)
        transcript = clip.transcribe()
        words, text = transcript.words, transcript.text
        whole = window.whole(words)
        lead = self._unfinished if 0 <= self._since_window - frames <= _HESITATION else ""
        said = target.is_mentioned(" ".join(word.text for word in words[:whole]))
        readings = [text] if said else target.readings(clip, words, whole)
        hit, refused = False, ""
        for reading in readings:
            hit = target.is_mentioned(f"{lead} {reading}")
            refused = "" if hit else reading
            if hit:
                break
        voice = self._voice(window, text) if hit else ()
        unaccounted = len(words) > 1 and not (hit or refused or target.is_in(text))
        if unaccounted and self._slides and target.is_mentioned(f"{lead} {self._term.text}"):
            hit = target.is_hidden_in(window, clip, self._searched)
            self._searched += 1
        if refused or (target.is_in(text) and not target.is_mentioned(text)):
            # Heard again without its beginning, a denial or a compound would ring.
            self._windows.forget()
        # A denied term that was not written as such may have been cut in two, and its end must not ring.
        cut_off = refused.rstrip(".,!?").removesuffix(self._term.text) if not target.is_in(text) else ""
        self._unfinished, self._since_window = self._broken_off(cut_off.strip() or text), 0
        called = not hit and bool(self._wake_word) and may_call(clip, words, self._wake_word)
        return Shouts(text, frames, hit, called, window.shed, voice)

    def _voice(self, window: Window, text: str) -> Voiceprint:
        """One sentence is one player's. Shouts in a row are not."""
        if not self._has_players:
            return ()
        several = re.search(r"[.,!?] ", text)
        audio = self._target.best_slice(window.audio).audio if several else window.audio
        return voiceprint(self._recogniser, audio)

    def _broken_off(self, text: str) -> str:
        words = language(self._recogniser.lang)
        before, _, last = text.rstrip(".…- ").rpartition(" ")
        # At the end of a sentence "an" is written as "Anne".
        alike = (
            each
            for each in sorted(words.articles)
            if each == words.key(last) or words.same_sounds(each, last)
        )
        article = next(alike, "") if last else ""
        return f"{before} {article or last}".strip() if article or text.endswith(("...", "…")) else ""


class _PartialSpotter:
    """Reads the partial results of open decoding, and rings once a mention has stood for a moment."""

    def __init__(self, stream: Stream, term: Term, expectation: Expectation, sensitivity: float) -> None:
        self._stream, self._lang = stream, expectation.context.lang
        self._term, self._others = term, expectation.others
        self._steady = frames_in(tuning.STEADY * (1 - sensitivity))
        self._unheard: deque[Audio] = deque(maxlen=_MOST_UNHEARD)
        self._shed = False
        self._text, self._mentioned = "", False
        self._stood = self._run = self._silent = 0

    def add(self, frame: AudioFrame) -> None:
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
