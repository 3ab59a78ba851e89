"""Cuts the stream of frames into utterances, at the pauses."""

from collections import deque

from host.speech.activity import Frame, frames_in, join
from host.speech.recogniser import Audio

_LEAD_IN = frames_in(0.35)
_PAUSE = frames_in(0.45)
_TAIL = frames_in(0.25)
_SHORTEST = frames_in(0.09)
_LONGEST = frames_in(8)
_STARTS, _GOES_ON = 0.5, 0.3
_MURMUR = 14.0
"""Decibels below the utterance's loudest frame. Quieter speech is the room's, and counts as a pause."""


class Cutter:
    def __init__(self) -> None:
        self._before: deque[Frame] = deque(maxlen=_LEAD_IN)
        self._frames: list[Frame] = []
        self._loudest = 0.0
        self._spoken = self._pause = 0

    @property
    def open(self) -> bool:
        """An utterance has begun and not yet ended."""
        return bool(self._frames)

    def feed(self, frame: Frame) -> Audio | None:
        """The utterance that this frame ends, if any."""
        if not self._frames:
            self._before.append(frame)
            if frame.speech >= _STARTS:
                self._frames = list(self._before)
                self._loudest, self._spoken, self._pause = frame.level, 1, 0
            return None
        self._frames.append(frame)
        self._loudest = max(self._loudest, frame.level)
        if frame.speech >= _GOES_ON and frame.level > self._loudest - _MURMUR:
            self._spoken, self._pause = self._spoken + 1, 0
        else:
            self._pause += 1
        return self.flush() if self._pause >= _PAUSE or len(self._frames) >= _LONGEST else None

    def flush(self) -> Audio | None:
        """End the open utterance now."""
        frames, self._frames = self._frames, []
        self._before.clear()
        if not frames or self._spoken < _SHORTEST:
            return None
        end = len(frames) - max(0, self._pause - _TAIL)
        self._before.extend(frames[end:])
        return join(frames[:end])
