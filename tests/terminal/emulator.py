"""A program in a real pseudo-terminal, as a terminal emulator would show it."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time
from collections.abc import Callable
from pathlib import Path

import pyte

ROOT = Path(__file__).parents[2]


class KeepingScreen(pyte.Screen):
    """The worst case: no alternate screen, and whatever scrolls off or is cleared at once is kept."""

    def __init__(self, columns: int, lines: int) -> None:
        self.scrollback: list[str] = []
        super().__init__(columns, lines)

    def index(self) -> None:
        if self.cursor.y == self.lines - 1:
            self.scrollback.append(self.display[0])
        super().index()

    def erase_in_display(self, how: int = 0, *args, **kwargs) -> None:
        if how == 2 or (self.cursor.x, self.cursor.y) == (0, 0):
            self.scrollback += self.display
        super().erase_in_display(how, *args, **kwargs)


class Emulator:
    def __init__(self, command: list[str], size: tuple[int, int] = (80, 24), **env: str) -> None:
        self.screen = KeepingScreen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._master, self._slave = os.openpty()
        self.resize(*size)
        self.first_modes = self.modes()
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *command],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            cwd=ROOT,
            env=os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | env,
            # A shell starts a job with `&` with SIGINT ignored, and every child inherits that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def __enter__(self) -> "Emulator":
        return self

    def __exit__(self, *_) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._master)
        os.close(self._slave)

    @property
    def text(self) -> str:
        return "\n".join(self.screen.display)

    @property
    def everything(self) -> str:
        return "\n".join([*self.screen.scrollback, self.text, self.screen.title, self.screen.icon_name])

    @property
    def on_alternate_screen(self) -> bool:
        return re.findall(rb"\x1b\[\?1049([hl])", self.output)[-1:] == [b"h"]

    def modes(self) -> list:
        return termios.tcgetattr(self._master)

    def resize(self, columns: int, lines: int) -> None:
        self.screen.resize(lines, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", lines, columns, 0, 0))

    def send(self, keys: str | bytes) -> None:
        os.write(self._master, keys.encode() if isinstance(keys, str) else keys)

    def read(self, seconds: float = 0.02) -> bytes:
        """All that comes until the program has been quiet for so long."""
        data = b""
        while select.select([self._master], [], [], seconds)[0]:
            data += os.read(self._master, 1 << 16)
        self.output += data
        self._stream.feed(data)
        return data

    def until(self, wanted: str | Callable[[], bool]) -> None:
        deadline = time.monotonic() + 30
        while not (wanted in self.text if isinstance(wanted, str) else wanted()):
            assert time.monotonic() < deadline, f"waited for {wanted!r} on:\n{self.text}"
            self.read()

    def status(self) -> int:
        self.until(lambda: self.process.poll() is not None)
        self.until(lambda: not self.on_alternate_screen)
        self.read()
        return self.process.returncode
