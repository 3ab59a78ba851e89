"""What a release has stored opens, whole, in every later one."""

import json
import shutil
from pathlib import Path

import pytest

from host.storage import history
from host.storage.settings import Settings, load_settings
from scripts.rigs.driver import Host

FORMAT_1 = Path(__file__).parent / "format-1"
GAMES = json.loads((FORMAT_1 / "expected.json").read_bytes())


def released_keys(view):
    return {key: view[key] for key in ("phase", "question", "turn", "score", "letters", "winners")}


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_opens_and_goes_on(name, home):
    (home / "games").mkdir()
    shutil.copy(FORMAT_1 / f"{name}.journal", home / "games")
    host = Host(home, "resume")
    assert released_keys(host.line["view"]) == GAMES[name]["view"]
    for step in GAMES[name]["then"]:
        line = host.say(step["say"])
        assert (line["private"], released_keys(line["view"])) == (step["private"], step["view"])
    assert host.close() == 0


def test_settings_history_and_seen_terms_open(home):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    assert load_settings() == Settings(
        "de", {"en": "Umpire"}, "normal", 0.6, 0.7, "USB", "HDMI", ("Mia", "Jürgen")
    )
    assert [(result.score, result.winners) for result in history.results()] == [(14, ("Mia", "Ben"))]
    assert history.seen_terms("outlines", "en") == ["anchor", "snail"]
