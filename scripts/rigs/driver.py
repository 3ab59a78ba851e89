"""Drives `gamehost --typed --json` as another program would, with players who always have a next line."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import Any

PLAYERS = ("Mia", "Ben", "Ana", "Leo")
Line = dict[str, Any]


class Host:
    """A running `gamehost play` or `resume`. `line` is the last one that it printed."""

    def __init__(self, home: Path, *arguments: str) -> None:
        command = [sys.executable, "-m", "host", *arguments, "--typed", "--json"]
        environment = os.environ | {"GAMEHOST_HOME": str(home)}
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, encoding="utf-8"
        )
        self.line: Line = self.read() or {}

    def send(self, text: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(text + "\n")
        self.process.stdin.flush()

    def read(self) -> Line | None:
        """None once the host has gone."""
        assert self.process.stdout
        printed = self.process.stdout.readline()
        if not printed.endswith("\n"):
            return None
        line: Line = json.loads(printed)
        self.line = line
        return line

    def say(self, text: str) -> Line:
        self.send(text)
        line = self.read()
        assert line, f"the host gave no reply to {text!r}"
        return line

    def close(self) -> int:
        self.process.communicate()
        return self.process.returncode


def play(home: Path, game: str, *flags: str) -> Host:
    return Host(home, "play", game, "--players", ",".join(PLAYERS), *flags)


class Players:
    """They know the term from the private look, and guess it about half the time."""

    def __init__(self, lot: Random) -> None:
        self._lot = lot
        self._terms: list[str] = []

    def next_line(self, line: Line) -> str:
        view, lot = line["view"], self._lot
        self._terms = line["private"] or self._terms
        letter = lot.choice(view["letters"] or "A")
        match view["question"] or view["phase"]:
            case "secret":
                return "number one" if line["private"] else "show me"
            case "clue":
                return lot.choice([f"my clue is {letter}qxj"] * 5 + ["Referee, undo"])
            case "guess":
                return f"final answer {lot.choice([self._terms[0], 'blorp'])}"
            case "shaping":
                return lot.choice([self._terms[0]] * 4 + ["Referee, we give up"])
            case "who":
                return lot.choice([name for name in PLAYERS if name != view["turn"]])
            case "steal":
                return f"steal the {letter}"
            case "undo":
                return "replay"
            case "over":
                return "rematch"
        return lot.choice(["yes", "no"])
