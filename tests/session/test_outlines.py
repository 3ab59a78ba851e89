"""Outlines as the table plays it."""

import pytest

from host.dialogue.types import Tone
from host.session.inputs import Pressed, Spotted
from tests.table import PLAYERS, SHAPES, Play


def shape(play):
    play.say("show me", "number one")
    return play.game.term.text


def test_the_round_in_the_manual():
    play = Play("outlines")
    play.say("Show me.")
    assert play.revealed == SHAPES
    assert (play.say("Number one."), play.revealed) == ("Go!", None)
    assert play.say("Mushroom! Jellyfish! Umbrella!") == "Who got it?"
    assert play.spoken[-1][0] is Tone.BELL
    assert play.say("Ben.").startswith("Umbrella. Ben and Mia score.")
    assert play.view.score == {"Mia": 1, "Ben": 1, "Ana": 0, "Leo": 0, "Gran": 0}


def test_a_false_bell_keeps_the_word_secret():
    play = Play("outlines")
    play.say(shape(play), "nobody, carry on")
    assert play.view.phase == "shaping"
    assert "umbrella" not in repr((play.frames, play.spoken)).lower()


@pytest.mark.parametrize(("players", "rounds"), [(3, 9), (4, 8), (5, 10), (6, 6), (12, 12)])
def test_turns_by_player_count(players, rounds):
    play = Play("outlines", [f"Kid{letter}" for letter in "ABCDEFGHIJKL"[:players]])
    assert play.view.rounds == rounds
    for _ in range(rounds):
        assert play.view.phase == "secret"
        play.say("Referee, we give up", "yes")
    assert play.view.winners == play.game.players


def test_the_most_points_win_and_a_rematch_starts_afresh():
    play = Play("outlines", PLAYERS[:3])
    while play.view.phase != "over":
        play.say(shape(play), "Ben" if play.view.turn == "Ana" else "Ana")
    assert (play.view.winners, play.shelf.result.score["Ana"]) == (("Ana",), 9)
    play.say("rematch")
    assert (play.view.phase, set(play.view.score.values())) == ("secret", {0})


def test_free_play_keeps_no_points_and_reshuffles():
    play = Play("outlines", PLAYERS[:2], variants=("free-play",))
    for _ in range(62):
        play.say(shape(play), play.game.guessers[0])
    assert (play.view.phase, set(play.view.score.values()), play.game.pile.shuffles) == ("secret", {0}, 1)
    play.say("Referee, we're done")
    assert play.view.phase == "over"


def test_a_shaping_foul_voids_the_turn():
    play = Play("outlines")
    shape(play)
    assert play.say("Referee, challenge", "yes").startswith("It was umbrella. Ben shapes.")
    assert set(play.view.score.values()) == {0}


def test_the_spotter_has_the_word_only_while_the_chain_is_shaped():
    play = Play("outlines")
    play.say("show me")
    assert play.expectation.term is None
    stale = play.expectation.step
    play.say("number one")
    assert (play.expectation.term.text, play.expectation.others) == ("umbrella", SHAPES[1:])
    play.session.handle(Spotted(stale))
    assert play.view.phase == "shaping"
    play.session.handle(Spotted(play.expectation.step))
    assert (play.view.question, play.expectation.term) == ("who", None)


def test_a_resumed_shape_is_listened_to_at_once():
    play = Play("outlines")
    shape(play)
    play.session.deliver(play.talk.resume(play.talk.table))
    assert play.expectation.term.text == "umbrella"


def test_the_shapers_key_rings_for_a_missed_shout():
    play = Play("outlines")
    play.session.handle(Pressed("bell"))
    assert play.view.phase == "secret"
    shape(play)
    play.session.handle(Pressed("bell"))
    assert play.view.question == "who"


def test_a_point_can_be_moved_or_given_late():
    play = Play("outlines")
    play.say(shape(play), "Ben", "Referee, that point was Ana's")
    shape(play)
    play.say("Referee, we give up", "yes", "Referee, Leo said it")
    assert play.view.score == {"Mia": 1, "Ben": 1, "Ana": 1, "Leo": 1, "Gran": 0}


def test_with_real_cards_unseen_the_table_says_who_got_it():
    play = Play("outlines", cards="blind")
    assert play.say("Leo got it").startswith("Leo and Mia score. Ben is shaping.")
