"""The host learns who is who, unasked, and is never the worse for a voice that it mistakes."""

import pytest

from host.dialogue.intents import UNCAUGHT
from host.session.inputs import Heard, Spotted
from host.session.loop.session import OBJECTION_SECONDS
from host.session.voices import Voices
from tests.table import PLAYERS, Play

VOICE = {name: tuple(float(name == other) for other in PLAYERS) for name in PLAYERS}


def speak(play, name, text, word=""):
    play.session.handle(Heard(text, play.expectation.step, word=word, voice=VOICE[name]))
    return " ".join(play.reply.lines)


def shout(play, name):
    play.session.handle(Spotted(play.expectation.step, voice=VOICE[name]))
    return " ".join(play.reply.lines)


def knowing(play, *names):
    for name in names or PLAYERS:
        play.talk.voices.learn(name, VOICE[name])
    return play


def known_as(play, name):
    return play.talk.voices.speaker(VOICE[name], PLAYERS)


def shaping(**options):
    play = Play("outlines", **options)
    play.say("show me", "number one")
    return play


def test_alike_unknown_and_brief_voices_are_nobodys():
    voices = Voices()
    for name, voice in (("Mia", "Mia"), ("Ben", "Mia"), ("Ana", "Ana")):
        voices.learn(name, VOICE[voice])
    assert voices.speaker(VOICE["Ana"], PLAYERS) == "Ana"
    assert voices.speaker(VOICE["Mia"], PLAYERS) == ""
    assert voices.speaker(VOICE["Leo"], PLAYERS) == ""
    assert voices.speaker(tuple(0.05 * each for each in VOICE["Ana"]), PLAYERS) == ""


def test_a_new_voice_is_a_guessers_but_the_givers_is_sure_only_once_all_are_known():
    voices = Voices()
    voices.learn("Mia", VOICE["Mia"])
    assert voices.speaker(VOICE["Leo"], PLAYERS, PLAYERS[1:]) in PLAYERS[1:]
    assert voices.speaker(VOICE["Mia"], PLAYERS, PLAYERS[1:]) == ""
    for name in PLAYERS[1:]:
        voices.learn(name, VOICE[name])
    assert voices.speaker(VOICE["Mia"], PLAYERS, PLAYERS[1:]) == "Mia"


@pytest.mark.parametrize(("typed", "spoken"), [((), "show me"), (("show me",), "B for bite")])
def test_a_look_or_a_clue_teaches_the_givers_voice(typed, spoken):
    play = Play()
    play.say("", *typed)
    assert known_as(play, "Mia") == ""
    speak(play, "Mia", spoken)
    assert known_as(play, "Mia") == "Mia"


def test_a_name_at_set_up_teaches_its_voice_but_not_one_that_another_player_says():
    play = Play(players=(), questions=("names", "starter"))
    for voice, name in (("Mia", "Mia"), ("Ben", "Ben"), ("Ben", "Ana")):
        speak(play, voice, name)
    assert [player.name for player in play.view.players] == ["Mia", "Ben", "Ana"]
    assert [known_as(play, name) for name in ("Mia", "Ben", "Ana")] == ["Mia", "Ben", ""]


def test_a_voice_is_kept_through_a_new_name_and_a_rematch_and_is_not_saved():
    play = Play()
    speak(play, "Mia", "show me")
    saved = b"".join(play.shelf.journal.records)
    play.say("B for bite", "Referee, call Mia Mum", "Referee, rematch", "yes")
    assert play.talk.voices.speaker(VOICE["Mia"], ["Mum", "Ben"]) == "Mum"
    typed = Play()
    typed.say("show me")
    assert saved == b"".join(typed.shelf.journal.records)


def test_a_clue_in_a_guessers_voice_is_asked_about_and_not_ignored():
    play = knowing(Play())
    play.say("show me")
    assert speak(play, "Ben", "B for bite") == "B. Was that your clue?"
    assert play.say("yes") == "B, bite."


@pytest.mark.model
def test_a_bare_word_in_a_guessers_voice_takes_no_tile_until_it_is_said_again():
    play = knowing(Play(reader=True))
    play.say("show me")
    letters = play.view.letters
    assert speak(play, "Ben", "Okay, bite.", "bite").startswith("What was the clue?")
    assert play.view.letters == letters
    speak(play, "Ben", "Bite.", "bite")
    play.say("yes")
    assert [clue.word for clue in play.view.clues] == ["bite"]


@pytest.mark.model
def test_a_clue_in_an_unknown_voice_takes_no_tile_if_its_word_is_lost():
    play = Play(reader=True)
    play.say("show me")
    play.session.handle(Heard("My clue will be bite.", play.expectation.step, word=UNCAUGHT, letter="B"))
    assert play.reply.lines[0] == "What was the clue?"


def test_a_new_giver_who_sounds_like_a_known_guesser_is_shown_the_word():
    assert speak(knowing(Play(), "Ben"), "Ben", "show me").startswith("Eyes open.")


@pytest.mark.parametrize(
    ("before", "move", "phase"), [("", "show me", "clue"), ("show me", "B for bite", "guess")]
)
def test_a_move_that_is_asked_about_for_its_voice_counts_when_it_is_said_again(before, move, phase):
    play = knowing(Play())
    play.say(before)
    speak(play, "Ben", move)
    assert play.view.question == "meant"
    speak(play, "Ben", move)
    assert play.view.phase == phase


def test_only_the_giver_judges_an_unsure_guess():
    play = knowing(Play())
    play.say("show me", "B for bite")
    assert speak(play, "Ben", "final answer toot", UNCAUGHT) == "Was that right, Mia?"
    play.say("Ben: yes")
    assert play.view.question == "verdict"
    assert speak(play, "Mia", "yes").startswith("Tooth. Yes!")


def test_who_got_it_teaches_the_shouters_voice():
    play = shaping()
    assert shout(play, "Ben").startswith("Who got it?")
    play.say("Ben")
    assert known_as(play, "Ben") == "Ben"


def test_a_program_gets_the_known_shouter_credited_at_once():
    assert shout(knowing(shaping()), "Ben").startswith("Umbrella. Ben and Mia score.")


def test_the_shapers_voice_is_never_named():
    assert shout(knowing(shaping()), "Mia").startswith("Who got it?")


@pytest.mark.parametrize(
    ("objection", "outcome"),
    [
        ("", "Umbrella. Ben and Mia score."),
        ("yes", "Umbrella. Ben and Mia score."),
        ("Ana", "Umbrella. Ana and Mia score."),
        ("no, Ana", "Umbrella. Ana and Mia score."),
        ("nobody, carry on", "Carry on!"),
        ("no", "Who got it?"),
    ],
)
def test_at_a_table_the_shouter_is_named_and_scores_unless_somebody_objects(objection, outcome):
    play = knowing(shaping(keyboard=True))
    assert shout(play, "Ben") == "Ben?"
    play.wait(OBJECTION_SECONDS / 2)
    assert play.view.question == "who"
    if objection:
        speak(play, "Leo", objection)
    play.wait(OBJECTION_SECONDS)
    assert outcome in " ".join(play.frames[-1].said)


@pytest.mark.model
def test_an_overheard_undo_in_an_unknown_voice_is_asked_about():
    play = Play(reader=True)
    play.say("show me", "B for bite")
    play.session.handle(Heard("No, wait, I want to take that clue back.", play.expectation.step, word=None))
    assert (play.view.question, len(play.view.clues)) == ("meant", 1)
