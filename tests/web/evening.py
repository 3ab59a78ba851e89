"""The real `gamehost` as a family starts it: no `--json`, and nobody at the keyboard."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.web.clients import PATIENCE

FLAGS = ("--phones", "--typed", "--bind", "127.0.0.1")


class Host(NamedTuple):
    process: subprocess.Popen
    screen_url: str
    join_url: str


@contextmanager
def gamehost(home: Path, *words: str) -> Iterator[Host]:
    """It is killed at the end, as by `kill -9`."""
    output = home / "output.txt"
    command = [sys.executable, "-m", "host", *words]
    with (
        output.open("w") as printed,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=printed, stderr=printed) as process,
    ):
        try:
            deadline = time.monotonic() + PATIENCE
            while len(urls := dict(_urls(output.read_text()))) < 2:
                assert process.poll() is None and time.monotonic() < deadline, output.read_text()
                time.sleep(0.05)
            yield Host(process, urls["table"], urls["join"])
        finally:
            process.kill()
            print(output.read_text())
    assert "Traceback" not in output.read_text()


def _urls(text: str) -> Iterator[tuple[str, str]]:
    return ((found[1], found[0]) for found in re.finditer(r"http://[\d.:]+/(table|join)/[\w-]+/", text))
