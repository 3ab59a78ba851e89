"""A `ports.Playback`: recordings are heard by the live listener, one after another, in this process."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path

from host.audio.activity import silence_after
from host.audio.recordings import read_audio, read_blocks
from host.dialogue.intents import Voiceprint
from host.dialogue.types import Expectation
from host.listening.listener import Listener
from host.listening.recognition import Listening
from host.listening.voiceprints import loudest_voice
from host.session.inputs import Heard, Spotted, Unsettled


class FilePlayback:
    def __init__(self, listening: Listening) -> None:
        self._listening = listening
        self._expectation: Expectation | None = None
        self._asked: list[Unsettled] = []

    @cached_property
    def _listener(self) -> Listener:
        return self._listening.listener(live=False)

    def expect(self, expectation: Expectation) -> None:
        self._expectation = expectation

    def settle(self, asked: Unsettled) -> None:
        self._asked.append(asked)

    def voice_in(self, file: str) -> Voiceprint:
        return loudest_voice(self._listener.recognisers.first, read_audio(Path(file)))

    def hear(self, file: str) -> Iterator[Heard | Spotted]:
        blocks, listener = read_blocks(Path(file)), self._listener
        listener.reset(room=True)
        for block in chain(blocks, silence_after(), [None]):
            if self._expectation:
                listener.expect(self._expectation)
            inputs = listener.flush() if block is None else listener.feed(block)
            for each in inputs:
                if isinstance(each, Heard | Spotted):
                    yield each
                while self._asked:
                    yield from listener.settle(self._asked.pop())
