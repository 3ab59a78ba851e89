"""Finished games and the terms that have been seen: two files of JSON lines that only grow.

A line is written in one call, so two hosts can share them. A line that cannot be read is passed over.
"""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from host.paths import home_dir
from host.storage import private

_Record = TypeVar("_Record")


class Result(Struct, frozen=True):
    id: str
    """A game whose end was undone and played again has several lines; the last one counts."""
    ended: str
    game: str
    lang: str
    players: tuple[str, ...]
    variants: tuple[str, ...]
    score: int | dict[str, int]
    winners: tuple[str, ...]
    format: int = 1
    short: bool = False


class Seen(Struct, frozen=True):
    deck: str
    lang: str
    terms: tuple[str, ...]
    format: int = 1


def _results_path() -> Path:
    return home_dir() / "history.jsonl"


def _seen_path() -> Path:
    return home_dir() / "seen.jsonl"


def _append(path: Path, record: Struct) -> None:
    """Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "a+b", opener=private.opener) as file:
        file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
        torn = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * torn + msgspec.json.encode(record) + b"\n")
        file.flush()
        os.fsync(file.fileno())


def _read(path: Path, kind: type[_Record]) -> Iterator[_Record]:
    decoder = msgspec.json.Decoder(kind)
    with contextlib.suppress(OSError), path.open("rb") as file:
        for line in file:
            with contextlib.suppress(msgspec.DecodeError, UnicodeError):
                yield decoder.decode(line)


def add_result(result: Result) -> None:
    _append(_results_path(), result)


def results() -> list[Result]:
    """Oldest first."""
    return list({result.id: result for result in _read(_results_path(), Result)}.values())


def last_result_time() -> float:
    try:
        return _results_path().stat().st_mtime
    except OSError:
        return 0.0


def add_seen(seen: Seen) -> None:
    _append(_seen_path(), seen)


def seen_terms(deck: str, lang: str) -> list[str]:
    """Each once, by when it was last seen, oldest first."""
    lines = (seen for seen in _read(_seen_path(), Seen) if (seen.deck, seen.lang) == (deck, lang))
    terms = [term for seen in lines for term in seen.terms]
    return list(dict.fromkeys(reversed(terms)))[::-1]
