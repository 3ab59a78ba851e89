"""Free wording with the real reader, at the table, at the keyboard and on phones."""

import pytest
from msgspec.structs import replace

from host.games.cards import Term
from host.session.inputs import Heard
from tests.dialogue.german import table as german
from tests.dialogue.scenes import stage
from tests.table import Play

model = pytest.mark.model


def said(play, *lines):
    """The reply to the last line, after a yes if the host asks whether that was meant."""
    reply = play.say(*lines)
    return (
        play.say("ja" if play.talk.lines.lang == "de" else "yes") if play.view.question == "meant" else reply
    )


@model
@pytest.mark.parametrize("named", [False, True])
def test_the_round_in_the_readme(named):
    play = Play(terms=("tango", "jug"), reader=True)
    for speaker, line, reply in (
        ("Mia", "Go on, what's mine?", "Eyes open."),
        ("Mia", "Um, ballroom.", "B, ballroom."),
        ("Ben", "Dancing, maybe?", ""),
        ("Ana", "We'll try waltz.", "Waltz. No."),
        ("Mia", "Nope. Argentina.", "A, Argentina."),
        ("Ben", "Could it be tango?", ""),
        ("Mia", "There you go!", "Tango. Yes! One. Ben's word. Eyes shut, everyone else."),
    ):
        assert play.say(f"{speaker}: " * named + line) == reply, line


@model
@pytest.mark.parametrize(
    ("scene", "lines", "reply"),
    [
        ("guess", ["we said tooth"], "Tooth. Yes!"),
        ("three clues", ["Referee, give up", "Yes, go on then."], "It was tooth"),
        ("three clues", ["Referee, give up", "No, keep going."], "Play on"),
        ("clue", ["My clue is weird.", "Final answer, tooth."], "Tooth. Yes!"),
        ("clue", ["Final answer, shark", "it was bark"], "B, bark. Shark. No."),
        ("who", ["Leo, it was Leo"], "Leo and Mia score"),
        ("who", ["Mum got it", "Ana"], "Ana and Mia score"),
        ("secret", ["Referee, how do we play? The short version, please."], "Together, guess"),
        ("guess", ["no wait I meant rake"], "R, rake."),
        ("guess", ["Could be a shark?", "go on then, lock it in"], "Shark. No."),
        ("clue", ["Referee, Mia said kick and belt and Ben got it"], "Tooth. Yes!"),
        ("clue", ["Referee, we've got five cards, not two"], "Five cards."),
        ("clue", ["take the Z off"], "Z is off."),
        ("missed", ["that's not fair, we guessed it"], "Tooth. Yes!"),
        ("guess", ["Referee, that's not fair, we guessed it"], "Tooth. Yes!"),
        ("names", ["there's me, I'm Sarah, then Tom and little Ellie"], "Sarah, Tom and Ellie."),
        ("box", ["you've missed me, I'm Chris"], "Welcome, Chris"),
        ("lobby", ["which is good for a seven-year-old?"], "young children"),
        ("outlines", ["we don't have a chain"], "shoelace"),
        ("lobby", ["can we play in German?"], "--lang de"),
        ("clue", ["Referee, is flower allowed for power?"], "No, that rhymes."),
        ("clue", ["Referee, does a plural count?"], "A plural counts"),
        ("clue", ["Referee, how many letters are in the stack?"], "Eleven tiles in the stack"),
        ("clue", ["Referee, how much time is left?"], "No clock"),
        ("secret", ["Referee, 1.5 minutes a word"], "90 seconds"),
        ("secret", ["Referee, a minute and a half"], "90 seconds"),
        ("clue", ["L for ladle. that should do it"], "L, ladle."),
        ("guess", ["we're all agreed, it's lawn"], "Lawn. No."),
        (
            "names",
            ["me, my wife Sarah, Grandma and the two kids, Leo and Mia"],
            "Sarah, Grandma, Leo and Mia. And",
        ),
        ("who", ["no that wasn't a guess"], "Carry on!"),
        ("guess", ["Referee, retract the previous move"], "Undone."),
    ],
)
def test_acts_as_meant(scene, lines, reply):
    assert reply in said(stage(scene, reader=True), *lines)


@model
def test_a_table_with_the_box_gets_a_scorekeeper():
    play = stage("box", reader=True)
    play.say("we've got the box and just want you to keep score", "Mia")
    assert (play.game.setup.cards, play.game.setup.real_tiles, play.game.setup.variants) == (
        "blind",
        True,
        (),
    )


