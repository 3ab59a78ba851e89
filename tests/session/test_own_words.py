"""Free wording, and what must never be taken for a command."""

import pytest

from host.dialogue.intents import intent_of
from host.dialogue.parsing.nearest import examples
from host.games.cards import Term
from host.paths import languages
from host.session.meanings import Meanings
from tests.dialogue.german import table as german
from tests.dialogue.scenes import stage
from tests.table import Play


@pytest.mark.parametrize(
    ("scene", "line", "reply"),
    [
        ("clue", "R, roof", "R, roof."),
        ("clue", "okay, V, Vienna", "V, Vienna."),
        ("clue", "I'm going to say fishtank", "F, fishtank."),
        ("clue", "L for ladle. that should do it", "L, ladle."),
        ("clue", "l for ladle that should do it", "L, ladle."),
        ("clue", "S for sorry", "S, sorry."),
        ("clue", "P for please", "P, please."),
        ("clue", "show me", "Eyes shut"),
        ("secret", "show me dear", "Eyes open."),
        ("guess", "we say frisbee", "Frisbee. No."),
        ("guess", "the answer is blanket", "Blanket. No."),
        ("guess", "we're all agreed, it's lawn", "Lawn. No."),
        ("guess", "pass", "Pass."),
        ("guess asked", "stop", "Stop. No."),
        ("guess asked", "back", "Back. No."),
        ("guess", "Referee, what's the score and whose turn is it?", "Zero cards. Thirteen wins. A guess"),
        (
            "names",
            "me, my wife Sarah, Grandma and the two kids, Leo and Mia",
            "Sarah, Grandma, Leo and Mia. And",
        ),
        ("who", "no that wasn't a guess", "Carry on!"),
        ("shaping", "Referee, frobnicate the gizmo", "Sorry?"),
        ("grid", "A B C D E", "A, B, C, D, E."),
        ("grid", "A B C D E, F G H I K, L M N O P, R S T U V, W A E S T", "A, B, C, D, E, F"),
        ("grid", "abcde fghik lmnop rstuv waest", "A, B, C, D, E, F"),
        ("box", "what do you mean?", "If you own the printed game"),
        ("names", "help", "Tell me everyone's first name"),
        ("steal", "what do you mean?", "One clue was enough"),
    ],
)
def test_acts_as_meant(scene, line, reply):
    assert stage(scene).say(line).startswith(reply)


@pytest.mark.parametrize(
    ("scene", "line", "reply"),
    [
        ("clue", "My clue is taking ages, sorry", ""),
        ("clue", "I'll go with almond milk", ""),
        ("clue", "Referee, set a timer for one minute", "I can't do that."),
        ("clue", "Referee, hurry them up", "I can't do that."),
        ("clue", "Referee, swap Ben and Leo", "I can't do that."),
        ("guess", "We pass, never mind", ""),
        ("guess", "Referee, we pass, never mind", "All right."),
        ("guess", "Final answer, never mind", ""),
        ("guess", "Referee, undo, no, never mind", "All right."),
        ("secret", "Referee, I don't know that word", "Restart with a new word?"),
    ],
)
def test_changes_nothing(scene, line, reply):
    play = stage(scene)
    before = play.game
    assert (play.say(line), play.game, play.talk.paused) == (reply, before, False)


@pytest.mark.parametrize(
    ("stage_in", "scene", "line", "reply"),
    [
        (stage, "clue", "my clue is going to be lousy", ""),
        (stage, "clue", "my clue is going to be rubbish", "R. Was that your clue?"),
        (stage, "clue", "my clue is going to be preposterous", "P. Was that your clue?"),
        (stage, "guess", "Referee, Leo's leaving, oh no he isn't", "All right."),
        (stage, "guess", "referee leo's leaving actually he's staying", "All right."),
        (stage, "guess", "Referee, stop the game, no, carry on", "All right."),
        (stage, "guess", "Referee, is it a draw?", "Is that your guess?"),
        (stage, "guess", "our guess is stupid", "Is that your guess?"),
        (german.stage, "clue", "mein Hinweis ist Mist", "M. "),
        (german.stage, "guess", "Schiri, Spiel beenden, nein, weiter", ""),
        (german.stage, "guess", "Schiri, nicht rückgängig machen", ""),
        (german.stage, "guess", "Schiri, ist es spät?", "Ist das eure Antwort?"),
    ],
)
def test_what_may_be_talk_or_is_contradicted_changes_nothing(stage_in, scene, line, reply):
    play = stage_in(scene)
    before = play.game
    assert play.say(line).startswith(reply)
    assert (play.game, play.talk.paused, bool(play.talk.aside)) == (
        before,
        False,
        reply not in ("", "All right."),
    )


