"""`gamehost play`, `resume` and `history` as a program or a person runs them."""

import os
import signal
import subprocess
import sys
from random import Random

import pytest

from host.cli.main import main
from host.games.setup import GAMES
from scripts.rigs.driver import Host, Players, play


def typed(*lines, arguments=()):
    command = [sys.executable, "-m", "host", *arguments, "--typed"]
    done = subprocess.run(command, input="\n".join(lines) + "\n", capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_driven_through_json_and_enters_the_history(game, home, capsys):
    host = play(home, game, "--seed", "3")
    assert list(host.line) == ["said", "private", "view"]
    assert list(host.line["view"]) == ["phase", "question", "turn", "score", "letters", "winners", "clues"]
    assert host.say("Pass the crisps.")["said"] == []
    host.close()
    host, players = Host(home, "resume", "--moves"), Players(Random(3))
    while host.line["view"]["phase"] != "over":
        assert host.say(players.next_line(host.line))["said"]
    assert isinstance(host.line["view"]["winners"], list)
    assert host.close() == 0
    assert main(["resume", "--typed", "--json"]) == 2
    assert main(["history"]) == 0
    assert "Mia" in capsys.readouterr().out


def test_resume_brings_back_the_secret_the_question_and_the_undo_history(home, tmp_path):
    deck = tmp_path / "jokes.txt"
    deck.write_text("Grandma's hat\nLeo's sock\n")
    host = play(home, "out-of-words", "--deck", str(deck))
    assert "I topped it up." in host.line["said"]
    start = host.say("show me")
    assert start["private"][0] in deck.read_text()
    marked = host.say(f"mark {start['view']['letters'][0]}")["view"]
    assert host.close() == 0
    deck.unlink()
    host = Host(home, "resume")
    assert host.line["view"] == marked
    assert host.say("show me")["private"] == start["private"]
    assert host.say("Referee, undo")["view"] == start["view"]
    assert host.close() == 0


def test_the_bare_command_sets_up_remembers_and_offers_to_go_on():
    first = typed(
        "outlines", "Mia, Ben and Mary Ann", "that's everyone", "no", "Ben", "yes", "", "2", "less talking"
    )
    assert "Ben shapes." in first
    assert "Go on with Outlines, with Ben, Mary Ann and Mia?" in typed("yes")
    third = typed("no", "out of words", "yes", "no", "anyone")
    assert "Mia, Ben and Mary Ann again?" in third
    assert "Mia's word." in third
    assert "say: show me" not in third


def test_ctrl_c_says_that_the_game_is_saved(home):
    command = [sys.executable, "-m", "host", "play", "duel", "--players", "A,B,C,D", "--typed", "--json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        command, text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes
    ) as process:
        assert process.stdout.readline()
        os.kill(process.pid, signal.SIGINT)
        assert process.wait(60) == 130
        assert process.stderr.read() == "Stopped. The game is saved: gamehost resume\n"


def test_a_home_that_cannot_be_written_costs_one_warning(tmp_path):
    (tmp_path / "file").touch()
    host = play(tmp_path / "file" / "home", "outlines")
    assert "can't save" in host.line["said"][-1]
    host.say("show me")
    assert host.say("number one")["said"] == ["Go!"]
    assert host.close() == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("out-of-words --players Mia,mia", "Two players are called mia"),
        ("out-of-words --players Mia", "Too few players"),
        ("duel --players A,B,C", "takes 4 to 10"),
        ("outlines --players A,B", "takes 3 to 12"),
        ("outlines --players " + ",".join("ABCDEFGHIJKLM"), "Too many"),
        ("out-of-words --players A,B,C --variant pairs", "takes 6 to 10"),
        ("duel --players A,B,C,D,E,F --variant pairs", "no variant pairs"),
        ("outlines --players A,B,C --variant simple", "no variant simple"),
        ("out-of-words --players A,B --variant free-play", "no variant free-play"),
        ("out-of-words --players A,B --variant own-swaps --variant shared-swaps", "exclude each other"),
        ("out-of-words --players A,B --variant strict-fouls --variant gentle-fouls", "exclude each other"),
        ("out-of-words --players A,B --variant fast", "invalid choice"),
        ("out-of-words --players A,B --starter C", "C is not playing"),
        ("out-of-words --players A,\x1b[2JB", "control characters"),
        ("out-of-words --players A,B --lang xx", "no language 'xx'"),
        ("out-of-words --players A,B --tiles klingon", "no tile mix"),
        ("out-of-words --players A,B --deck missing.csv", "missing.csv"),
        ("out-of-words --players A,B --audio missing.wav --mute", "missing.wav"),
        ("out-of-words --players A,B --sensitivity 7", "from 0 to 1"),
        ("outlines --players A,B,C --real-tiles", "no tiles"),
        ("out-of-words", "give --players"),
    ],
)
def test_bad_usage_gets_one_message_and_saves_nothing(arguments, message, capsys, home):
    assert main(["play", *arguments.split(), "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err
    assert list(home.iterdir()) == []


def test_moves_are_listed_by_seat_and_need_json(home, capsys):
    host = play(home, "outlines", "--moves")
    assert {"kind": "choose", "number": 5} in host.line["moves"]["Mia"]
    assert host.line["moves"]["Ben"] == [{"kind": "give-up"}]
    assert not any(host.say("Referee, we give up")["moves"].values())
    assert host.close() == 0
    assert main(["play", "outlines", "--typed", "--moves"]) == 2
    assert "--moves needs --json" in capsys.readouterr().err


@pytest.mark.parametrize(("lang", "foul"), [("en-GB", True), ("en-US", False), ("en", False)])
def test_a_saved_game_keeps_its_dialect(home, lang, foul):
    host = play(home, "out-of-words", "--lang", lang, "--real-cards", "--seed", "3")
    letters = host.line["view"]["letters"]
    host.close()
    host = Host(home, "resume")
    host.say("saw")
    clue = next(word for word in ("door", "floor", "more", "roar", "bore") if word[0].upper() in str(letters))
    assert ("foul" in " ".join(host.say(f"my clue is {clue}")["said"]).lower()) == foul
    host.close()


def test_a_resumed_game_asks_again_whether_that_was_the_clue(home):
    host = play(home, "out-of-words", "--real-tiles", "--real-cards")
    for line in (*["O B C D E"] * 5, "ostrich", "my clue is odd"):
        asked = host.say(line)
    assert (asked["view"]["question"], host.close()) == ("meant", 0)
    host = Host(home, "resume")
    assert (host.line["view"], host.line["said"][-1]) == (asked["view"], "O. Was that your clue?")
    assert host.say("Final answer, ostrich.")["view"]["score"] == 1
    host.close()


def test_the_table_changes_the_language_and_keeps_its_players():
    command = [sys.executable, "-m", "host", "play", "outlines", "--players", "Mia,Ben,Ana", "--typed"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as host:
        for line, reply in (("can we play in German?", "Augen zu"), ("wer ist dran?", "Mia ist dran")):
            print(line, file=host.stdin, flush=True)
            assert any(reply in printed for printed in host.stdout)
        host.stdin.close()
    assert host.returncode == 0
