"""What holds in any game: undo, people, set-up, the host's voice_settings, timers and phones."""

from host.dialogue.types import Tone
from host.session.inputs import Faulted, Heard, Seated
from tests.table import PLAYERS, TERMS, Play

WON = ("show me", "B for bite", "final answer shark", "M for mouth", "final answer tooth")


def test_undo_across_a_told_term_can_correct_the_result():
    play = Play()
    play.say(*WON[:-1])
    before = play.view
    play.say(WON[-1], "Referee, undo")
    assert play.view.question == "undo"
    play.say("correct")
    assert play.view == before


def test_undo_across_a_told_term_can_replay_with_a_term_that_nobody_saw():
    play = Play()
    before = play.view
    play.say(*WON, "show me", "Referee, undo", "Referee, undo", "replay")
    assert play.view == before
    assert play.game.term.text == TERMS[2]
    play.say("Referee, undo")
    assert play.view.question == "undo"


def test_the_last_round_can_be_challenged_or_allowed():
    play = Play()
    play.say(*WON, "Referee, challenge", "yes")
    assert (play.view.score, play.view.turn) == (0, "Ben")
    play = Play()
    play.say(
        "show me", *(f"Referee, burn the {letter}" for letter in "SAKM"), "B for bite", "final answer fang"
    )
    play.say("Referee, that should count")
    assert (play.view.score, play.view.turn) == (1, "Ben")


def test_the_end_of_a_game_can_be_undone():
    play = Play("outlines", PLAYERS[:4])
    play.say(*("Referee, we give up", "yes") * 8, "Referee, undo", "replay")
    assert (play.view.phase, play.view.round) == ("secret", 8)


def test_a_leaving_giver_takes_the_term_and_no_tile():
    play = Play()
    play.say(*WON[:2])
    assert play.say("Referee, Mia's gone to bed") == "Goodbye, Mia. Ben's word. Eyes shut, everyone else."
    assert (len(play.view.letters), play.game.term.text) == (25, TERMS[1])


def test_duel_teams_stay_playable_as_people_come_and_go():
    play = Play("duel")
    assert "Ana changes teams" in play.say("Referee, Gran has left")
    assert play.say("Referee, Leo has left") == "Too few players would be left."
    play.say("Referee, Sam's joining after Mia", "Referee, Kit is joining after Mia")
    assert [player.team for player in play.view.players] == [1, 1, 1, 2, 2, 2]


def test_points_follow_a_new_name_and_wait_for_someone_who_left():
    play = Play("outlines")
    play.say("show me", "number one", "umbrella", "Gran", "Referee, call Gran Nana")
    assert play.renamed == ("Gran", "Nana")
    play.say("Referee, Nana has left", "Referee, Nana is joining")
    assert play.view.score["Nana"] == 1
    assert "Two players are called" in play.say("Referee, add ben")


def test_set_up_by_voice():
    play = Play(players=(), questions=("game", "names", "box", "starter"))
    assert "just for fun?" in play.say("Outlines", "Mia and Ana", "that's everyone")
    assert "sound alike" in play.say("no", "Anna")
    assert "Two players" in play.say("Mia")
    play.say("Referee, call Anna Bea", "that's everyone", "no", "Bea")
    assert (play.view.game, play.view.turn, play.view.phase) == ("outlines", "Bea", "secret")
    assert play.shelf.remembered["players"] == ("Mia", "Ana", "Bea")


def test_a_game_under_way_is_not_dropped_without_asking():
    play = Play()
    play.say("Referee, letters have to be touching")
    assert play.view.variants == ("adjacent",)
    play.say("show me", "B for bite")
    before = play.view
    assert play.say("Referee, let's play Outlines") == "Start a new game?"
    play.say("no")
    assert play.view == before
    play.say("Referee, let's play Outlines", "yes")
    assert (play.view.game, play.view.variants) == ("outlines", ())


def test_each_phrase_is_taught_once():
    play = Play(level="teaching")
    play.say(*WON, "show me", "S for sea")
    assert (
        sum("final answer" in line for parts in play.spoken for line in parts if isinstance(line, str)) == 1
    )


