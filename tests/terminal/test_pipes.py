"""Input and output that are no terminal."""

import subprocess
import sys

from msgspec.structs import replace

from host.terminal.screen import open_terminal
from tests.terminal.emulator import ROOT
from tests.terminal.frames import FRAMES

LISTEN = """
import queue, sys
from host.terminal.keyboard import open_keyboard
inputs = queue.SimpleQueue()
with open_keyboard(inputs.put, post_end={post_end}):
    for _ in range({count}):
        print(ascii(inputs.get(timeout=20)))
    try:
        print(inputs.get(timeout=0.2))
    except queue.Empty:
        pass
assert "rich" not in sys.modules
"""


def listener(count, post_end=True, stdin=subprocess.PIPE):
    command = [sys.executable, "-X", "utf8", "-c", LISTEN.format(count=count, post_end=post_end)]
    return subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, cwd=ROOT)


def test_every_line_is_posted_and_then_the_end():
    output, _ = listener(6).communicate(b"\xef\xbb\xbfshow me\r\n\nbad \xff\na\rb\x0c\nlast")
    assert output.decode().splitlines() == [
        "Typed(text='show me')",
        "Typed(text='')",
        r"Typed(text='bad \ufffd')",
        r"Typed(text='a\rb\x0c')",
        "Typed(text='last')",
        "Ended()",
    ]


def test_voice_play_outlives_an_empty_input():
    assert listener(0, post_end=False, stdin=subprocess.DEVNULL).communicate()[0] == b""


def test_a_line_comes_at_once_and_an_open_pipe_does_not_hold_up_the_exit():
    with listener(1) as process:
        process.stdin.write(b"hello\n")
        process.stdin.flush()
        assert process.wait(30) == 0
        assert process.stdout.read() == b"Typed(text='hello')\n"


def test_plain_lines_tell_only_what_is_new(capsys):
    first = FRAMES["cooperative"]
    with open_terminal("en", screen_url="http://127.0.0.1:8000/t") as terminal:
        terminal.show(first)
        text = capsys.readouterr().out
        for expected in ("127.0.0.1:8000/t", "Host: W, white.", "Turn: Mia", "B<1 .   W<2 L   G", "Say: "):
            assert expected in text
        terminal.show(replace(first, light="hearing"))
        assert capsys.readouterr().out == ""
        terminal.show(replace(first, speeches=2, said=("W,\x1b[2J white.",)))
        assert capsys.readouterr().out == "Host: W, [2J white.\n"
        terminal.reveal(["kite", "otter"])
        assert capsys.readouterr().out == "[private] 1 kite, 2 otter\n"
        terminal.show(FRAMES["over"])
        text = capsys.readouterr().out
        assert "x ice cream (missed)" in text
        assert FRAMES["over"].verdict in text
