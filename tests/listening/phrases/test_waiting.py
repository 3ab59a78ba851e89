"""Where utterances are cut, what is decoded when, and what is waited for."""

import pytest

from host.audio.activity import FRAME_SECONDS
from host.listening.phrases import decision
from host.listening.phrases.listener import PhraseListener
from host.listening.recognisers import Recognisers
from tests.listening.phrases.scenes import Script, babble, expecting, quiet, sound


@pytest.fixture
def script():
    return Script()


def listen(script, frames, situation="words guess", *, behind=False, early=False):
    """Each text, with the second at which it came."""
    phrases, expectation = PhraseListener(Recognisers(script)), expecting(situation)
    return [
        (heard.text.lower().replace(",", "").rstrip("."), count * FRAME_SECONDS)
        for count, frame in enumerate(frames, 1)
        for heard in phrases.feed(frame, expectation, behind=behind)
        if heard.early == early
    ]


def texts(*args, **options):
    return [text for text, _ in listen(*args, **options)]


def test_a_whole_phrase_comes_half_a_second_after_its_end_and_is_decoded_once(script):
    [(text, at)] = listen(script, quiet(1) + script.say("referee undo") + quiet(3))
    assert text == "referee undo"
    assert at - 1.6 == pytest.approx(0.5, abs=0.05)
    assert len(script.seconds) == 1


@pytest.mark.parametrize(
    ("situation", "text", "pause"),
    [
        ("words clue", "s for sailor", 0.29),
        ("words guess", "final answer walrus", 0.29),
        ("words give-up confirm", "yes", 0.48),
    ],
)
def test_a_sure_clue_or_guess_comes_sooner_than_a_yes(script, situation, text, pause):
    [(heard, at)] = listen(script, quiet(1) + script.say(text) + quiet(3), situation)
    assert heard == text
    assert at - 1.6 == pytest.approx(pause, abs=0.04)


def test_a_clue_may_go_on_after_a_breath(script):
    frames = quiet(1) + script.say("my clue is sea") + quiet(0.25) + script.say("horse") + quiet(2)
    assert texts(script, frames, "words clue") == ["my clue is sea horse"]


@pytest.mark.parametrize(("behind", "decoded"), [(False, 1), (True, 0)])
def test_decoding_starts_before_the_pause_is_over_unless_there_is_a_backlog(script, behind, decoded):
    assert texts(script, quiet(1) + script.say("referee undo") + quiet(0.3), behind=behind) == []
    assert len(script.seconds) == decoded


def test_what_was_decoded_at_a_breath_does_not_act_if_the_sentence_goes_on(script):
    frames = quiet(1) + script.say("show me") + quiet(0.35) + script.say("that photo") + quiet(2)
    assert texts(script, frames, "words look") == ["show me that photo"]


@pytest.mark.parametrize(
    ("situation", "first", "gap", "rest"),
    [
        ("words guess", "referee", 1.1, "undo"),
        ("words guess", "final answer", 1.1, "walrus"),
        ("words clue", "my clue is", 1.1, "marble"),
        ("words clue", "s for", 1.1, "sailor"),
        ("words foul confirm", "no", 0.7, "i said marble"),
        ("lobby names confirm", "nora", 0.7, "and theo"),
    ],
)
def test_a_pause_inside_a_phrase_is_waited_out(script, situation, first, gap, rest):
    frames = quiet(1) + script.say(first) + quiet(gap) + script.say(rest) + quiet(3)
    assert texts(script, frames, situation) == [f"{first} {rest}"]


def test_the_wake_word_alone_comes_when_nothing_follows(script):
    [(text, at)] = listen(script, quiet(1) + script.say("referee") + quiet(3))
    assert text == "referee"
    assert at - 1.6 < 1.4


def test_a_remark_from_across_the_room_does_not_finish_a_phrase(script):
    frames = quiet(1) + script.say("final answer") + quiet(0.7) + script.say("pizza", level=-35) + quiet(3)
    assert texts(script, frames) == ["final answer", "pizza"]


def test_a_phrase_after_a_short_remark_is_heard_by_itself(script):
    frames = quiet(1) + script.say("shark") + quiet(0.7) + script.say("final answer walrus") + quiet(3)
    assert texts(script, frames)[-1] == "final answer walrus"


def test_talk_comes_early_and_again_once_the_speaker_has_surely_finished(script):
    frames = quiet(1) + script.say("lovely weather") + quiet(3)
    [(_, soon)], [(_, late)] = listen(script, frames, early=True), listen(script, frames)
    assert (soon - 1.6, late - 1.6) == pytest.approx((0.29, 0.8), abs=0.04)


@pytest.mark.parametrize(
    ("voices", "rest", "heard"),
    [
        ([(1, 0), (1, 0), (1, 0)], "please driver", ["next one up please driver"]),
        ([(1, 0), (0, 1)], "please driver", ["next one up", "please driver"]),
        ([(1, 0), (1, 0)], "ballroom", ["next one up", "ballroom"]),
    ],
)
def test_one_voices_sentence_is_joined_across_a_comma(script, monkeypatch, voices, rest, heard):
    prints = iter(voices)
    monkeypatch.setattr(decision, "voiceprint", lambda *_: next(prints))
    frames = quiet(1) + script.say("next one up") + quiet(0.6) + script.say(rest) + quiet(3)
    assert texts(script, frames) == heard


def test_murmur_is_not_decoded_and_a_voice_above_it_is(script):
    frames = babble(20, -42) + script.say("referee undo") + babble(3, -42)
    assert texts(script, frames) == ["referee undo"]
    assert sum(script.seconds) < 2


def test_a_knock_is_not_decoded(script):
    assert texts(script, quiet(1) + sound(0.3, speech=0.0) + quiet(2)) == []
    assert script.seconds == []


def test_of_long_talk_only_the_end_is_decoded_and_only_a_command_counts(script):
    def talk():
        return [frame for _ in range(60) for frame in script.say("and so on", 0.8) + quiet(0.15)]

    frames = quiet(1) + talk() + quiet(0.2) + script.say("referee undo") + quiet(2)
    frames += talk() + quiet(0.2) + script.say("final answer walrus") + quiet(2)
    assert texts(script, frames) == ["referee undo"]
    assert sum(script.seconds) < 6


def test_an_utterance_belongs_to_the_turn_in_which_it_began(script):
    phrases = PhraseListener(Recognisers(script))
    for frame in quiet(1) + script.say("referee undo"):
        phrases.feed(frame, expecting("words guess", step=1))
    later = expecting("words clue", step=2)
    assert [heard.step for frame in quiet(2) for heard in phrases.feed(frame, later)] == [1]


@pytest.mark.parametrize(("reset", "left"), [(False, 1), (True, 0)])
def test_a_held_beginning_comes_at_the_end_of_the_sound_but_not_after_a_reset(script, reset, left):
    phrases = PhraseListener(Recognisers(script))
    for frame in quiet(1) + script.say("referee") + quiet(0.6):
        assert phrases.feed(frame, expecting("words guess")) == []
    if reset:
        phrases.reset()
    assert len(phrases.flush()) == left
