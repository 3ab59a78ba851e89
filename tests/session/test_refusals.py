"""A refusal says why and changes nothing; a step later the same words are taken."""

import pytest

from tests.dialogue.scenes import stage


@pytest.mark.parametrize(
    ("scene", "line", "refusal", "then"),
    [
        ("secret", "Referee, undo", "Nothing to undo.", ["show me"]),
        ("guess", "Referee, redo", "Nothing to put back.", ["Referee, undo"]),
        ("clue", "Referee, challenge", "There's no clue yet.", ["P for pear"]),
        ("outlines", "Referee, Ben got it", "No round has ended yet.", ["show me", "number one"]),
    ],
    ids=["nothing-to-undo", "nothing-to-redo", "no-clue-yet", "no-round-yet"],
)
def test_a_command_that_comes_too_early(scene, line, refusal, then):
    play = stage(scene)
    game, saved = play.game, len(play.shelf.journal.records)
    assert play.say(line) == refusal
    assert (play.game, len(play.shelf.journal.records)) == (game, saved)
    play.say(*then)
    game = play.game
    assert play.say(line) != refusal
    assert play.game != game


def test_a_refill_is_one_tile():
    play = stage("refill")
    game = play.game
    assert play.say("M K") == "Just one letter, please."
    assert play.game == game
    play.say("M")
    assert play.game.team.tiles[game.gap] == "M"
