"""Names cannot carry the live term, and a told term is never played again."""

import itertools

import pytest

from host.session.timeline import Timeline
from tests.table import SHAPES, TERMS, Play

WON = {
    "out-of-words": ("show me", "B for bite", "final answer tooth"),
    "outlines": ("show me", "number one", "Referee, Ben got it"),
}


@pytest.mark.parametrize("action", ["names", "rename", "rename-Leo"])
@pytest.mark.parametrize("lines", [0, 1, 2])
@pytest.mark.parametrize("game", WON)
def test_a_name_from_the_givers_phone_is_refused_in_private_whatever_it_is(game, lines, action):
    play = Play(game)
    play.say("", *WON[game][:lines])
    before, spoken = play.frames[-1], len(play.spoken)
    receipts = {play.tap("Mia", action, name) for name in (TERMS[0], SHAPES[0], "Sam")}
    assert [(receipt.taken, "name" in receipt.note) for receipt in receipts] == [(False, True)]
    assert (play.frames[-1], len(play.spoken)) == (before, spoken)
    assert play.tap("Ana", action, "Sam").taken
    play.say(*WON[game][lines:])
    assert play.tap("Mia", "rename", "Maria").taken


@pytest.mark.parametrize("line", ["add {}", "rename Ben to {}", "I'm {}"])
@pytest.mark.parametrize(("game", "term"), [("out-of-words", "tooth"), ("outlines", "anchor")])
def test_a_name_typed_at_an_open_card_is_not_repeated(game, term, line):
    play = Play(game, keyboard=True)
    play.say("show me", line.format(term))
    assert term not in repr((play.frames, play.spoken)).lower()


@pytest.mark.parametrize("game", WON)
def test_no_way_back_deals_or_shows_a_told_term(game):
    told = (SHAPES if game == "outlines" else TERMS)[0]
    steps = ("Referee, undo", "correct", "replay", "Referee, put it back")
    for way in itertools.product(steps, repeat=3):
        play = Play(game, terms=(told, *(f"word{n}" for n in range(30))))
        play.say(*WON[game], "Referee, undo", "correct")
        for line in (*way, "Referee, show me", "Referee, show me"):
            play.say(line)
            assert told not in (play.reply.private or ()), way
            assert play.view.phase not in ("secret", "clue") or told not in play.seats["Mia"].terms, way


def test_undo_to_the_start_of_a_told_round_draws_anew_and_can_go_on_to_the_round_before():
    play = Play()
    play.say(*WON["out-of-words"], "show me", "my clue is " + play.view.letters[0] + "qxj")
    play.say("final answer lighthouse", "Referee, undo", "correct")
    assert "New word" in play.say("Referee, undo")
    assert Timeline.replay(play.shelf.journal.records).game == play.game
    play.say("Referee, undo", "Referee, undo", "correct")
    assert (play.view.round, play.view.phase, play.game.term.text) == (1, "guess", "tooth")


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (
            "out-of-words",
            (*WON["out-of-words"], "Referee, undo", "correct", "Referee, we pass", "M for mouth"),
        ),
        ("outlines", ("show me", "number one", "umbrella", "Ben", "Referee, undo", "correct", "nobody")),
    ],
)
def test_a_told_round_does_not_go_on(game, lines):
    play = Play(game)
    play.say(*lines)
    assert play.view.question == "redraw"
    play.say("yes")
    assert play.view.phase == "secret"
