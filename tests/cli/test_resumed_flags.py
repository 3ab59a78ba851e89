"""What `resume` takes from the way the game was hosted."""

import argparse

import pytest

from host.cli import wiring
from host.cli.saved import restore_flags
from host.storage.journal import Evening, games_dir, load_evening, save_evening

SAVED = Evening(typed=True, mute=True, phones=True, port=8123)


@pytest.mark.parametrize(
    ("flags", "typed", "screen", "phones"),
    [
        ("", True, False, True),
        ("--screen", True, True, False),
        ("--json", False, False, False),
        ("--engine auto", False, False, True),
    ],
)
def test_the_command_line_wins(flags, typed, screen, phones):
    parser = argparse.ArgumentParser()
    wiring.add_flags(parser)
    args = parser.parse_args(flags.split())
    restore_flags(args, SAVED)
    assert (args.typed, args.screen, args.phones) == (typed, screen, phones)


def test_a_missing_or_damaged_record_changes_nothing(home):
    games_dir().mkdir()
    assert load_evening("game") == Evening()
    assert save_evening("game", SAVED) and load_evening("game") == SAVED
    (games_dir() / "game.evening").write_bytes(b"\xff{")
    assert load_evening("game") == Evening()
