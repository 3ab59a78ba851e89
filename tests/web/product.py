"""The real `gamehost play`, driven as a program drives it, on a deck whose words occur nowhere else."""

import json
import os
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.web.clients import PATIENCE, Client

_DECK_WORD = re.compile(rb"zor(?:[bdfgklmnpt][aeiou]){3}x", re.IGNORECASE)


def deck_words(sent: bytes) -> set[str]:
    return {word.decode().lower() for word in _DECK_WORD.findall(sent)}


def write_deck(path: Path) -> Path:
    rng = random.Random(1)
    syllables = [first + second for first in "bdfgklmnpt" for second in "aeiou"]
    words = {f"zor{''.join(rng.choices(syllables, k=3))}x" for _ in range(1200)}
    path.write_text("\n".join(sorted(words)), encoding="utf-8")
    return path


def clue_for(letter: str) -> str:
    return f"{letter.lower()}umble"


class Product:
    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process
        first = json.loads(process.stdout.readline())
        self.screen_url, self.join_url = first["screen"], first["phones"]
        self.table = Client(self.screen_url)
        self.table.next()

    @property
    def step(self) -> int:
        return self.table.state["frame"]["step"]

    @property
    def view(self) -> dict:
        return self.table.state["frame"]["view"]

    def say(self, line: str) -> dict:
        print(line, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    @contextmanager
    def move(self) -> Iterator[None]:
        """Waits until what is done in the block has changed the game."""
        before = self.step
        yield
        self.table.at_step(before + 1)

    def holders(self, token: str) -> list[str]:
        return [player["name"] for player in self.view["players"] if player[token]]


@contextmanager
def play(home: Path, game: str, players: str, *options: str) -> Iterator[Product]:
    command = [sys.executable, "-m", "host", "play", game, "--players", players, *options]
    command += ["--deck", str(write_deck(home / "deck.txt")), "--seed", "5", "--typed", "--json"]
    command += ["--screen", "--phones", "--port", "0", "--bind", "127.0.0.1"]
    errors = home / "stderr.txt"
    with (
        errors.open("w") as stderr,
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
            env=os.environ | {"GAMEHOST_HOME": str(home)},
        ) as process,
    ):
        try:
            product = Product(process)
            yield product
            product.table.socket.close()
            process.stdin.close()
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
            print(errors.read_text())
    assert "Traceback" not in errors.read_text()