def test_a_doubtful_clue_or_guess_counts_after_a_yes():
    play = stage("clue")
    assert play.say("my clue is rubbish", "yes").startswith("R, rubbish.")
    assert play.say("Referee, is it a draw?", "yes").startswith("Draw. No.")


@pytest.mark.model
@pytest.mark.parametrize(
    "line", ["Referee, Leo has gone, oh he's back", "Referee, no pause please", "Referee, is it bedtime?"]
)
def test_a_command_that_other_words_qualify_is_confirmed(line):
    play = stage("guess")
    play.talk.meanings, before = Meanings("en"), play.game
    assert play.say(line).endswith("?")
    assert (play.game, play.talk.paused) == (before, False)


def test_at_the_keyboard_a_word_is_the_guess_and_a_shrug_is_not():
    play = Play(keyboard=True, terms=("pause",))
    assert play.say("show me", "bite", "idk") == "Pass on this clue?"
    assert play.say("no", "wait") == "Wait. No."
    assert play.say("rest", "pause").startswith("Pause. Yes!")


def test_a_command_at_the_secrets_prompt_is_not_the_term():
    play = Play(keyboard=True, cards="real")
    for line in ("undo", "show me", "help"):
        assert play.say(line) and play.game.stage == "enter"
    play.say('"help"')
    assert play.game.term.text == "help"


def test_a_guess_that_only_repeats_a_clue_is_wrong():
    play = Play(terms=(Term("sofa", ("couch",)),))
    play.say("show me", "C for couch")
    if play.view.question == "foul":
        play.say("no")
    assert play.say("final answer, a couch") == "Couch. No."
    assert play.say("S for sit", "final answer, sofa").startswith("Sofa. Yes!")


@pytest.mark.parametrize("lang", languages())
def test_each_example_belongs_to_an_intent(lang):
    assert {intent_of(entry).entry for entry in examples(lang)} == set(examples("en"))


@pytest.mark.model
def test_a_match_by_meaning_is_confirmed_before_it_changes_the_game():
    play = stage("guess")
    play.talk.meanings, before = Meanings("en"), play.game
    assert play.say("Referee, recite the hints we were given") == "Pear."
    assert play.say("Referee, pause the dishwasher") == "I can't do that."
    assert play.say("Referee, do not pause") == "All right."
    assert (play.say("Referee, retract the previous move"), play.game) == ("Undo the last step?", before)
    assert play.say("yes").startswith("Undone.")


@pytest.mark.model
def test_german_is_matched_by_meaning_too():
    play = german.stage("guess")
    play.talk.meanings = Meanings("de")
    assert play.say("Schiri, mach den vorigen Zug ungeschehen") == "Den letzten Schritt zurücknehmen?"
    assert play.say("nein", "Schiri, back uns einen Kuchen") == "Das kann ich nicht."


def test_without_the_model_the_templates_work_alone():
    play = stage("guess")
    play.talk.meanings = Meanings("en")
    assert play.say("Referee, retract the previous move").startswith("Sorry?")
    assert play.say("Referee, oh dear, undo that one for me").startswith("Undone.")


def test_the_point_goes_to_mum():
    play = Play("outlines", ("Mia", "Ben", "Mum"))
    play.say("show me", "number one", "umbrella", "Ben")
    assert "Mum's" in play.say("Referee, give the point to Mum")
