"""The real host on a disk that takes no more, and on one that other users share."""

import os
import resource
import stat

from host.cli.main import main
from host.storage import history
from scripts.rigs.driver import Host, play

STOP = "Referee, let's finish this tomorrow"


def leave_room(host, size):
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def finish(host):
    while host.line["view"]["phase"] != "over":
        host.say("Referee, we give up")
        host.say("yes")


def test_the_host_stays_until_it_can_save(home):
    host = play(home, "outlines")
    leave_room(host, 0)
    host.say("show me")
    view = host.say("number one")["view"]
    assert "can't save" in host.say(STOP)["said"][0]
    leave_room(host, resource.RLIM_INFINITY)
    assert host.say(STOP)["said"][0].startswith("Saved")
    assert host.close() == 0
    resumed = Host(home, "resume")
    assert resumed.line["view"] == view
    resumed.close()


def test_a_game_that_ends_on_a_full_disk_reaches_the_history_even_after_a_rematch(home):
    host = play(home, "outlines", "--short")
    leave_room(host, 0)
    finish(host)
    host.say("Referee, rematch")
    leave_room(host, resource.RLIM_INFINITY)
    host.close()
    assert [result.game for result in history.results()] == ["outlines"]


def test_a_result_that_only_the_journal_could_take_is_filed_later(home, capsys):
    (home / "history.jsonl").write_bytes(b"\n" * 1_000_000)
    host = play(home, "outlines", "--short")
    leave_room(host, 1_000_000)
    finish(host)
    host.close()
    (home / "history.jsonl").write_bytes(b"")
    assert main(["history"]) == 0
    assert "Outlines" in capsys.readouterr().out


def test_no_other_user_can_read_a_term(home):
    (home / "games").mkdir(0o755)
    (home / "seen.jsonl").touch(0o644)
    before = os.umask(0)
    host = play(home, "out-of-words")
    os.umask(before)
    host.say("show me")
    host.close()
    [journal] = home.glob("games/*.journal")
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (home / "games", journal, home / "seen.jsonl")]
    assert modes == [0o700, 0o600, 0o600]
