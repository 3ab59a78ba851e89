"""What both engines must do, on the real libraries."""

import math
from types import SimpleNamespace

import numpy as np
import pytest

from host.audio.samples import RATE
from host.dialogue.types import Context, Expectation
from host.engines.choices import Choices, Effort, letters_of
from host.listening.listener import Listener
from host.listening.recognisers import Recognisers
from host.session.inputs import Faulted, Heard, LightChanged, Spotted
from tests import speech
from tests.speech import alone, hiss, play, shaping, silence, stopped_clock

pytestmark = pytest.mark.model


@pytest.fixture(params=["whisper", "vosk"])
def engine(request):
    if request.param == "vosk":
        return SimpleNamespace(
            recogniser=speech.vosk(), word="아버지", sound=speech.say_korean("아버지"), other="고양이"
        )
    return SimpleNamespace(
        recogniser=speech.whisper(), word="Umbrella", sound=speech.say("Umbrella!"), other="Tiger"
    )


def listen(engine, expectation, sound, clock=stopped_clock):
    listener = Listener(Recognisers(engine.recogniser), clock=clock)
    listener.expect(expectation)
    return [each for _, each in play(listener, sound)] + listener.flush()


def bells(inputs):
    return [each.step for each in inputs if isinstance(each, Spotted) and not each.nearly]


def test_a_word_is_transcribed_and_scored_above_another(engine):
    clip = engine.recogniser.hear(alone(engine.sound))
    transcript = clip.transcribe()
    right, wrong = clip.score([engine.word, engine.other])
    assert [word.text.strip(".!") for word in transcript.words] == [engine.word]
    assert transcript.logprob <= transcript.words[0].logprob + 1e-6 <= 1e-6
    assert right == pytest.approx(transcript.words[0].logprob)
    assert wrong < right - 5
    assert clip.score([engine.word, engine.other], floor=right - 1) == [right, -math.inf]


def test_a_choice_is_made_whatever_the_case_and_follows_its_priors(engine):
    clip, word, other = engine.recogniser.hear(alone(engine.sound)), engine.word.lower(), engine.other.lower()
    (chosen,) = clip.choose(Choices.of({word: 0.0, other: 0.0}), Effort())
    assert (chosen.key, letters_of(chosen.written)) == (word, word)
    assert clip.transcribe().logprob - 1e-3 <= chosen.logprob <= 1e-6
    assert clip.choose(Choices.of({word: -math.inf, other: 0.0}), Effort(floor=-5)) == []


def test_no_sound_does_not_crash_the_library(engine):
    clip = engine.recogniser.hear(np.zeros(0, np.float32))
    assert clip.score([engine.word])[0] < -5


def test_an_utterance_is_heard_with_its_turn_and_the_light_shows_it(engine):
    inputs = listen(engine, Expectation(3, Context("en", "referee")), alone(engine.sound))
    (heard,) = [each for each in inputs if isinstance(each, Heard) and not each.early]
    assert (heard.text.split()[0].strip(".!").lower(), heard.step) == (engine.word.lower(), 3)
    assert [each.light for each in inputs if isinstance(each, LightChanged)] == ["hearing", "listening"]


def test_another_word_does_not_ring_and_is_not_passed_on(engine):
    inputs = listen(engine, shaping(engine.other), alone(engine.sound))
    assert {type(each) for each in inputs} == {LightChanged}


@pytest.mark.parametrize("room", [silence(1), hiss(1.5, level=0.1)], ids=["mute", "hiss"])
def test_an_empty_room_gives_nothing(engine, room):
    assert listen(engine, shaping(engine.word), room) == []
    assert listen(engine, Expectation(3, Context("en", "referee")), room) == []


def test_a_loud_word_that_the_input_ends_on_is_heard_at_the_flush(engine):
    inputs = listen(engine, shaping(engine.word), np.concatenate([silence(0.5), 2.5 * engine.sound]))
    assert bells(inputs) == [7]


def test_a_reset_forgets_the_sound_and_the_term_then_rings_once_on_a_faint_microphone(engine):
    listener = Listener(Recognisers(engine.recogniser), clock=stopped_clock)
    listener.expect(shaping(engine.word))
    cut = len(np.trim_zeros(engine.sound, "b")) * 6 // 10
    play(listener, np.concatenate([silence(0.5), engine.sound[:cut]]))
    listener.reset()
    assert play(listener, silence(1.2)) == []
    assert bells(each for _, each in play(listener, 0.01 * alone(engine.sound))) == [7]


def test_a_slow_machine_sheds_work_says_so_once_and_catches_up(engine):
    listener = Listener(Recognisers(engine.recogniser), clock=stopped_clock)
    listener.expect(shaping(engine.other))
    talk = np.concatenate([engine.sound, silence(0.1)] * 6)
    listener.lag = len(talk) / RATE
    inputs = [each for _, each in play(listener, np.concatenate([talk, silence(0.2)]))]
    assert inputs.count(Faulted("too-slow")) == 1
    assert listener.lag == 0
