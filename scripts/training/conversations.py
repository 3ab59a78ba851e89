"""Reads the conversations that the reader learns from. grammars/README.md has their format."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from host.paths import grammar_dir

ANY_VALUE, BARE_VALUE = "[…]", "[]"
"""Among the slips: a clue or guess within a line, and one that is the whole line."""


class Line(NamedTuple):
    speaker: str
    act: str
    text: str
    """With its values in brackets."""
    state: str = ""
    """That of the host, if the file names it just before this line."""


class Passage(NamedTuple):
    """A round, or whatever stands between two."""

    players: tuple[str, ...]
    game: str
    giver: str
    term: str
    lines: list[Line]


def files_of(lang: str) -> list[Path]:
    return sorted((grammar_dir(lang) / "conversations").glob("*.txt"))


def slips_file(lang: str) -> Path:
    return grammar_dir(lang) / "slips.tsv"


def read_slips(lang: str) -> dict[str, list[str]]:
    """What the recogniser wrote each time that a word was said. `=` is the word itself."""
    slips: dict[str, list[str]] = defaultdict(list)
    rows = slips_file(lang).read_text(encoding="utf-8").splitlines()[1:] if slips_file(lang).exists() else []
    for said, written, count in (row.split("\t") for row in rows):
        slips[said] += [written] * int(count)
    return dict(slips)


def read_passages(file: Path) -> list[Passage]:
    passages, state = [Passage((), "words", "", "", [])], ""
    for row in map(str.strip, file.read_text(encoding="utf-8").splitlines()):
        if heading := re.fullmatch(r"(players|round|shape): (.*)", row):
            names, state = tuple(heading[2].split(", ")), ""
            if heading[1] == "players":
                passages.append(Passage(names, "words", "", "", []))
            else:
                game = "words" if heading[1] == "round" else "outlines"
                passages.append(Passage(passages[-1].players, game, names[0], names[1], []))
        elif row.startswith("?"):
            state = row[1:].strip()
        elif row and not row.startswith("#"):
            speaker, act, text = row.split("|")
            passages[-1].lines.append(Line(speaker, act, text, state))
            state = ""
    return [passage for passage in passages if passage.lines]


def read_talk(file: Path) -> Iterator[Passage]:
    """Every other conversation of a table with the columns `conversation`, `speaker` and `line`."""
    with file.open(encoding="utf-8") as opened:
        rows = list(csv.DictReader(opened, delimiter="\t", quoting=csv.QUOTE_NONE))
    for name in sorted({row["conversation"] for row in rows})[::2]:
        own = [row for row in rows if row["conversation"] == name]
        lines = [Line(row["speaker"], "talk", re.sub(r"[][{}]", "", row["line"]), "any") for row in own]
        yield Passage(tuple(dict.fromkeys(line.speaker for line in lines)), "words", "", "", lines)
