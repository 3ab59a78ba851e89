"""Playing without set phrases."""

import pytest

from host.session.inputs import Heard
from tests.dialogue.german.table import german_table
from tests.table import TERMS, Play


@pytest.fixture
def play():
    play = Play()
    play.say("show me")
    return play


def hear(play, text, **doubts):
    play.session.handle(Heard(text, play.expectation.step, **doubts))
    return " ".join(play.reply.lines)


def glowing(play):
    return [tile.letter for tile in play.frames[-1].view.grids[0].tiles if tile.held]


def test_a_round_needs_no_set_phrase(play):
    assert [play.say(line) for line in ("Bite.", "Shark?", "Tooth!", "Yeah.")] == [""] * 4
    assert glowing(play) == ["B"]
    assert play.say("Yes, that's it!").startswith("B, bite. Tooth. Yes! One.")


def test_a_misheard_guess_counts_as_it_was_checked_once_it_is_committed(play):
    assert hear(play, "Bite.") + hear(play, "Truth?", as_guess="tooth") == ""
    assert "tooth" not in repr(play.frames[-1].view).lower()
    assert hear(play, "That's it!").startswith("B, bite. Tooth. Yes! One.")


def test_a_german_round_needs_none_either():
    play = german_table()
    assert play.say("Zeig her", "Biss.", "Hai?", "Zahn!") == ""
    assert play.say("Ja, das ist es!").startswith("B wie Biss. Zahn. Ja!")


def test_a_whole_game_with_held_words_and_confirmations_alone():
    clues = "apron bucket candle desert engine forest garden hammer island kettle ladder marble needle orange"
    clues += " pencil river saddle tunnel uncle valley window zebra"
    clue_for = {word[0].upper(): word for word in clues.split()}
    commits = ("That's it!", "You got it.", "Go with that.", "Lock it in.", "Final answer.")
    play = Play()
    while play.view.phase != "over":
        play.say("show me")
        played, term = play.game.played, play.game.term.text
        assert play.say(clue_for[play.view.letters[0]], "Jelly?", f"{term}!") == ""
        assert term in play.say(commits[played % len(commits)]).lower()
        assert play.game.played == played + 1
    assert (play.view.score, play.view.winners) == (36, play.game.players)


def test_what_is_held_shown_and_asked_does_not_depend_on_the_term():
    tables = [Play(terms=terms, keyboard=True) for terms in (TERMS, ("igloo", "jug"))]
    for play in tables:
        hear(play, "show me")
        play.wait(5)
        hear(play, "Tooth.")
        play.wait(9)
        for line in (
            "No.",
            "Marble.",
            "Tooth?",
            "Jelly!",
            "That's it.",
            "River.",
            "Saddle.",
            "Quilt!",
            "Lock it in.",
        ):
            hear(play, line)
    assert tables[0].frames == tables[1].frames
    assert tables[0].spoken == tables[1].spoken
    assert tables[0].spoken[-1] == ("What was the clue?",)


@pytest.mark.parametrize("again", ["Bite!", "Yes, that's my clue."])
def test_a_held_clue_is_taken_when_said_again_or_confirmed(play, again):
    assert play.say("Bite.", again) == "B, bite."


def test_a_set_guess_takes_the_held_clue_too(play):
    assert play.say("Bite.", "final answer, shark") == "B, bite. Shark. No."


@pytest.mark.parametrize("word", ["Ben.", "Okay.", "Sorry!", "Brilliant.", "Yoghurt."])
def test_names_remarks_and_words_without_a_tile_are_no_clue(play, word):
    assert (play.say(word, word), glowing(play)) == ("", [])


def test_after_a_miss_the_host_asks_which_word_was_the_clue(play):
    play.say("B for bite", "final answer, shark")
    assert play.say("Whale.", "Dentist.", "Tooth!", "You got it.") == "What was the clue?"
    assert play.say("Dentist.").startswith("D, dentist. Tooth. Yes!")


def test_a_no_between_bare_words_may_have_been_a_miss(play):
    assert (
        play.say("Bite.", "Shark?", "No.", "Dentist.", "Tooth!", "That's it.")
        == "B, bite. What was the clue?"
    )
    assert play.say("Dentist.").startswith("No. D, dentist. Tooth. Yes!")


def test_a_new_clue_means_that_the_guess_missed(play):
    assert play.say("B for bite", "D for dentist") == "No. D, dentist."
    assert play.say("Referee, undo") and [clue.word for clue in play.view.clues] == ["bite"]


def test_the_host_asks_once_if_nothing_follows():
    play = Play(keyboard=True)
    hear(play, "show me")
    play.wait(5)
    hear(play, "Bite.")
    for _ in range(3):
        play.wait(9)
    assert play.spoken.count(("B. Was that your clue?",)) == 1
    assert hear(play, "Yes.") == "B, bite."


def test_a_word_is_not_committed_once_the_talk_has_moved_on(play):
    play.say(
        "B for bite", "Latte.", "Would you like anything else with that?", "Can I have it to go, please?"
    )
    assert (play.say("That's it."), play.say("Yes, that's correct.")) == ("", "")


def test_a_doubtful_word_is_never_held(play):
    assert (hear(play, "Bite.", word_sure=False), glowing(play)) == ("", [])
    play.say("B for bite", "Shark?")
    hear(play, "Tooth.", word_sure=False)
    assert play.say("That's it.") == "Your guess?"


def test_an_uncaught_clue_is_filled_in_by_a_bare_word_and_passed_by_a_new_letter(play):
    hear(play, "B for bike", word_sure=False)
    assert hear(play, "Bite.") == "B, bite."
    play.say("Referee, we pass")
    hear(play, "D for dental", word_sure=False)
    assert hear(play, "M for mouth") == "No. M, mouth."