@model
@pytest.mark.parametrize(
    ("scene", "line", "reply"),
    [
        ("clue", "Ach Gott, na gut. Tauchen.", "t wie tauchen"),
        ("secret", "Schiri, zwei Minuten und zehn Sekunden pro Wort", "130"),
        ("guess", "Schiri, streich den vorigen Zug wieder", "mia"),
        ("guess", "Schiri, back uns einen Kuchen", "das kann ich nicht."),
    ],
)
def test_german_acts_as_meant(scene, line, reply):
    assert reply in said(german.stage(scene, reader=True), line).lower()


@model
@pytest.mark.parametrize(
    ("stage_in", "scene", "line"),
    [
        (stage, "clue", "My clue is taking ages, sorry"),
        (stage, "clue", "my clue is going to be lousy"),
        (stage, "clue", "Referee, set a timer for one minute"),
        (stage, "clue", "Referee, hurry them up"),
        (stage, "guess", "We pass, never mind"),
        (stage, "guess", "Referee, we pass, never mind"),
        (stage, "guess", "Referee, undo, no, never mind"),
        (stage, "guess", "Referee, Leo's leaving, oh no he isn't"),
        (stage, "guess", "Referee, stop the game, no, carry on"),
        (stage, "guess", "Referee, pause the dishwasher"),
        (stage, "guess", "Referee, do not pause"),
        (stage, "guess", "Referee, is it bedtime?"),
        (german.stage, "clue", "mein Hinweis ist Mist"),
        (german.stage, "guess", "Schiri, Spiel beenden, nein, weiter"),
        (german.stage, "guess", "Schiri, nicht rückgängig machen"),
    ],
)
def test_what_may_be_talk_is_taken_back_or_is_impossible_changes_nothing(stage_in, scene, line):
    play = stage_in(scene, reader=True)
    before = play.game
    play.say(line)
    assert (play.game, play.talk.paused, play.talk.finished) == (before, False, False)


def test_a_doubtful_clue_or_guess_counts_after_a_yes():
    play = stage("clue")
    assert play.say("my clue is rubbish", "yes").startswith("R, rubbish.")
    assert play.say("Referee, is it a draw?", "yes").startswith("Draw. No.")


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("is it film?", "Film. Yes!"),
        ("it's a film", "Film. Yes!"),
        ("pass", "Pass."),
        ("help", "Help. No."),
        pytest.param("I reckon it might be a film", "Film. Yes!", marks=model),
        pytest.param("no idea, next clue please", "Pass.", marks=model),
    ],
)
def test_a_phones_field_is_read_like_any_line(text, reply, request):
    play = Play(terms=("film",), reader=bool(request.node.get_closest_marker("model")))
    play.say("show me", "C for cinema")
    play.tap("Ben", "guess", text)
    assert " ".join(play.frames[-1].said).startswith(reply)


def test_at_the_keyboard_a_word_is_the_guess_even_if_it_is_a_command():
    play = Play(keyboard=True, terms=("pause",))
    assert play.say("show me", "bite", "stop") == "Stop. No."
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


def test_where_the_reader_cannot_be_had_the_phrases_are_taught_and_work():
    play = Play(reader=True, level="teaching")
    assert play.say("Go on, what's mine?") == ""
    assert play.say("show me").endswith("Begin clues with: my clue is.")


def test_the_point_goes_to_mum():
    play = Play("outlines", ("Mia", "Ben", "Mum"))
    play.say("show me", "number one", "umbrella", "Ben")
    assert "Mum's" in play.say("Referee, that point was Mum's")


def overhear(play, text, word, **more):
    """The ears find this word in the place that the reader marks."""
    play.settle = lambda asked: play.session.handle(replace(asked.heard, word=word, unbent=word, early=False))
    speeches = play.frames[-1].speeches
    play.session.handle(Heard(text, play.expectation.step, word=None, **more))
    return " ".join(play.reply.lines) if play.frames[-1].speeches > speeches else ""


@model
def test_a_garbled_line_is_read_again_with_the_word_that_the_ears_find():
    assert (
        overhear(stage("clue", reader=True), "Okay, I shall say then test.", "dentist", speaker="Mia")
        == "D, dentist."
    )


@model
@pytest.mark.parametrize(
    ("text", "reply"), [("Right, let's try dentist.", "D, dentist."), ("Referee, louder please.", "")]
)
def test_only_a_plain_move_is_taken_while_the_speaker_may_go_on(text, reply):
    assert overhear(stage("clue", reader=True), text, "dentist", early=True) == reply
