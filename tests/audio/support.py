"""Waiting, finding the children of a process, and a function for a child to run."""

import os
import time
from pathlib import Path

from host.errors import GamehostError

PATIENCE = 60


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.02)
    return result


def children(role, parent=None):
    """The ids of the parent's living children that run the function called `role`."""
    lists = Path(f"/proc/{parent or os.getpid()}/task").glob("*/children")
    ids = [int(pid) for file in lists for pid in _read(file).split()]
    return [pid for pid in ids if _read(Path(f"/proc/{pid}/cmdline")).endswith(f"\0{role}\0")]


def alive(pid):
    return bool(_read(Path(f"/proc/{pid}/cmdline")))


def chatter(link):
    print("noise", flush=True)
    os.write(2, b"more noise")
    link.send(os.getpid())
    raise GamehostError(link.receive())


def _read(file):
    try:
        return file.read_text()
    except OSError:
        return ""
