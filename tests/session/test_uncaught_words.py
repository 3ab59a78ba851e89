"""A clue or guess whose word was too doubtful to repeat."""

import pytest

from host.dialogue.intents import UNCAUGHT
from host.games import commands as cmd
from host.games import game as rules
from host.session.inputs import Heard
from host.session.timeline import Entry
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


@pytest.mark.parametrize("guess", ["shark", "toot", "tooth"])
@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        ("yes", "Tooth. Yes!"),
        ("no", "No."),
        ("no, I said tooth", "Tooth. Yes!"),
        ("final answer, shark", "Shark. No."),
        ("W for white", "W, white."),
    ],
)
def test_the_giver_is_asked_about_a_doubtful_guess_near_or_not(play, guess, answer, reply):
    play.say("B for bite")
    assert doubtfully(play, f"final answer {guess}") == "Was that right, Mia?"
    assert play.view.question == "verdict"
    assert play.say(answer).startswith(reply)


def test_in_a_blind_game_a_doubtful_guess_that_is_right_wins_without_a_word():
    play = Play(cards="blind")
    play.say("B for bite")
    assert doubtfully(play, "final answer toot") == "Was that right, Mia?"
    assert play.say("yes").startswith("Yes! One.")


def test_a_computer_that_gave_the_clue_is_not_asked():
    play = Play(players=("Robo", "Ben"), computers=("Robo",), starter="Robo")
    table = play.talk.table
    for command in (cmd.Look(), cmd.GiveClue("B", "bite")):
        table.commit(Entry(tuple(rules.decide(table.game, command))))
    play.say("")
    assert (doubtfully(play, "final answer toot"), play.view.phase) == ("Sorry, once more?", "guess")


def test_an_answer_that_means_nothing_is_asked_for_again_and_changes_nothing(play):
    play.say("mark B")
    play.session.handle(Heard("", play.expectation.step, needs_reply=True))
    assert (play.reply.lines, play.view.question) == (("Sorry, once more?",), "clue")
