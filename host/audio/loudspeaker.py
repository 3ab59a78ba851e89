"""The loudspeaker: plays sounds one after another and knows when they could be heard."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from host.audio.child import Child, Link
from host.audio.devices import SoundServer, Supervisor, open_stream
from host.audio.recordings import resample
from host.audio.samples import Audio
from host.session.inputs import Fault

_RATE = 22050
_LATENCY = 0.05
_PIECES_KEPT = 1000
_REPORT_EVERY = 0.25
_SPANS_KEPT = 32
_SAMPLE_BYTES = 2
_FULL_SCALE = 2**15


class Sound(NamedTuple):
    samples: bytes
    """Mono int16."""
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / _SAMPLE_BYTES / self.rate

    def at(self, rate: int) -> Audio:
        samples = np.frombuffer(self.samples, np.int16) / _FULL_SCALE
        return resample(samples.astype(np.float32), self.rate, rate)


class _Request(NamedTuple):
    number: int
    sound: Sound | None
    """None stops whatever is playing."""
    volume: float


class _Progress(NamedTuple):
    number: int
    """That of the last request to have been played."""
    ends: float
    """When its last sample leaves the loudspeaker."""


class _Span(NamedTuple):
    """A stretch of unbroken sound."""

    start: float
    end: float
    """Infinite while it lasts."""


class _Piece(NamedTuple):
    """What the device was given at once."""

    position: int
    """Of its first sample in the stream."""
    time: float
    """About when that leaves the loudspeaker."""
    samples: Audio
    rate: int


class Loudspeaker:
    """While the device is lost, sounds are dropped: by the time it is back they would be stale."""

    def __init__(self, name: str | None, on_fault: Callable[[Fault], None]):
        self._on_fault = on_fault
        self._lock = threading.Lock()
        self._number = 0
        self._pieces: deque[_Piece] = deque(maxlen=_PIECES_KEPT)
        self._spans: deque[_Span] = deque(maxlen=_SPANS_KEPT)
        self._supervisor = Supervisor(lambda: Child(_play, name), self._progressed, self._changed)

    def first_trouble(self) -> Exception | None:
        return self._supervisor.first_trouble()

    @property
    def lost(self) -> bool:
        return self._supervisor.child is None

    def play(self, sound: Sound, volume: float = 1.0) -> None:
        with self._lock:
            if child := self._supervisor.child:
                if not self._unfinished():
                    self._spans.append(_Span(time.monotonic(), math.inf))
                self._number += 1
                child.send(_Request(self._number, sound, volume))

    def hush(self) -> None:
        with self._lock:
            if (child := self._supervisor.child) and self._unfinished():
                self._number += 1
                child.send(_Request(self._number, None, 0))

    def sounded(self, start: float, end: float) -> bool:
        """Whether anything was playing at some time between these two readings of `time.monotonic`."""
        with self._lock:
            return any(began <= end and start <= ended for began, ended in self._spans)

    def played(self, start: float, end: float) -> Audio:
        """The sound between two recent readings of `time.monotonic`, by the device's own delay."""
        with self._lock:
            pieces = [piece for piece in self._pieces if start - 1 <= piece.time <= end]
        if not pieces:
            return np.zeros(0, np.float32)
        # Positions are exact and times are not, so one time anchors them all.
        rate = pieces[-1].rate
        first = round(np.median([piece.position + (start - piece.time) * rate for piece in pieces]))
        sound = np.zeros(round((end - start) * rate), np.float32)
        for piece in pieces:
            place, samples = max(piece.position - first, 0), piece.samples[max(first - piece.position, 0) :]
            part = sound[place : place + len(samples)]
            part[:] = samples[: len(part)]
        return resample(sound, rate)

    def close(self) -> None:
        self._supervisor.close()

    def _unfinished(self) -> bool:
        return bool(self._spans) and self._spans[-1].end == math.inf

    def _progressed(self, progress: _Progress | _Piece) -> None:
        with self._lock:
            if isinstance(progress, _Piece):
                self._pieces.append(progress)
            elif progress.number == self._number and self._unfinished():
                self._spans[-1] = _Span(self._spans[-1].start, progress.ends)

    def _changed(self, works: bool) -> None:
        if not works:
            self._progressed(_Progress(self._number, time.monotonic()))
        self._on_fault("loudspeaker-back" if works else "loudspeaker-lost")


def _play(link: Link, name: str | None) -> None:
    lock = threading.Lock()
    waiting: deque[tuple[int, Audio]] = deque()
    progress, reported, position = _Progress(0, 0), -math.inf, 0

    def fill(buffer: Any, frames: int, times: Any, _status: object) -> None:
        nonlocal progress, reported, position
        out = np.frombuffer(buffer, np.float32).reshape(frames, -1)
        out.fill(0)
        now, filled = time.monotonic(), 0
        # Some drivers report no times, or nonsense.
        ahead = max(latency, min(times.outputBufferDacTime - times.currentTime, 1))
        with lock:
            while waiting and filled < frames:
                number, samples = waiting.popleft()
                part, rest = samples[: frames - filled], samples[frames - filled :]
                out[filled : filled + len(part)] = part[:, None]
                filled += len(part)
                if len(rest):
                    waiting.appendleft((number, rest))
                else:
                    progress, reported = _Progress(number, now + ahead + filled / rate), -math.inf
        if filled:
            link.send(_Piece(position, now + ahead, out[:filled, 0].copy(), rate))
        position += frames
        if now - reported >= _REPORT_EVERY:
            reported = now
            link.send(progress)

    # The stream stays open and plays silence between lines, so that no line loses its start or end.
    stream = open_stream("loudspeaker", name, SoundServer(), _RATE, latency=_LATENCY, callback=fill)
    rate, latency = int(stream.samplerate), float(stream.latency)
    stream.start()
    while True:
        request: _Request = link.receive()
        samples = request.sound.at(rate) if request.sound else np.zeros(0, np.float32)
        with lock:
            if request.sound is None:
                waiting.clear()
            waiting.append((request.number, samples * request.volume))
