"""When the spotter looks at the sound, and at which stretch of it."""

from collections import deque

import numpy as np
from msgspec import Struct

from host.speech.activity import Frame, frames_in, join
from host.speech.recogniser import Audio

_SPEECH = 0.3
_DIP = 11.0
"""Decibels below the loudest new frame. A room's echo and murmur leave no deeper gap between words."""
_PAUSE = frames_in(0.22)
_HOP = frames_in(1.0)
_LEAD_IN = frames_in(0.3)
_CONTEXT = frames_in(0.7), frames_in(1.5)
_LONGEST = frames_in(4.0)
_BACKGROUND = 10.0
"""Decibels below the last seconds' loudest. What is quieter than that is looked at with the next word."""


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
        self._new = 0
        """How many of the frames have come since speech began that no look has heard to its end."""
        self._since = 0
        self._speech = False
        self._carried = False
        self._loudest = -200.0
        self._pause = 0

    def add(self, frame: Frame) -> None:
        self._frames.append(frame)
        if not self._new and frame.speech < _SPEECH:
            return
        if not self._new:
            recent = list(self._frames)[-4:]
            self._loudest = max(each.level for each in recent)
        self._new += 1
        self._since += 1
        if frame.level > self._loudest + _BACKGROUND and not self._carried:
            self._since = 1
        self._loudest = max(self._loudest, frame.level)
        self._pause = self._pause + 1 if frame.level < self._loudest - _DIP or frame.speech < 0.05 else 0

    def take(self, last: bool = False) -> Look | None:
        """The look that is due now, if any. `last`: no more sound will come."""
        closed = last or self._pause >= _PAUSE
        if not self._new or not (closed or self._since >= _HOP):
            return None
        frames = list(self._frames)
        start = max(0, len(frames) - self._new - _LEAD_IN)
        look = Look(join(frames[start:]), closed, self._new > len(frames))
        self._since, self._carried = 0, not closed
        if closed:
            self._new = self._pause = 0
        else:
            levels = [frame.level for frame in frames[::-1][_CONTEXT[0] : _CONTEXT[1]]]
            self._new = _CONTEXT[0] + int(np.argmin(levels)) - _LEAD_IN + 1
            self._loudest = max(frame.level for frame in frames[-_CONTEXT[0] :])
        return look
