"""No screen and no reply repeats a line that holds the live term."""

import pytest

from host.session.inputs import Heard
from tests.dialogue.scenes import SCENES, stage
from tests.table import Play

LINES = (
    "what does {} mean?",
    "Referee, what does {} mean?",
    "I can't do {}, new card",
    "Referee, I can't do {}, new card",
    "Mia said {}",
    "Referee, {}",
    "Referee, undo {}",
    "Referee, {} got it",
    "Referee, only {} words",
    "Referee, is booth allowed for {}?",
    "Referee, the clues were {} and belt",
    "not a {}",
    "no, I said {}",
    "my clue is {}",
    "{}",
)
LIVE = [
    name
    for name, (setup, _) in SCENES.items()
    if not ("questions" in setup or name in ("over", "verdict", "word"))
]


@pytest.mark.parametrize("reader", [False, pytest.param(True, marks=pytest.mark.model)])
@pytest.mark.parametrize("how", ["typed", "keyboard", "spoken"])
@pytest.mark.parametrize("scene", sorted(set(LIVE) - {"grid", "steal", "refill"}))
def test_a_line_with_the_term_is_not_repeated(scene, how, reader):
    for line in LINES:
        play = stage(scene, reader=reader)
        term = (play.game.term or play.game.card.terms[0]).text
        played, first = play.game.played, len(play.frames)
        play.session._driven = how != "keyboard"
        if how == "spoken":
            play.session.handle(Heard(line.format(term), play.expectation.step))
        else:
            play.say(line.format(term))
        assert play.game.played > played or term not in repr(play.frames[first:]).lower(), line


def test_the_screens_show_the_act_that_was_understood():
    play = stage("clue")
    play.say("um, okay, my clue is pear")
    assert play.frames[-1].heard == "P for pear"
    play.say("Referee, take that back")
    assert play.frames[-1].heard == "undo"


@pytest.mark.parametrize("terms", [("umbrella", "jug"), ("anchor", "jug")])
def test_a_shout_that_denies_a_word_is_listed_for_no_term(terms):
    play = Play("outlines", terms=terms)
    play.say("show me", "number one")
    for shout in ("not an umbrella", "a mushroom", "fire engine"):
        assert play.tap("Ben", "shout", shout).taken
    assert play.frames[-1].shouts == ("Ben: a mushroom", "Ben: fire engine")
