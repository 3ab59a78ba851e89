"""Cuts the stream of frames into utterances, at the pauses."""

from collections import deque
from itertools import pairwise

from msgspec import Struct

from host.audio.activity import FRAME_SECONDS, AudioFrame, frames_in, join
from host.audio.samples import Audio
from host.listening.phrases import tuning

PAUSE, BREATH = frames_in(tuning.PAUSE), frames_in(tuning.BREATH)
_LEAD_IN, _LONGEST = frames_in(tuning.LEAD_IN), frames_in(tuning.LONGEST)


class Utterance(Struct, frozen=True):
    audio: Audio
    seconds: float
    """How long its voice lasts."""
    level: float
    """Of its loudest frame."""
    above_room: float
    """The same, in decibels above the room's own sound."""
    whole: bool
    """If not, these are the last words of talk that is too long to be a phrase."""


class Cutter:
    """Moments are counted in frames from the start of the stream."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_LONGEST)
        self._frames: deque[AudioFrame] = deque(maxlen=_LEAD_IN + _LONGEST + PAUSE)
        self._speech: dict[int, float] = {}
        """The level at each moment since the last close that may be speech."""
        self._voiced: list[int] = []
        """Those that are the open utterance's own voice."""
        self._count = self._first = self._closed = self._hangover = 0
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
        self._levels.append(frame.level)
        self._frames.append(frame)
        self._count += 1
        self._hangover = max(0, self._hangover - 1)
        if frame.speech < tuning.LOUD_SPEECH and not self._hangover:
            return False
        background = self._background()
        detected = frame.speech >= (
            tuning.LOUD_SPEECH if frame.level > background + tuning.LOUD else tuning.SPEECH
        )
        if detected:
            self._hangover = frames_in(tuning.HANGOVER)
        if not self._hangover:
            return False
        oldest = self._count - len(self._frames)
        reach = max(self._count - (frames_in(tuning.LATE) if detected else 1), self._closed, oldest)
        recent = {at: self._frames[at - oldest].level for at in range(reach, self._count)}
        was_open = self.open
        if not was_open and max(recent.values()) <= background:
            return False
        since = max(self._first - _LEAD_IN, oldest) if was_open else reach
        self._speech = {at: level for at, level in sorted((self._speech | recent).items()) if at >= since}
        self._loudest = max(self._speech.values())
        least = min(max(background, self._loudest - tuning.ALWAYS_PAUSE), self._loudest - tuning.NEVER_PAUSE)
        voiced = [
            at for at, level in self._speech.items() if level > max(least, background - tuning.LOUD)
        ] or [self._count - 1]
        start = self._after_murmur(voiced)
        began = not was_open or start - max(self._first, oldest) > PAUSE
        if began or self._first >= oldest:
            self._first = start
        self._voiced = [at for at in voiced if at >= start]
        return began

    def utterance(self) -> Utterance | None:
        """The open utterance so far, unless it is a mere noise or the room's murmur."""
        above_room = self._loudest - self._background()
        if len(self._voiced) < frames_in(tuning.SHORTEST) or above_room < tuning.FAINT:
            return None
        first, last = self._voiced[0], self._voiced[-1]
        whole = last - self._first <= _LONGEST
        if not whole:
            late = [at for at in self._voiced if at >= last - frames_in(tuning.LAST_WORDS)]
            gap, first = max(((after - before, after) for before, after in pairwise(late)), default=(0, 0))
            if gap <= BREATH // 2:
                return None
        moments = enumerate(self._frames, self._count - len(self._frames))
        audio = join(frame for at, frame in moments if first - _LEAD_IN <= at <= last + BREATH)
        return Utterance(audio, (last + 1 - first) * FRAME_SECONDS, self._loudest, above_room, whole)

    def close(self) -> None:
        self._closed = self._voiced[-1] + 1 if self._voiced else self._closed
        self._voiced, self._speech = [], {}

    def reset(self) -> None:
        """After a gap in the stream. How loud the room is stays known."""
        self.close()
        self._frames.clear()
        self._hangover = 0

    def _after_murmur(self, voiced: list[int]) -> int:
        """The first of these moments, or the first after a pause before which all was much quieter."""
        start, loudest = voiced[0], self._speech[voiced[0]]
        for before, after in pairwise(voiced):
            if after - before > PAUSE and loudest < self._loudest - tuning.NEVER_PAUSE:
                start = after
            loudest = max(loudest, self._speech[after])
        return start

    def _background(self) -> float:
        """The level that the room's own sound seldom passes: a murmur swings more widely than a fan."""
        levels = sorted(self._levels)
        low, middle = (levels[int(len(levels) * share)] for share in tuning.ROOM_QUANTILES)
        least, most = tuning.ROOM_SWING
        return low + min(most, least + 2 * (middle - low))
