"""What one utterance said."""

from host.dialogue.types import Expectation
from host.session.inputs import Heard
from host.speech.recogniser import Audio, Recogniser


def hear_phrase(recogniser: Recogniser, audio: Audio, expectation: Expectation) -> Heard | None:
    transcript = recogniser.hear(audio).transcribe()
    return Heard(transcript.text, expectation.turn) if transcript.words else None
