"""Cuts the stream of frames into utterances, at the pauses."""

from collections import deque
from itertools import pairwise

from msgspec import Struct

from host.audio.activity import FRAME_SECONDS, AudioFrame, frames_in, join
from host.audio.samples import Audio

PAUSE = frames_in(0.48)
"""So long a pause ends an utterance."""
BREATH = frames_in(0.22)
"""After so long a pause the utterance may be over, and all of its sound is there."""

_LEAD_IN = frames_in(0.25)
MARGINS = (_LEAD_IN + BREATH) * FRAME_SECONDS
"""Seconds of an utterance's audio that lie before and after its voice."""
_SHORTEST = frames_in(0.09)
_LONGEST = frames_in(6.0)
_LAST_WORDS = frames_in(2.5)
_SPEECH = 0.3
_HANGOVER = frames_in(0.25)
"""In a room's echo the detector loses long vowels."""
_MURMUR = 20.0, 12.0
"""Decibels below the utterance's loudest frame: what is quieter than the first always counts as a pause,
and what is louder than the second never."""


class Utterance(Struct, frozen=True):
    audio: Audio
    level: float
    """Of its loudest frame."""
    whole: bool
    """If not, these are the last words of talk that is too long to be a phrase."""


class Cutter:
    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=frames_in(6.0))
        self._frames: deque[tuple[AudioFrame, bool]] = deque(maxlen=_LEAD_IN + _LONGEST + PAUSE)
        """Each with whether it may be speech."""
        self._voiced: list[int] = []
        """Which frames are the utterance's own voice, counted from the start of the stream."""
        self._count = self._first = self._hangover = 0
        self._loudest = 0.0

    @property
    def open(self) -> bool:
        """An utterance has begun and not yet been closed."""
        return bool(self._voiced)

    @property
    def pause(self) -> int:
        """How many frames ago the open utterance's voice was last heard."""
        return self._count - 1 - self._voiced[-1] if self._voiced else 0

    def feed(self, frame: AudioFrame) -> bool:
        """Whether an utterance has begun. A voice much louder than the open one's begins another."""
        self._hangover = _HANGOVER if frame.speech >= _SPEECH else max(0, self._hangover - 1)
        self._levels.append(frame.level)
        self._frames.append((frame, self._hangover > 0))
        self._count += 1
        if not self._hangover:
            return False
        background = self._background()
        if not self._voiced and frame.level <= background:
            return False
        was_open = self.open
        oldest = self._count - len(self._frames)
        since = max(self._first, oldest) if was_open else self._count - 1
        levels = {
            at: f.level for at, (f, speech) in enumerate(self._frames, oldest) if speech and at >= since
        }
        self._loudest = max(levels.values())
        least = min(max(background, self._loudest - _MURMUR[0]), self._loudest - _MURMUR[1])
        voiced = [at for at, level in levels.items() if level > least]
        start = max(
            (after for before, after in pairwise(voiced) if after - before > PAUSE), default=voiced[0]
        )
        began = not was_open or start - since > PAUSE
        if began or self._first >= oldest:
            self._first = start
        self._voiced = [at for at in voiced if at >= start]
        return began

    def utterance(self) -> Utterance | None:
        """The open utterance so far, unless it is a mere noise or the room's murmur."""
        if len(self._voiced) < _SHORTEST or self._loudest < self._background() + 3:
            return None
        first, last = self._voiced[0], self._voiced[-1]
        whole = last - self._first <= _LONGEST
        if not whole:
            late = [at for at in self._voiced if at >= last - _LAST_WORDS]
            gaps = [(after - before, after) for before, after in pairwise(late)]
            gap, first = max(gaps, default=(0, 0))
            if gap <= BREATH // 2:
                return None
        oldest = self._count - len(self._frames)
        frames = (
            f for at, (f, _) in enumerate(self._frames, oldest) if first - _LEAD_IN <= at <= last + BREATH
        )
        return Utterance(join(frames), self._loudest, whole)

    def close(self) -> None:
        self._voiced = []

    def reset(self) -> None:
        """After a gap in the stream. How loud the room is stays known."""
        self.close()
        self._frames.clear()
        self._hangover = 0

    def _background(self) -> float:
        """The level that the room's own sound seldom passes: a murmur swings more widely than a fan."""
        levels = sorted(self._levels)
        low, middle = levels[len(levels) * 15 // 100], levels[len(levels) // 2]
        return low + min(12.0, 5 + 2 * (middle - low))
