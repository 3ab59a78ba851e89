"""A clue or guess whose word was too doubtful to repeat."""

import pytest

from host.dialogue.intents import UNCAUGHT
from host.session.inputs import Heard
from tests.table import Play


def doubtfully(play, text):
    play.session.handle(Heard(text, play.expectation.step, word=UNCAUGHT))
    return " ".join(play.reply.lines)


@pytest.fixture
def play():
    play = Play()
    play.say("show me")
    return play


@pytest.mark.parametrize(
    ("before", "text"), [((), "B for booth"), ((), "my clue is booth"), (("mark B",), "booth")]
)
def test_the_tile_is_taken_and_the_word_is_neither_told_nor_judged(play, before, text):
    play.say("", *before)
    assert doubtfully(play, text) == "B."
    assert (play.view.phase, [(clue.letter, clue.word) for clue in play.view.clues]) == ("guess", [("B", "")])
    assert "booth" not in repr(play.frames[-1])


@pytest.mark.parametrize("again", ["my clue is bite", "B for bite", "no, I said bite"])
def test_the_word_can_be_given_again_on_the_same_tile(play, again):
    doubtfully(play, "B for bike")
    assert play.say(again) == "B, bite."
    assert [clue.word for clue in play.view.clues] == ["bite"]


def test_the_giver_can_type_it_on_a_phone(play):
    doubtfully(play, "B for bike")
    play.tap("Mia", "instead", "bite")
    assert [clue.word for clue in play.view.clues] == ["bite"]


def test_a_doubtful_guess_misses_without_a_word_and_can_be_corrected(play):
    play.say("B for bite")
    assert doubtfully(play, "final answer shark") == "No."
    assert play.view.phase == "clue"
    assert play.say("no, I said tooth").startswith("Tooth. Yes!")


def test_an_answer_that_means_nothing_is_asked_for_again_and_changes_nothing(play):
    play.say("mark B")
    play.session.handle(Heard("", play.expectation.step, needs_reply=True))
    assert (play.reply.lines, play.view.question) == (("Sorry, once more?",), "clue")
