"""The display and the line editor in a real pseudo-terminal."""

import signal
import sys

import pytest

from host.words import language
from tests.terminal.emulator import Emulator
from tests.terminal.puppet import SECRET

PUPPET = [sys.executable, "-m", "tests.terminal.puppet"]


@pytest.fixture
def table():
    with Emulator(PUPPET) as terminal:
        terminal.until("W, white.")
        yield terminal


def reveal(terminal):
    terminal.send("show\r")
    terminal.until(SECRET)
    assert terminal.on_alternate_screen


def assert_given_back(terminal):
    assert SECRET not in terminal.everything
    assert not set("▀▄█") & set(terminal.everything)
    assert not terminal.on_alternate_screen
    assert not terminal.screen.cursor.hidden


def test_the_term_goes_without_a_trace(table):
    table.send("\r")
    table.until("Typed(text='')")
    before = table.text
    reveal(table)
    table.send("\r")
    table.until(lambda: table.text == before)
    assert SECRET not in table.everything


@pytest.mark.parametrize(("keys", "status"), [("\x03", 130), ("\x04", 0), ("raise\r", 1)])
def test_leaving_while_the_term_shows_wipes_it_and_restores_the_terminal(table, keys, status):
    reveal(table)
    assert table.modes() != table.first_modes
    table.send(keys)
    assert table.status() == status
    assert_given_back(table)
    assert table.modes() == table.first_modes
    assert "Out of Words | Round 6 | Score: 4" in table.everything


def test_termination_restores_the_terminal(table):
    reveal(table)
    table.process.terminate()
    assert table.status() == 128 + signal.SIGTERM
    assert_given_back(table)
    assert table.modes() == table.first_modes


def test_the_term_is_wiped_even_if_the_process_is_killed(table):
    reveal(table)
    table.process.kill()
    assert table.status() == -signal.SIGKILL
    assert_given_back(table)


def test_suspending_wipes_the_term_and_it_stays_hidden_afterwards():
    # Unlike bash, dash does not repair the terminal's modes behind a stopped program.
    with Emulator(["dash", "-i"], PS1="shell$ ") as terminal:
        terminal.until("shell$")
        terminal.send(f"'{sys.executable}' -m tests.terminal.puppet\r")
        terminal.until("W, white.")
        reveal(terminal)
        terminal.send("\x1a")
        terminal.until("Stopped")
        assert_given_back(terminal)
        assert terminal.modes() == terminal.first_modes
        terminal.send("fg\r")
        terminal.until("Round 6")
        terminal.until(lambda: terminal.modes() != terminal.first_modes)
        assert SECRET not in terminal.everything
        terminal.send("\t")
        terminal.until("Pressed(key='bell')")
        terminal.send("\x04")
        terminal.until(lambda: not terminal.on_alternate_screen)


def test_editing_keys(table):
    for keys, expected in [
        ("B for bytx\x7f\x1b[D\x7fi\x1b[Fe\r", "Typed(text='B for bite')"),
        ("junk\x15one two\x17öl\x01>\r", "Typed(text='>one öl')"),
        ("\x1b", "Pressed(key='hush')"),
        ("\x1b[Aup\x1b[B\x1b[5~\r", "Typed(text='up')"),
        ("\t", "Pressed(key='bell')"),
        ("pasted\r\n", "Typed(text='pasted')"),
        (b"bad\xffbyte\r", "Typed(text='bad\ufffdbyte')"),
        ("kept\x04\r", "Typed(text='kept')"),
    ]:
        table.send(keys)
        table.until(expected)
        table.read(0.05)
        assert expected in table.text


def test_a_secret_entry_never_reaches_the_terminal(table):
    table.send("mask\r")
    table.until("(hidden)")
    table.send(SECRET)
    table.until("(hidden) ••• ")
    table.send("\r")
    table.until("got 8 hidden")
    table.send("mask\r")
    table.until("(hidden)")
    table.send(SECRET + "\t")
    table.until("Pressed(key='bell')")
    table.send("\r")
    table.until("Typed(text='')")
    assert SECRET[:3].encode() not in table.output


def test_it_follows_the_window_and_rests_when_nothing_happens(table):
    for columns, lines in [(120, 36), (50, 16), (80, 24)]:
        table.resize(columns, lines)
        table.until(lambda: table.screen.display[0].endswith("listening  "))
        table.until(lambda: table.screen.display[-1].startswith(" >"))
        assert ("╭" in table.text) == (columns == 120)
    table.read(0.1)
    assert table.read(0.3) == b""


def test_warnings_wait_until_the_display_has_closed(table):
    table.send("warn\r\t")
    table.until("Pressed(key='bell')")
    assert b"warning" not in table.output
    table.send("\x04")
    assert table.status() == 0
    assert "a library's warning" in table.text


def test_a_dumb_terminal_gets_plain_lines_and_hides_a_secret_entry():
    with Emulator(PUPPET, TERM="dumb") as terminal:
        terminal.until("Host: W, white.")
        terminal.send("mask\r")
        terminal.until("Typed(text='mask')")
        terminal.send(SECRET + "\r")
        terminal.until("got 8 hidden")
        terminal.send("\x04")
        assert terminal.status() == 0
        assert b"\x1b" not in terminal.output
        assert SECRET.encode() not in terminal.output
        assert terminal.modes() == terminal.first_modes


def test_a_real_game_leaves_no_trace_of_its_term(tmp_path):
    language("en").prepare()
    game = "play out-of-words --players Mia,Ben --seed 1 --typed --lang en"
    with Emulator([sys.executable, "-m", "host", *game.split()], GAMEHOST_HOME=str(tmp_path)) as terminal:
        terminal.until("Enter: show or hide")
        terminal.send("\r")
        terminal.until("Enter hides it")
        rows = [row.strip() for row in terminal.screen.display if any(map(str.isalpha, row))]
        assert rows[0] == "For Mia alone"
        term = rows[1]
        terminal.send("\r")
        terminal.until("Round 1")
        terminal.send("Referee, what's the score?\r")
        terminal.until("Heard: what's the score")
        assert term not in terminal.everything
        terminal.send("\x03")
        assert terminal.status() == 130
        assert term not in terminal.everything
        assert "gamehost resume" in terminal.text
        assert terminal.modes() == terminal.first_modes
