"""Drives `gamehost --typed --json` as another program would, with players who always have a next line."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from host.games.moves import Move, MoveKind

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


# The first of these that is legal is made.
_PHRASES = {
    MoveKind.LOOK: "show me",
    MoveKind.CHOOSE: "number {move.number}",
    MoveKind.CLUE: "my clue is {move.letter}qxj",
    MoveKind.GUESS: "final answer {guess}",
    MoveKind.SHOUT: "{term}",
    MoveKind.CREDIT: "{move.player}",
    MoveKind.STEAL: "steal the {move.letter}",
}
_UNDO_SHARE = 1 / 6
_GIVE_UP_SHARE = 1 / 5


class Players:
    """For a host with `--moves`. They know the term from the private look, and guess it half the time."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._terms = [""]

    def next_line(self, line: Line) -> str:
        view, rng = line["view"], self._rng
        self._terms = line["private"] or self._terms
        seats = msgspec.convert(line["moves"], dict[str, list[Move]])
        legal = [move for moves in seats.values() for move in moves]
        kinds = {move.kind for move in legal}
        if MoveKind.CHOOSE in kinds and not line["private"]:
            return _PHRASES[MoveKind.LOOK]
        if MoveKind.CLUE in kinds and rng.random() < _UNDO_SHARE:
            return "Referee, undo"
        kind = next((kind for kind in _PHRASES if kind in kinds), None)
        if kind is None:
            return {"undo": "replay", None: "rematch"}.get(view["question"]) or rng.choice(["yes", "no"])
        if kind == MoveKind.SHOUT and MoveKind.GIVE_UP in kinds and rng.random() < _GIVE_UP_SHARE:
            return "Referee, we give up"
        move = rng.choice([move for move in legal if move.kind == kind])
        if kind == MoveKind.CHOOSE:
            self._terms = [self._terms[move.number - 1]]
        term = self._terms[0]
        return _PHRASES[kind].format(move=move, term=term, guess=rng.choice([term, "blorp"]))
