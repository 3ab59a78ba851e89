"""Turns a stream of sound into inputs for the session."""

import math
import time
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from host.audio.activity import FRAME_SECONDS, Activity, AudioFrame, frames_in, join
from host.audio.samples import RATE, Audio
from host.dialogue.types import Expectation
from host.errors import GamehostError
from host.listening.phrases.decision import hear_phrase
from host.listening.phrases.expected import is_addressed
from host.listening.phrases.listener import PhraseListener
from host.listening.phrases.opinion import Sound
from host.listening.phrases.utterances import Utterance
from host.listening.recognisers import Recognisers
from host.listening.spotting.spotter import Spotter, open_spotter
from host.referee import find_mention
from host.session.inputs import Faulted, Heard, Input, LightChanged, Spotted, Unsettled

DEFAULT_SENSITIVITY = 0.5

_STALE = 6.0
"""Seconds. An answer later than this would confuse the table more than none."""
_BEHIND = 0.25
"""Seconds. By then the sound that decides whether an utterance is over has come already."""
_HURRIED = 0.6
"""Seconds behind, from which there is no time for a second opinion."""
_COMPLAINT_EVERY = 60.0
_BEFORE_WAKE = frames_in(3.0)
_COMMAND_PAUSE = frames_in(0.6)
"""On top of the pause that ends an utterance: people stop for a moment after the wake word."""
_COMMAND_SECONDS = 1.2
_LONGEST_COMMAND = frames_in(5.0)


def check_sensitivity(sensitivity: float) -> float:
    if not 0 <= sensitivity <= 1:
        raise GamehostError("The sensitivity must be from 0 (fewest false bells) to 1 (fewest misses).")
    return sensitivity


class Listener:
    """Feed it the sound as it comes. It does its work inside `feed`, and uses no thread.

    It takes the sound to arrive in real time, and so knows from `clock` how far behind it is.
    """

    def __init__(
        self,
        recognisers: Recognisers,
        sensitivity: float = DEFAULT_SENSITIVITY,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.recognisers, self._clock = recognisers, clock
        self._sensitivity = check_sensitivity(sensitivity)
        self._activity, self._phrases = Activity(), PhraseListener(recognisers)
        self._expectation: Expectation | None = None
        self._spotter: Spotter | None = None
        self._recent: deque[AudioFrame] = deque(maxlen=_BEFORE_WAKE)
        self._command: list[AudioFrame] = []
        self._near: set[str] = set()
        """Close words that have not been shouted yet. Windows overlap, and each is told once."""
        self._pause = 0
        self._since_complaint = _COMPLAINT_EVERY
        self.hearing = False
        """Somebody is talking."""
        self.lag = 0.0
        """How many seconds after the end of the latest block its work was done."""

    def expect(self, expectation: Expectation) -> None:
        """Nothing is heard before the first of these."""
        before, self._expectation = self._expectation, expectation
        if not before or before.near != expectation.near:
            self._near = set(expectation.near)
        if not before or (before.step, before.term) != (expectation.step, expectation.term):
            self._restart_spotter()

    def reset(self, *, room: bool = False) -> None:
        """Forget the sound so far, and with `room` also how loud the room is. The expectation stays."""
        self._activity.reset()
        self._phrases.reset(room=room)
        self.hearing, self.lag = False, 0.0
        self._restart_spotter()

    def feed(self, block: Audio) -> list[Input]:
        started = self._clock()
        self.lag = max(0.0, self.lag - len(block) / RATE)
        inputs: list[Input] = []
        for frame in self._activity.feed(block):
            self._since_complaint += FRAME_SECONDS
            self.recognisers.hurried = self.lag > _HURRIED
            inputs += self._cut(frame)
            self._pause = 0 if self.hearing else self._pause + 1
            if self._spotter:
                self._spotter.add(frame)
                self._recent.append(frame)
                if self._command:
                    self._command.append(frame)
            # While behind, sound only piles up. The next window then takes in all of it at once.
            if self.lag < FRAME_SECONDS:
                inputs += self._spot(last=False)
            self.lag, started = self.lag + self._clock() - started, self._clock()
        return inputs

    def flush(self) -> list[Input]:
        """No more sound will come: hear what is still open."""
        started = self._clock()
        inputs = [*self._phrases.flush(), *self._light(), *self._spot(last=True)]
        self.lag += self._clock() - started
        return inputs

    def settle(self, asked: Unsettled) -> list[Heard]:
        started = self._clock()
        heard = self._phrases.settle(asked)
        self.lag += self._clock() - started
        return [heard]

    def _restart_spotter(self) -> None:
        expectation = self._expectation
        self._recent.clear()
        self._command = []
        self._spotter = None
        if expectation and expectation.term:
            self._spotter = open_spotter(
                self.recognisers.first, expectation.term, expectation, self._sensitivity
            )

    def _cut(self, frame: AudioFrame) -> list[Input]:
        stale = self.lag > _STALE
        expectation = None if self._spotter or stale else self._expectation
        heard = self._phrases.feed(frame, expectation, behind=self.lag > _BEHIND)
        return [
            *self._light(),
            *heard,
            *(self._complain() if stale and self.hearing and not self._spotter else ()),
        ]

    def _light(self) -> list[Input]:
        if self.hearing == self._phrases.open:
            return []
        self.hearing = self._phrases.open
        return [LightChanged("hearing" if self.hearing else "listening")]

    def _spot(self, last: bool) -> list[Input]:
        expectation = self._expectation
        if not self._spotter or not expectation:
            return []
        inputs: list[Input] = []
        if shouts := self._spotter.listen(last):
            if shouts.shed:
                inputs += self._complain()
            if shouts.hit:
                self._restart_spotter()
                return [*inputs, Spotted(expectation.step, voice=shouts.voice)]
            lang = expectation.context.lang
            if close := {word for word in self._near if find_mention(word, shouts.text, lang=lang)}:
                self._near -= close
                inputs.append(Spotted(expectation.step, nearly=True))
            # The latest window with the wake word has the fewest shouts before it.
            if shouts.called or is_addressed(shouts.text, expectation.context):
                self._command = list(self._recent)[-shouts.frames :]
        if self._command and (last or self._pause > _COMMAND_PAUSE or len(self._command) > _LONGEST_COMMAND):
            audio, self._command = join(self._command[: max(1, len(self._command) - self._pause)]), []
            # The end of the command must not be heard again as its beginning.
            self._recent.clear()
            inputs += self._hear_command(audio, expectation)
        return inputs

    def _hear_command(self, audio: Audio, expectation: Expectation) -> list[Heard]:
        # Amid shouts neither its length nor its level can be measured.
        utterance = Utterance(audio, seconds=_COMMAND_SECONDS, level=0.0, above_room=math.inf, whole=True)
        expectation = replace(expectation, term=None, others=())
        heard = hear_phrase(self.recognisers, Sound(utterance, expectation), expectation)
        return [replace(heard, word="")] if heard and is_addressed(heard.text, expectation.context) else []

    def _complain(self) -> list[Input]:
        if self._since_complaint < _COMPLAINT_EVERY:
            return []
        self._since_complaint = 0.0
        return [Faulted("too-slow")]
