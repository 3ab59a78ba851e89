"""Which stretches of sound the spotter decodes, and when."""

from collections import deque
from collections.abc import Sized

import numpy as np
from msgspec import Struct

from host.audio.activity import AudioFrame, frames_in, join
from host.audio.samples import Audio
from host.listening.spotting import tuning

_PAUSE, _HURRY_AFTER, _HURRIED_PAUSE = map(
    frames_in, (tuning.PAUSE, tuning.HURRY_AFTER, tuning.HURRIED_PAUSE)
)
_LATEST, _LEAD_IN, _GOES_ON_WITHIN = map(frames_in, (tuning.LATEST, tuning.LEAD_IN, tuning.GOES_ON_WITHIN))
_SHORTEST, _LONGEST = frames_in(tuning.SHORTEST), frames_in(tuning.LONGEST)


class Window(Struct, frozen=True):
    audio: Audio
    closed: bool
    """It ends in a pause, so its last word is whole."""
    shed: bool
    """Speech before it was in no window."""

    def whole(self, words: Sized) -> int:
        """How many of its words are. One that is still being said may yet become a longer one."""
        return len(words) if self.closed else max(0, len(words) - 1)


class WindowCutter:
    """Windows come as soon as a word has ended, and at a steady pace while nobody pauses."""

    def __init__(self) -> None:
        self._frames: deque[AudioFrame] = deque(maxlen=_LONGEST)
        # Moments are counted in frames.
        self._now = 0
        self._start = 0
        """Where the next window starts if the talk goes on."""
        self._cut_at = self._forgotten = -_LONGEST
        self._began: int | None = None
        """When the speech began that no window has held yet."""
        self._loudest = 0.0
        self._pause = 0
        self._shouted = 0.0
        """The level of the last window."""

    def add(self, frame: AudioFrame) -> None:
        self._frames.append(frame)
        self._now += 1
        if self._began is None:
            rising = frame.level >= min(each.level for each in list(self._frames)[-6:]) + tuning.RISE
            if not (rising and (self._is_speech(frame) or self._joins_in(frame))):
                return
            if self._now - self._cut_at > _GOES_ON_WITHIN:
                self._start = self._now - _LEAD_IN
            self._began, self._loudest = self._now, frame.level
        self._loudest = max(self._loudest, frame.level)
        dip = tuning.DIP / 2 if frame.speech < 0.02 else tuning.DIP
        self._pause = self._pause + 1 if frame.level < self._loudest - dip else 0

    def take(self, last: bool = False) -> Window | None:
        """The window that is due now, if any. `last`: no more sound will come."""
        if self._began is None:
            return None
        waited = self._now - self._began
        closed = last or self._pause >= (_HURRIED_PAUSE if waited >= _HURRY_AFTER else _PAUSE)
        # A pause that has just begun is worth waiting for: the word before it is then whole.
        if not closed and (waited < _LATEST or self._pause):
            return None
        start = max(min(self._start, self._now - _SHORTEST), self._forgotten)
        frames = list(self._frames)[min(-1, start - self._now) :]
        # Words run into each other, so the last one is heard again, from the quietest moment before it.
        least, most = map(frames_in, tuning.HEARD_AGAIN)
        levels = [frame.level for frame in frames[::-1][least:most]]
        self._start = self._now - (least + 1 + int(np.argmin(levels)) if levels else len(frames))
        self._shouted = max(frame.level for frame in frames)
        # What passed for a pause after a loud voice may be a softer one.
        goes_on = not closed or all(
            self._is_speech(frame, sure=0.3) and frame.level > self._shouted - tuning.FADED
            for frame in frames[-2:]
        )
        self._cut_at, self._began = self._now, self._now if goes_on and not last else None
        self._loudest, self._pause = max(frame.level for frame in frames[-3:]), 0
        return Window(join(frames), closed, shed=waited > _LONGEST)

    def forget(self) -> None:
        """Let no later window hold what the last one did."""
        self._forgotten = self._cut_at

    def _is_speech(self, frame: AudioFrame, sure: float = 0.0) -> bool:
        above = frame.level - sorted(each.level for each in self._frames)[len(self._frames) // 4]
        return any(
            frame.speech >= max(speech, sure) and above >= decibels for speech, decibels in tuning.ONSETS
        )

    def _joins_in(self, frame: AudioFrame) -> bool:
        """Amid shouting nothing stands out from the room, so a sound as loud as the others is enough."""
        return (
            self._now - self._cut_at <= _LATEST and frame.level > self._shouted - tuning.DIP + tuning.RISE / 2
        )
