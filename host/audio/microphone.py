"""The microphone: blocks of 16 kHz audio, each with the time at which it was captured."""

import queue
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from host.audio.child import Child, Link
from host.audio.devices import Port, SoundServer, Supervisor, open_stream, opening_limit
from host.audio.recordings import Mixer, Resampler
from host.audio.samples import RATE
from host.errors import GamehostError
from host.session.inputs import Fault

_BLOCK_SECONDS = 0.032
_LATENCY = 0.064
_CHECK_EVERY = 0.4
_SILENT_AFTER = 1.8
_CLOCK_MEMORY_SECONDS = 3
_MOST_WAITING_BLOCKS = 300
_SAMPLE_BYTES = 4


class Block(NamedTuple):
    samples: bytes
    """Mono float32."""
    start: float
    """By `time.monotonic`, which all processes share."""
    dead: bool = False
    """The device gives zeros because it is muted or forbidden, not because the room is quiet."""

    @property
    def end(self) -> float:
        return self.start + len(self.samples) / _SAMPLE_BYTES / RATE


class Microphone:
    """Hands on blocks and faults from a thread of its own. Raises if there is no microphone to begin with."""

    def __init__(
        self, name: str | None, on_block: Callable[[Block], None], on_fault: Callable[[Fault], None]
    ):
        self._on_block, self._on_fault = on_block, on_fault
        self._state: Fault | None = None
        self._supervisor = Supervisor(
            lambda: Child(_record, name), self._take, self._changed, opening_limit("microphone")
        )
        if trouble := self._supervisor.first_trouble():
            self.close()
            if isinstance(trouble, GamehostError):
                raise trouble
            raise GamehostError("The microphone does not work: {}.", trouble)

    def close(self) -> None:
        self._supervisor.close()

    def _take(self, block: Block) -> None:
        self._report("microphone-silent" if block.dead else "microphone-back")
        self._on_block(block)

    def _changed(self, works: bool) -> None:
        if not works and self._state:
            self._report("microphone-lost")

    def _report(self, state: Fault) -> None:
        before, self._state = self._state or "microphone-back", state
        if state != before:
            self._on_fault(state)


def has_microphone(name: str | None = None) -> bool:
    """Whether it can be opened and delivers audio. Takes about a third of a second."""
    try:
        Microphone(name, lambda block: None, lambda fault: None).close()
    except GamehostError:
        return False
    return True


class CaptureClock:
    """Tells when audio was captured, although a busy machine delivers it late and in bursts.

    Counting samples is steady but drifts, and jumps when some are lost. So the count is tied to the
    promptest delivery of the last few seconds.
    """

    def __init__(self) -> None:
        self._counted = 0.0
        self._offsets: deque[float] = deque(maxlen=int(_CLOCK_MEMORY_SECONDS / _BLOCK_SECONDS))

    def start_of(self, seconds: float, arrival: float) -> float:
        self._counted += seconds
        self._offsets.append(arrival - self._counted)
        return min(self._offsets) + self._counted - seconds


def is_dead(source: Port | None, seconds_of_zeros: float, ever_heard: bool) -> bool:
    if source and source.muted:
        return True
    # A virtual device is perfectly silent, and so is one that suppresses noise once the talk stops.
    return not ever_heard and not (source and source.virtual) and seconds_of_zeros >= _SILENT_AFTER


def _record(link: Link, name: str | None) -> None:
    arrivals: queue.Queue[tuple[bytes, float] | None] = queue.Queue(maxsize=_MOST_WAITING_BLOCKS)

    def deliver(item: tuple[bytes, float] | None) -> None:
        if not arrivals.full():
            arrivals.put_nowait(item)

    server = SoundServer()
    stream = open_stream(
        "microphone",
        name,
        server,
        RATE,
        blocksize=int(_BLOCK_SECONDS * RATE),
        latency=_LATENCY,
        callback=lambda data, *_: deliver((bytes(data), time.monotonic())),
        finished_callback=lambda: deliver(None),
    )
    stream.start()
    resampler, mixer = Resampler(stream.samplerate), Mixer(stream.channels)
    clock = CaptureClock()
    first = source = None
    checked, zeros, ever_heard = -_CHECK_EVERY, 0.0, False
    while item := arrivals.get(timeout=opening_limit("microphone")):
        data, arrival = item
        if arrival - checked >= _CHECK_EVERY:
            checked, source = arrival, server.recording_from()
            first = first or source
            if source and first and (source.loopback or (name and source.id != first.id)):
                raise GamehostError("No {} was found.", "microphone")
        samples = resampler.feed(mixer.feed(np.frombuffer(data, np.float32).reshape(-1, stream.channels)))
        if samples.size:
            seconds = samples.size / RATE
            ever_heard = ever_heard or bool(samples.any())
            zeros += seconds
            start = clock.start_of(seconds, arrival)
            link.send(Block(samples.tobytes(), start, is_dead(source, zeros, ever_heard)))
