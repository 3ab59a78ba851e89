"""What `resume` takes from the way the game was hosted."""

import argparse

import pytest

from host.cli import wiring
from host.cli.saved import restore_flags
from host.storage import evening

SAVED = evening.Evening(typed=True, mute=True, phones=True, port=8123)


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


def test_a_missing_or_damaged_record_changes_nothing(tmp_path):
    journal = tmp_path / "game.journal"
    assert evening.load(journal) == evening.Evening()
    assert evening.save(journal, SAVED) and evening.load(journal) == SAVED
    journal.with_suffix(evening.SUFFIX).write_bytes(b"\xff{")
    assert evening.load(journal) == evening.Evening()
