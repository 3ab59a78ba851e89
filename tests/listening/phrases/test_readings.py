"""Which text wins, given the alternatives of an open decoding such as Vosk's."""

import pytest

from host.dialogue.vocabulary import tokenise
from host.listening.phrases.listener import PhraseListener
from host.listening.recognisers import Recognisers
from host.understanding.exact import parse
from tests.listening.phrases.scenes import Paths, expecting, hear, quiet, sound


def done(likelihoods, situation, **scene):
    """The intent in a few words, with a question mark if the host would ask again."""
    expectation = expecting(situation, **scene)
    heard = hear(Recognisers(Paths(likelihoods)), expectation)
    intent = heard and parse(tokenise(heard.text), expectation.context)
    if not intent:
        return None
    parts = (intent.name, intent.letter, intent.word.lower(), intent.player, intent.number)
    return " ".join(str(part) for part in parts if part) + "?" * (not heard.sure)


@pytest.mark.parametrize(
    ("likelihoods", "situation", "meant"),
    [
        ({"grand prix": 0, "grandpa": -1}, "outlines who", "credit Grandpa"),
        ({"it was pre a": 0, "it was priya": -2}, "outlines who", "credit Priya"),
        ({"number free": 0, "number three": -2}, "outlines choose", "choose 3"),
        ({"referee and do": 0, "referee undo": -2}, "words guess", "undo"),
        ({"refer e undo": 0}, "words guess", "undo"),
        ({"steel the sea": 0}, "words steal confirm", "steal C"),
        ({"tea for tiger": 0}, "words clue", "clue T tiger"),
        ({"final answer cock": 0, "final answer clock": -2}, "words guess", "guess clock"),
        ({"before bite": 0, "b for bite": -1}, "words clue", "clue B bite"),
        ({"b for bear": 0, "p for pear": -3}, "words clue", "clue B bear"),
        ({"p for bucket": 0, "b for bucket": -1}, "words clue", "clue B bucket"),
        ({"my glue is marble": 0, "my clue is marble": -1}, "words clue", "clue marble"),
        ({"final answer letter": 0, "final answer ladder": -2}, "words guess", "guess letter"),
        ({"final answer pengwill": 0, "final answer penguin": -1}, "words guess", "guess penguin"),
    ],
)
def test_a_near_miss_is_mended_and_a_clear_word_is_left(likelihoods, situation, meant):
    assert done(likelihoods, situation) == meant


@pytest.mark.parametrize(("marked", "clue"), [("B", "clue bear"), ("P", "clue pear")])
def test_the_marked_letter_settles_a_clue(marked, clue):
    assert done({"bear": 0, "pear": -1}, "words marked ask-clue", marked=marked) == clue


def test_a_clear_clue_with_the_wrong_letter_is_left_for_the_rules_to_refuse():
    assert done({"window": 0, "pillow": -9}, "words marked ask-clue", marked="P") == "clue window"


@pytest.mark.parametrize(
    ("likelihoods", "situation"),
    [
        ({"lovely": 0, "joe": -6}, "outlines who"),
        ({"joe sit down": 0, "joe": -1}, "outlines who"),
        ({"show me your hands": 0}, "words look"),
        ({"follow me": 0, "show me": -5}, "words look"),
        ({"tea for two": 0, "t for two": -1}, "words clue"),
        ({"wait for me": 0, "a for me": -3}, "words clue"),
        ({"jeffrey come here": 0}, "words clue"),
        ({"yes": 0}, "words guess"),
        ({"my clue is zither": 0}, "words clue"),
        ({"": 0}, "words foul confirm"),
    ],
)
def test_the_expectation_invents_no_answer(likelihoods, situation):
    assert done(likelihoods, situation) is None


def test_the_wake_word_alone_grows_into_no_command():
    assert done({"referee": 0, "referee undo": -1}, "words guess") in ("wake", "wake?")
    assert done({"referee": 0, "referee undo": -3}, "words guess") == "wake"


def test_between_two_answers_the_host_asks_again():
    assert done({"mark b": 0, "mark p": -0.2}, "words clue") in ("mark B?", "mark P?")
    assert done({"mark b": 0, "mark p": -0.2}, "words clue", letters="PST") == "mark P"


def test_the_same_doubtful_text_twice_is_taken():
    phrases, expectation = (
        PhraseListener(Recognisers(Paths({"mark b": 0, "mark p": -0.2}))),
        expecting("words clue"),
    )
    frames = (quiet(1) + sound(0.6) + quiet(1)) * 2
    assert [heard.sure for frame in frames for heard in phrases.feed(frame, expectation)] == [False, True]


def test_another_wake_word_is_listened_for():
    assert done({"jar this undo": 0, "jarvis undo": -2}, "words guess", wake="Jarvis") == "undo"
    assert done({"referee undo": 0}, "words guess", wake="Jarvis") is None


def test_german_has_its_own_frames():
    assert done({"es wie sommer": 0, "s wie sommer": -1}, "words clue", lang="de") == "clue S sommer"
    assert done({"so wie gestern": 0}, "words clue", lang="de") is None
