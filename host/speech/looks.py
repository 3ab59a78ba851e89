"""When the spotter looks at the sound, and at which stretch of it."""

from collections import deque

import numpy as np
from msgspec import Struct

from host.speech.activity import Frame, frames_in, join
from host.speech.recogniser import Audio

_SPEECH, _FAINT_SPEECH, _CLEAR_SPEECH = 0.3, 0.05, 0.9
_STANDS_OUT = 9.0
"""Decibels above the room's usual level. What is neither this loud nor clearly speech is murmur."""
_DIP = 11.0
"""Decibels below the loudest new frame. A room's echo and murmur leave no deeper gap between words."""
_PAUSE = frames_in(0.19)
_HOP = frames_in(1.0)
_LEAD_IN = frames_in(0.3)
_HEARD_AGAIN = frames_in(0.7), frames_in(1.4)
_LONGEST = frames_in(4.0)


class Look(Struct, frozen=True):
    audio: Audio
    closed: bool
    """It ends in a pause, so its last word is whole."""
    shed: bool
    """Speech before it was never looked at."""


class Looks:
    """Looks come as soon as a word has ended, and at a steady pace while nobody pauses."""

    def __init__(self) -> None:
        self._frames: deque[Frame] = deque(maxlen=_LONGEST)
        self._span = 0
        """How many of the latest frames the next look must hold; none while nobody speaks."""
        self._unheard = 0
        """How many of those no look has held yet."""
        self._loudest = 0.0
        self._pause = 0

    def add(self, frame: Frame) -> None:
        self._frames.append(frame)
        if not self._span:
            if not self._speech_begins(frame):
                return
            self._span, self._unheard, self._pause = min(_LEAD_IN, len(self._frames) - 1), 0, 0
            self._loudest = max(each.level for each in list(self._frames)[-4:])
        self._span += 1
        self._unheard += 1
        self._loudest = max(self._loudest, frame.level)
        quiet = frame.level < self._loudest - _DIP or frame.speech < _FAINT_SPEECH / 2
        self._pause = self._pause + 1 if quiet else 0

    def take(self, last: bool = False) -> Look | None:
        """The look that is due now, if any. `last`: no more sound will come."""
        closed = last or self._pause >= _PAUSE
        # A pause that has just begun is worth waiting for: the word before it is then whole.
        if not self._span or not (closed or (self._unheard >= _HOP and not self._pause)):
            return None
        frames = list(self._frames)[-self._span :]
        look = Look(join(frames), closed, shed=self._unheard > _LONGEST)
        self._unheard = self._span = 0
        if not closed:
            # The next look starts at the quietest moment before the word that this one has cut.
            least, most = _HEARD_AGAIN
            self._span = least + 1 + int(np.argmin([frame.level for frame in frames[::-1][least:most]]))
            self._loudest = max(frame.level for frame in frames[-least:])
        return look

    def _speech_begins(self, frame: Frame) -> bool:
        if frame.speech < _FAINT_SPEECH:
            return False
        rise = frame.level - float(np.percentile([each.level for each in self._frames], 25))
        return (
            rise >= 1.6 * _STANDS_OUT
            or (frame.speech >= _SPEECH and rise >= _STANDS_OUT)
            or (frame.speech >= _CLEAR_SPEECH and rise >= 0 and self._is_rising(frame))
        )

    def _is_rising(self, frame: Frame) -> bool:
        """Not the echo of the word that has just been heard."""
        return frame.level > min(each.level for each in list(self._frames)[-4:]) + 3
