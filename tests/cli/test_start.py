"""What only an answer needs is not loaded before the first prompt."""

import subprocess
import sys
from pathlib import Path

import pytest

from host.dialogue.lines import Lines
from host.dialogue.lobby import sound_alikes
from host.games.setup import Setup

UNTIL_THE_PROMPT = """
import sys
from host.cli import main, wiring

def report(*_):
    sys.exit(f"loaded: {sorted({'numpy', 'host.decks.reading'} & sys.modules.keys())}")

wiring._warm_up = report
main.main(sys.argv[1:])
"""


@pytest.mark.parametrize("game", ["", "play out-of-words --players Mia,Ben,Ana"])
def test_the_first_prompt_waits_for_no_parser_and_no_model(game):
    command = [sys.executable, "-c", UNTIL_THE_PROMPT, *game.split(), "--typed"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], input="", capture_output=True, text=True)
    assert done.stdout
    assert done.stderr == "loaded: []\n"


@pytest.mark.parametrize(
    ("lang", "name", "warned"),
    [("en", "Nobody", True), ("en", "Yep", True), ("de", "Keiner", True), ("en", "Will", False)],
)
def test_a_name_that_is_an_answer_is_still_noticed(lang, name, warned):
    assert bool(sound_alikes(Setup("outlines", (name,), lang=lang), Lines(lang))) == warned
