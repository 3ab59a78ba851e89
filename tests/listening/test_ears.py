import os
import queue
import signal
from contextlib import closing

import numpy as np
import pytest
import soundfile

from host.audio.samples import RATE
from host.dialogue.types import Context, Expectation
from host.errors import GamehostError
from host.listening.ears import open_ears
from host.listening.recognition import Listening, Recognition
from host.session.inputs import Ended, Faulted, Heard
from host.voice.rendering import Renderer, choose_speaker
from tests.audio.support import PATIENCE, children

ENGLISH = Listening("en", "whisper")
PAUSE = np.zeros(RATE, np.float32)


def expectation(step):
    """At a question, so that each utterance comes once."""
    return Expectation(step, Context("en", "referee", frozenset({"question"})))


@pytest.fixture(scope="module")
def phrase():
    with closing(Renderer(choose_speaker("en", "player"))) as renderer:
        return np.concatenate([renderer.render("What is the score?").at(RATE), PAUSE])


@pytest.mark.model
def test_a_recording_is_heard_in_step_with_the_game(phrase, tmp_path):
    soundfile.write(tmp_path / "talk.wav", np.tile(phrase, 2)[:-RATE], RATE)
    posted, inputs = queue.Queue(), []
    with open_ears(posted.put, ENGLISH, audio=tmp_path / "talk.wav") as ears:
        while Ended() not in inputs:
            ears.expect(expectation(len(inputs)))
            inputs.append(posted.get(timeout=PATIENCE))
    assert [type(each) for each in inputs] == [Heard, Heard, Ended]
    assert [(each.step, "score" in each.text.lower()) for each in inputs[:2]] == [(0, True), (1, True)]


def test_a_file_that_is_no_audio_is_refused_at_once(tmp_path):
    (tmp_path / "notes.wav").write_text("no audio")
    with (
        pytest.raises(GamehostError, match=r"notes\.wav"),
        open_ears(print, ENGLISH, audio=tmp_path / "notes.wav"),
    ):
        pass


def test_a_model_that_cannot_be_loaded_ends_the_input_with_its_cause(tmp_path):
    for name in ("weights.safetensors", "config.json", "tokenizer.json"):
        (tmp_path / name).write_text("damaged")
    soundfile.write(tmp_path / "quiet.wav", PAUSE, RATE)
    posted = queue.Queue()
    damaged = ENGLISH._replace(model=str(tmp_path))
    with pytest.raises(GamehostError), open_ears(posted.put, damaged, audio=tmp_path / "quiet.wav") as ears:
        ears.expect(expectation(0))
        assert posted.get(timeout=PATIENCE) == Ended()


@pytest.mark.model
def test_a_recogniser_that_hangs_is_replaced_by_one_that_knows_what_is_expected(phrase):
    posted = []
    restarted = Faulted("recogniser-restarted")
    with closing(Recognition(ENGLISH, lambda: posted.append(restarted), live=False)) as recognition:
        recognition.run([expectation(7), PAUSE.tobytes()], posted.append)
        os.kill(*children("_listen"), signal.SIGSTOP)
        recognition._limit = 0.1
        recognition.run([phrase.tobytes()], posted.append)
        recognition._limit = PATIENCE
        recognition.run([phrase.tobytes()], posted.append)
        os.kill(*children("_listen"), signal.SIGKILL)
        recognition.run([phrase.tobytes()], posted.append)
    assert [getattr(each, "step", each) for each in posted] == [restarted, 7, restarted]
