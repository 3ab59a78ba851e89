"""What people say at a table: lines that must act, and lines that must not.

The reader has learned from these lines, so they guard the way to the game and measure nothing.
Most of the talk is written to look like a move. A retraining moves a few lines either way,
so each list is held to a share.
"""

import pytest

from tests.dialogue import scenes
from tests.dialogue.german import table as german
from tests.dialogue.scenes import acts, as_transcribed, read

pytestmark = [
    pytest.mark.model,
    pytest.mark.parametrize(
        ("stage", "folder"), [(scenes.stage, "."), (german.stage, "german")], ids=["en", "de"]
    ),
]
WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def plain(text):
    return text.lower().translate(WITHOUT_UMLAUTS)


def test_requests_act_as_meant(stage, folder):
    missed, rows = [], list(read(f"{folder}/must_act.txt"))
    for (scene, *_), line in rows:
        said, meant = line.split(" => ")
        missed += [
            text for text in as_transcribed(said) if not acts(stage(scene, reader=True), text, meant, plain)
        ]
    assert len(missed) <= 0.06 * 2 * len(rows), missed


def test_talk_that_looks_like_a_move_mostly_gets_silence(stage, folder):
    acted, answered, count = [], [], 0
    for scenes_of_line, line in read(f"{folder}/must_not_act.txt"):
        for scene in scenes_of_line:
            for text in as_transcribed(line):
                play, count = stage("guess" if scene == "echo" else scene, reader=True), count + 1
                before = play.talk.table and play.game
                reply = play.say(text)
                answered += [(scene, text, reply)] * bool(reply)
                acted += [(scene, text, reply)] * ((play.talk.table and play.game) != before)
    assert len(acted) <= 0.025 * count, acted
    assert len(answered) <= 0.11 * count, answered
