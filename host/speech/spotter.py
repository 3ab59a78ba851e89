"""Listens for the term in continuous shouting."""

from msgspec import Struct

from host.dialogue.types import Expectation
from host.speech.activity import Frame
from host.speech.looks import Looks
from host.speech.recogniser import Recogniser


class Shouts(Struct, frozen=True):
    text: str
    """The free transcript of the latest stretch of sound."""
    hit: bool
    shed: bool = False


class Spotter:
    def __init__(self, recogniser: Recogniser, expectation: Expectation, sensitivity: float) -> None:
        assert expectation.term
        self._recogniser, self._term = recogniser, expectation.term.text
        self._looks = Looks()

    def add(self, frame: Frame) -> None:
        self._looks.add(frame)

    def listen(self, last: bool = False) -> Shouts | None:
        look = self._looks.take(last)
        if not look:
            return None
        clip = self._recogniser.hear(look.audio)
        transcript = clip.transcribe()
        before = ""
        for word in transcript.words[: None if look.closed else -1]:
            floor = clip.score([f"{before} {word.text}"])[0] - 3
            if clip.score([f"{before} {self._term.capitalize()}."], floor)[0] >= floor:
                return Shouts(transcript.text, True, look.shed)
            before += f" {word.text}"
        return Shouts(transcript.text, False, look.shed)
