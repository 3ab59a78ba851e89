"""Saved games through crashes, damage and full disks."""

import contextlib
import errno
import os
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host.cli.saved import newest_unfinished
from host.errors import GamehostError
from host.games.game import table_view
from host.games.setup import GAMES
from host.session.timeline import Timeline
from host.storage.journal import Journal, parse
from host.storage.shelf import Shelf
from scripts.benchmarks.kill_and_resume import check
from tests.table import Play

SHELF = Shelf(avoid_seen=False, remembering=False)


def some_records():
    play = Play()
    play.say(
        "show me", "B for bite", "final answer shark", "Referee, undo", "final answer tooth", "Referee, undo"
    )
    return play.shelf.journal.records


def save(records):
    journal = Journal.new()
    assert all(journal.append(record) for record in records)
    journal.close(discard=False)
    return journal.path


def test_a_torn_tail_loses_only_the_last_record_and_is_written_over():
    records = some_records()
    path = save(records)
    whole = path.read_bytes()
    for cut in range(1, len(records[-1]) + 10):
        path.write_bytes(whole[:-cut])
        journal = Journal(path)
        assert journal.read() == records[:-1]
        journal.append(records[-1])
        journal.close(discard=False)
        assert path.read_bytes() == whole


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.replace(b"bite", b"bike"), "damaged .line 4"),
        (lambda data: data.replace(b'"format":1', b'"format":2'), "newer gamehost"),
        (lambda data: b"\0" * len(data), "damaged .line 1"),
        (lambda data: b"\n".join(line for n, line in enumerate(data.split(b"\n")) if n != 1), "make no game"),
    ],
)
def test_damage_and_newer_formats_are_named_and_left_alone(change, message):
    path = save(some_records())
    changed = change(path.read_bytes())
    path.write_bytes(changed)
    with pytest.raises(GamehostError, match=message):
        newest_unfinished(SHELF)
    assert path.read_bytes() == changed


def test_what_a_full_disk_refused_is_saved_once_there_is_room(monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    first, second, *rest = records = some_records()
    journal = Journal.new()
    assert journal.append(first)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_room)
        assert not journal.append(second)
    assert all(map(journal.append, rest))
    assert parse(journal.path.read_bytes(), journal.path)[0] == records


def test_two_hosts_never_take_up_the_same_game():
    paths = {save(some_records()), save(some_records())}
    taken = [newest_unfinished(SHELF) for _ in range(2)]
    assert {journal.path for _, journal in taken} == paths
    assert newest_unfinished(SHELF) is None
    taken[0][1].close(discard=False)
    assert newest_unfinished(SHELF)[1].path == taken[0][1].path


@settings(max_examples=300, derandomize=True, database=None)
@given(st.binary(max_size=200))
def test_any_bytes_are_no_game_or_a_clear_refusal(data):
    for opening in (b"", b'{"gamehost":"saved game","format":1}\n'):
        with contextlib.suppress(GamehostError):
            assert parse(opening + data, Path("file"))[0] == []


def test_records_that_pass_their_checksum_are_a_game_or_a_clear_refusal():
    lot, records, refused = Random(1), some_records(), 0
    for _ in range(600):
        mixed = [records[0], *lot.choices(records[1:], k=4)]
        place = lot.randrange(len(mixed))
        at = lot.randrange(len(mixed[place]))
        mixed[place] = (
            mixed[place][:at]
            + lot.choice([b"9", b"-1", b"", b'"', lot.randbytes(1)])
            + mixed[place][at + 1 :]
        )
        try:
            assert table_view(Timeline.replay(mixed).game).turn
        except ValueError:
            refused += 1
    assert 0 < refused < 600


@pytest.mark.parametrize("game", GAMES)
def test_a_killed_host_resumes_with_all_that_it_announced(game):
    assert check(game, 2, Random(game)) == []
