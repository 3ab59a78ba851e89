"""The real recogniser on synthetic speech, through the listener."""

import numpy as np
import pytest

from host.audio.samples import RATE
from host.dialogue.vocabulary import tokenise
from host.engines.registry import load_recogniser
from host.listening.listener import Listener
from host.listening.recognisers import Recognisers
from host.session.inputs import Heard
from host.understanding.exact import parse
from host.voice.rendering import Renderer, choose_speaker
from tests.listening.phrases.scenes import expecting

pytestmark = pytest.mark.model


@pytest.fixture(scope="module")
def hear():
    recogniser, renderer = load_recogniser("en", "whisper"), Renderer(choose_speaker("en", "player"))

    def hear(line, situation):
        pause = np.zeros(int(0.8 * RATE), np.float32)
        pieces = [piece for part in line.split(" ... ") for piece in (pause, renderer.render(part).at(RATE))]
        listener, expectation = Listener(Recognisers(recogniser), clock=lambda: 0.0), expecting(situation)
        listener.expect(expectation)
        inputs = listener.feed(np.concatenate([*pieces, pause])) + listener.flush()
        intents = [
            (parse(tokenise(each.text), expectation.context), each.sure)
            for each in inputs
            if isinstance(each, Heard)
        ]
        return [(i.name, i.word.lower() or i.player or i.letter, sure) for i, sure in intents if i]

    yield hear
    renderer.close()


@pytest.mark.parametrize(
    ("line", "situation", "name", "detail"),
    [
        ("Referee, ... what's the score?", "words guess", "ask", ""),
        ("Final answer, ... umbrella.", "words guess", "guess", "umbrella"),
        ("T for tiger.", "words clue", "clue", "tiger"),
        ("Priya got it.", "outlines who", "credit", "Priya"),
    ],
)
def test_a_phrase_acts(hear, line, situation, name, detail):
    assert hear(line, situation) == [(name, detail, True)]


@pytest.mark.parametrize(
    ("line", "situation"), [("Tea for two, please.", "words clue"), ("That was quick.", "outlines who")]
)
def test_talk_does_not(hear, line, situation):
    assert hear(line, situation) == []