def test_with_tones_only_routine_lines_are_not_spoken():
    play = Play()
    play.say("Referee, tones only", "show me", "B for bite")
    assert (play.spoken[-1], play.frames[-1].said) == ([Tone.HEARD], ("B, bite.",))
    play.say("Referee, what's the score?")
    assert play.spoken[-1] == ("Zero cards. Thirteen wins.",)


def test_nothing_acts_during_a_pause():
    play = Play("outlines")
    play.say("show me", "number one", "Referee, stop listening")
    assert play.expectation.term is None
    play.say("umbrella", "Referee, we give up", "Referee, blah", "Referee", "umbrella")
    assert play.view.phase == "shaping"
    play.say("Referee, we're back", "umbrella")
    assert play.view.question == "who"


def test_the_wake_word_may_stand_by_itself():
    play = Play()
    assert play.say("Referee.", "What's the score?") == "Zero cards. Thirteen wins."
    assert play.say("What's the score?") == ""


def test_the_term_is_wiped_before_eyes_open():
    play = Play(keyboard=True)
    play.say("")
    assert (play.revealed, play.frames[-1].said[-1]) == (("tooth",), "Mia's word. Eyes shut, everyone else.")
    play.wait(4)
    assert (play.revealed, play.frames[-1].said) == (None, ("Eyes open.",))


def test_a_second_look_waits_until_eyes_are_shut():
    play = Play()
    play.say("show me", "B for bite")
    assert "Eyes shut" in play.say("Referee, show me")
    assert play.revealed is None
    play.say("show me")
    assert play.reply.private == ("tooth",)
    assert play.say("Hmm.", "show me") == ""


def test_the_keyboard_needs_no_wake_word_and_no_set_phrase():
    play = Play(keyboard=True)
    assert play.say("show", "bite") == "B, bite."
    assert play.frames[-1].said == ("Eyes open.", "B, bite.")
    assert play.say("no").startswith("Sorry?")
    assert play.revealed is None
    assert play.say("shark") == "Shark. No."
    assert play.say("score") == "Zero cards. Thirteen wins."
    assert play.say("undo").startswith("Undone.")


def test_a_question_lapses_so_that_a_stray_yes_does_nothing():
    play = Play("outlines", keyboard=True)
    play.say("give up")
    play.wait(41)
    play.session.handle(Heard("Yes.", play.expectation.step))
    assert (play.view.question, play.view.round) == (None, 1)


def test_unsure_and_stale_speech_does_not_act():
    play = Play()
    turn = play.expectation.step
    play.session.handle(Heard("Show me.", turn, sure=False))
    assert (play.reply.lines, play.revealed) == (("Sorry, once more?",), None)
    play.say("show me")
    play.session.handle(Heard("B for bite.", turn))
    assert play.view.phase == "clue"


def test_trouble_is_said_once_and_stays_on_screen_until_it_is_over():
    play = Play()
    play.session.handle(Faulted("microphone-lost"))
    play.say("show me")
    assert "microphone" in play.frames[-1].notice
    play.session.handle(Faulted("microphone-back"))
    assert play.frames[-1].notice == ""
    play.shelf.journal.full = True
    assert "can't save" in play.say("B for bite")
    assert play.say("final answer shark") == "Shark. No."
    assert "can't save" in play.frames[-1].notice


def test_a_seat_acts_only_as_its_player_and_only_once():
    play = Play()
    play.session.handle(Seated(frozenset(PLAYERS)))
    assert {name: seat.terms for name, seat in play.seats.items() if seat.terms} == {"Mia": ("tooth",)}
    play.tap("Ben", "show")
    assert play.view.phase == "secret"
    play.tap("Mia", "show")
    assert (play.view.phase, play.revealed) == ("clue", None)
    play.tap("Mia", "mark-10")
    play.tap("Mia", "clue", "smile")
    play.tap("Mia", "guess", "tooth")
    assert (play.view.phase, play.game.clues[0].cell) == ("guess", 10)
    step = play.frames[-1].step
    for _ in range(2):
        play.tap("Ana", "undo", step=step)
    assert play.view.question == "clue"
