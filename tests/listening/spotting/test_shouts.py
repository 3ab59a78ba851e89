"""Ruling 21, heard by Whisper in synthetic speech."""

import numpy as np
import pytest
from msgspec.structs import replace

from host.audio.samples import RATE
from host.dialogue.vocabulary import tokenise
from host.games.cards import Term
from host.listening.listener import Listener
from host.listening.recognisers import Recognisers
from host.listening.spotting.target import Target
from host.session.inputs import Heard, Spotted
from host.session.loop.expecting import expect
from host.understanding.exact import parse
from tests.speech import alone, play, say, shaping, silence, stopped_clock, whisper


def timed(expectation, sound, kind, sensitivity=0.5):
    listener = Listener(Recognisers(whisper()), sensitivity, stopped_clock)
    listener.expect(expectation)
    return [(second, each) for second, each in play(listener, sound) if isinstance(each, kind)]


@pytest.mark.parametrize(
    ("expectation", "shout", "rings"),
    [
        (shaping("umbrella"), "Is it an umbrella?", True),
        (shaping("umbrella"), "Well, it's not an umbrella.", False),
        (shaping("ice cream"), "Ice creams!", True),
        (shaping("sofa", aliases=("couch",)), "A couch!", True),
        (shaping("snow"), "Snowman!", False),
        (shaping("snowman"), "Snow!", False),
        (shaping("mouse", others=("house",)), "House!", False),
    ],
)
@pytest.mark.model
def test_what_counts_as_a_mention(expectation, shout, rings):
    assert len(timed(expectation, alone(say(shout)), Spotted)) == rings


@pytest.mark.model
def test_a_denial_holds_across_a_hesitation():
    sound = np.concatenate([say("It is not an"), silence(1.0), say("Umbrella!")])
    assert timed(shaping("umbrella"), alone(sound), Spotted) == []


@pytest.mark.model
def test_the_bell_does_not_wait_for_the_shouting_to_end():
    first = say("Mushroom, umbrella,")
    sound = np.concatenate([first, say("jellyfish, tiger, mountain, guitar!")])
    soon = len(first) + RATE * 3 // 2
    assert soon < len(sound)
    assert len(timed(shaping("umbrella"), sound[:soon], Spotted)) == 1


@pytest.mark.model
def test_a_word_under_another_voice_rings_though_the_transcript_lacks_it():
    sound, words = (
        say("Would somebody please open the kitchen window?", "john"),
        ("Mountain", "Umbrella", "Banana"),
    )
    hidden = []
    for word in words:
        shout = say(f"{word}!")
        mixed = sound + 1.3 * np.pad(shout, (RATE * 3 // 4, len(sound)))[: len(sound)]
        assert timed(shaping("volcano"), alone(mixed), Spotted) == []
        if word.lower() not in whisper().hear(mixed).transcribe().text.lower():
            hidden.append(len(timed(shaping(word.lower()), alone(mixed), Spotted)))
    assert sum(hidden) >= 2, hidden


@pytest.mark.model
def test_sensitivity_decides_on_a_close_word_but_never_admits_a_far_one():
    clip = whisper().hear(alone(say("Bear.")))
    heard = clip.transcribe().words

    def rings(term, sensitivity):
        return any(Target(whisper(), Term(term), (), sensitivity).readings(clip, heard, len(heard)))

    close = ["pear", "beer", "bar", "chair", "hair", "fair"]
    assert {term for term in close if rings(term, 0)} < {term for term in close if rings(term, 1)}
    assert not rings("volcano", 1)


@pytest.mark.model
def test_the_prompt_never_holds_the_term():
    usual = Target(whisper(), Term("tiger"), (), 0.5).prompt.split()
    term = usual[-1].strip(".")
    assert Target(whisper(), Term(term.lower()), (), 0.5).prompt.split() == usual[:-1]


@pytest.mark.model
def test_a_command_gets_through_the_shouting_once():
    command = "Referee, Ben got it."
    shouting = shaping("umbrella")
    context = replace(shouting.context, situation=frozenset({"outlines", "shaping"}), names=("Mia", "Ben"))
    expectation = replace(shouting, context=context, phrases=expect(context, 0).phrases)
    sound = np.concatenate([say("Mushroom!"), silence(0.2), say(command), silence(0.5)])
    ((_, heard),) = timed(expectation, alone(sound), Heard)
    assert heard.step == 7
    assert parse(tokenise(heard.text), context).player == "Ben"


@pytest.mark.model
def test_a_close_word_is_told_once():
    sound = np.concatenate([say("A boot!"), silence(1.0), say("Is it a boot?")])
    spotted = timed(replace(shaping("shoe"), near=("boot", "slipper")), alone(sound), Spotted)
    assert [each.nearly for _, each in spotted] == [True]


@pytest.mark.model
def test_long_talk_asks_more_of_a_sliding_window_until_there_is_a_lull(monkeypatch):
    earlier = []
    monkeypatch.setattr(Target, "is_hidden_in", lambda *arguments: earlier.append(arguments[-1]))
    talk = say("I left the washing out all day, and then it rained until the evening.")
    listener = Listener(Recognisers(whisper()), clock=stopped_clock)
    listener.expect(shaping("umbrella"))
    play(listener, np.concatenate([talk, silence(4), talk, silence(1)]))
    assert earlier[:2] == [0, 1]
    assert earlier.count(0) == 2
