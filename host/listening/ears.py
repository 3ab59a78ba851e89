"""The host's ears: a `ports.Ears` on the microphone or on a recording."""

import contextlib
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from host.audio.activity import frames_in
from host.audio.microphone import Block, Microphone
from host.audio.recordings import read_blocks
from host.audio.samples import RATE
from host.dialogue.types import Expectation
from host.engines.registry import find_model
from host.errors import GamehostError
from host.listening.listener import check_sensitivity
from host.listening.recognition import Listening, Overlap, Recognition, Step
from host.session.inputs import Ended, Fault, Faulted, Input, Light, LightChanged, Post, Unsettled
from host.voice.speaking import HostVoice

_ECHO_LEARNT_FROM = 3.0
"""Seconds."""
_BACKLOG = 20.0
"""Seconds of audio that may wait for the recogniser. It sheds work itself unless it is stuck."""


class _Ears:
    """Runs `_listen` in a thread. What ends it early is raised when the ears are closed."""

    def __init__(self, post: Post, listening: Listening, *, live: bool):
        self._post = post
        self._changed = threading.Condition()
        self._steps: list[Step] = []
        self._closed = False
        self._recognition = Recognition(listening, lambda: self._fault("recogniser-restarted"), live=live)
        self.failure: GamehostError | None = None

    def expect(self, expectation: Expectation) -> None:
        self._add(expectation)

    def settle(self, asked: Unsettled) -> None:
        self._add(asked)

    def _add(self, step: Step) -> None:
        with self._changed:
            self._steps.append(step)
            self._changed.notify()

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._recognition.close()

    def _run(self) -> None:
        try:
            self._listen()
        except GamehostError as error:
            if not self._closed:
                self.failure = error
        finally:
            if not self._closed:
                self._post(Ended())

    def _listen(self) -> None:
        raise NotImplementedError

    def _next_steps(self, wait: bool = True) -> list[Step]:
        with self._changed:
            self._changed.wait_for(lambda: self._steps or self._closed or not wait)
            steps, self._steps = self._steps, []
        return steps

    def _fault(self, fault: Fault) -> None:
        self._post(Faulted(fault))


class LiveEars(_Ears):
    def __init__(self, post: Post, listening: Listening, voice: HostVoice | None):
        super().__init__(post, listening, live=True)
        self._voice = voice
        self._light: Light = "off"
        self._talking = self._lost = False
        self._drowned: deque[Block] = deque(maxlen=frames_in(_ECHO_LEARNT_FROM))
        """The last blocks that were captured while the host spoke."""

    def take(self, block: Block) -> None:
        deaf = self._voice is not None and self._voice.drowns(block.start, block.end)
        with self._changed:
            if deaf and not self._drowned:
                # What the host has cut into is not whole, and must not be joined to what comes later.
                self._steps.append("reset")
            if deaf:
                self._drowned.append(block)
            else:
                self._steps += [*self._overlap(), block.samples]
            self._drop_backlog()
            self._changed.notify()
        self._show_light()

    def _overlap(self) -> list[Overlap]:
        """The end of the line that is now over, if one is."""
        if not (self._drowned and self._voice):
            return []
        played = self._voice.loudspeaker.played(self._drowned[0].start, self._drowned[-1].end)
        heard = b"".join(block.samples for block in self._drowned)
        self._drowned.clear()
        return [Overlap(np.frombuffer(heard, np.float32), played)]

    def microphone_fault(self, fault: Fault) -> None:
        with self._changed:
            self._lost = fault != "microphone-back"
            self._steps.append("reset")
        self._fault(fault)
        self._show_light()

    def _drop_backlog(self) -> None:
        if sum(len(step) for step in self._steps if isinstance(step, bytes)) > _BACKLOG * RATE * 4:
            self._steps = ["reset", *[step for step in self._steps if isinstance(step, Expectation)][-1:]]

    def _listen(self) -> None:
        while not self._closed:
            self._recognition.load()
            self._talking = self._recognition.run(self._next_steps(), self._post)

    def _show_light(self) -> None:
        speaking = self._voice is not None and self._voice.speaking
        with self._changed:
            light: Light = "hearing" if self._talking else "listening"
            if self._lost:
                light = "lost"
            elif speaking or self._drowned:
                light = "speaking"
            elif not self._recognition.ready:
                light = "off"
            if light != self._light and not self._closed:
                self._light = light
                self._post(LightChanged(light))


class RecordedEars(_Ears):
    """Hears a recording as fast as it can, but never runs ahead of the game."""

    def __init__(self, post: Post, listening: Listening, blocks: Iterable[bytes]):
        super().__init__(post, listening, live=False)
        self._blocks = blocks

    def _listen(self) -> None:
        self._recognition.run(self._next_steps(), self._post)
        for block in self._blocks:
            if self._closed:
                return
            self._hear(block)
        self._hear("flush")

    def _hear(self, step: Step) -> None:
        inputs: list[Input] = []
        self._recognition.run([*self._next_steps(wait=False), step], inputs.append)
        for each in inputs:
            earlier = self._next_steps(wait=False)
            self._post(each)
            # The session says what it expects, or asks for a word, after every input.
            self._recognition.run([*earlier, *self._next_steps()], inputs.append)


@contextlib.contextmanager
def open_ears(
    post: Post,
    listening: Listening,
    *,
    voice: HostVoice | None = None,
    audio: Path | None = None,
    microphone: str | None = None,
) -> Iterator[_Ears]:
    """Listen to the microphone, less the echo of `voice`; or to the file `audio`, and then post `Ended`.

    The model is fetched before this returns, and loaded afterwards. If it then proves unusable, `Ended`
    is posted and the cause is raised on leaving the block.
    """
    check_sensitivity(listening.sensitivity)
    with contextlib.ExitStack() as stack:
        ears: _Ears
        # The input is opened first: nobody wants a download and then "no microphone".
        if audio:
            ears = RecordedEars(post, listening, (block.tobytes() for block in read_blocks(audio)))
        else:
            ears = live = LiveEars(post, listening, voice)
            stack.callback(Microphone(microphone, live.take, live.microphone_fault).close)
        find_model(listening.lang, listening.engine, listening.model)
        yield stack.enter_context(running(ears))


@contextlib.contextmanager
def running(ears: _Ears) -> Iterator[_Ears]:
    with contextlib.closing(ears):
        ears.start()
        yield ears
    if ears.failure:
        raise ears.failure
