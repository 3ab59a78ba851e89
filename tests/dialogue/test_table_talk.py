"""What people say at a table: lines that must act, and lines that must not."""

from functools import cache

import pytest

from host.session import routing
from tests.dialogue.scenes import as_transcribed, assert_acts, forget_held_words, read, stage

_understand_once = cache(routing.understand)


@pytest.fixture(autouse=True)
def parse_each_line_once(monkeypatch):
    """The parser is pure, and the lines that set a scene are said hundreds of times."""
    monkeypatch.setattr(routing, "understand", _understand_once)


@pytest.mark.parametrize(("scenes", "line"), list(read("must_act.txt")))
def test_acts_as_meant(scenes, line):
    said, meant = line.split(" => ")
    for text in as_transcribed(said):
        assert_acts(stage(scenes[0]), text, meant)


@cache
def quiet_table(scene):
    """Shared by all lines, since none may change it. The echo of the scene's last line has passed."""
    play = stage(scene)
    play.say("Well now.")
    return play


@pytest.mark.parametrize(("scenes", "line"), list(read("must_not_act.txt")))
def test_table_talk_gets_silence(scenes, line):
    for scene in scenes:
        for text in as_transcribed(line):
            play = stage("guess") if scene == "echo" else quiet_table(scene)
            before = play.frames[-1]
            reply = play.say(text)
            forget_held_words(play)
            if reply or play.reply.private or play.frames[-1] != before:
                quiet_table.cache_clear()
                pytest.fail(f"{text!r} acted in the scene {scene!r}: {reply!r}")
