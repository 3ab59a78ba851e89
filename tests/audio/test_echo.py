"""The host's line is taken out of the microphone's sound, and a player's voice is left."""

from contextlib import closing

import numpy as np
import pytest

from host.audio.echo import EchoCanceller
from host.audio.samples import RATE
from host.voice.rendering import Renderer
from host.voice.synthesis import Speaker
from scripts.rigs.phrase_room import response

LAST = 1.5


@pytest.fixture(scope="module")
def say():
    with closing(Renderer(Speaker("en-us"))) as renderer:
        yield (
            lambda text, pitch=1.0: (
                (sound := renderer.render(text))._replace(rate=round(sound.rate * pitch)).at(RATE)
            )
        )


def through(sound, room, delay=0.09):
    echoes = response(2, 0.36) if room == "echoing" else np.ones(1)
    late = np.pad(np.convolve(sound, echoes / np.linalg.norm(echoes)), (round(delay * RATE), RATE))[
        : len(sound)
    ]
    hiss = np.random.default_rng(0).normal(0, 3e-4, len(sound))
    return ((0 if room == "headphones" else 0.5) * late + hiss).astype(np.float32)


def line(say, text="Mia's word. Eyes shut, everyone else."):
    return np.pad(say(text), (0, round(0.35 * RATE)))


def decibels(part, whole):
    return 10 * np.log10((part @ part + 1e-12) / (whole @ whole))


@pytest.mark.parametrize("room", ["dry", "echoing", "headphones"])
@pytest.mark.parametrize("text", ["Ben's word. Eyes shut, everyone else.", "B, bite."])
def test_a_player_who_cuts_in_is_left(say, room, text):
    canceller, played = EchoCanceller(), line(say, text)
    canceller.voices_in(through(line(say), room, 0.07), line(say), LAST)
    answer = 0.3 * say("Final answer, shark.", pitch=1.3)[: round(0.8 * RATE)]
    heard = through(played, room) + np.pad(answer, (len(played) - len(answer), 0))
    left = canceller.voices_in(heard, played, LAST)
    assert len(left) >= len(answer)
    assert decibels(left[-len(answer) :] - answer, answer) < -7


@pytest.mark.parametrize("room", ["dry", "echoing"])
@pytest.mark.parametrize("fault", ["none", "gap", "distortion", "drift", "nothing known"])
def test_next_to_nothing_is_left_of_the_host_whatever_goes_wrong(say, room, fault):
    played = line(say)
    sounded = {
        "gap": np.insert(played, len(played) - RATE, np.zeros(700))[: len(played)],
        "distortion": np.tanh(6 * played) / 2,
        "drift": np.interp(np.arange(len(played)) * 1.0003, np.arange(len(played)), played),
    }.get(fault, played)
    heard = through(sounded, room)
    left = EchoCanceller().voices_in(heard, played[:0] if fault == "nothing known" else played, LAST)
    assert decibels(left, heard[-round(LAST * RATE) :]) < -22
