"""Finished games and the terms that have been seen: two files of JSON lines that only grow.

A line is written in one call, so two hosts can share them. A line that cannot be read is passed over.
"""

import contextlib
import os
from collections.abc import Iterator
from typing import TypeVar

import msgspec
from msgspec import Struct

from host.paths import home_dir
from host.storage import private

_RESULTS, _SEEN = "history.jsonl", "seen.jsonl"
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


def add(record: Result | Seen) -> None:
    """Raises OSError."""
    path = home_dir() / (_RESULTS if isinstance(record, Result) else _SEEN)
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "a+b", opener=private.opener) as file:
        file.seek(max(file.seek(0, os.SEEK_END) - 1, 0))
        torn = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * torn + msgspec.json.encode(record) + b"\n")
        file.flush()
        os.fsync(file.fileno())


def _read(name: str, kind: type[_Record]) -> Iterator[_Record]:
    decoder = msgspec.json.Decoder(kind)
    with contextlib.suppress(OSError), (home_dir() / name).open("rb") as file:
        for line in file:
            with contextlib.suppress(msgspec.DecodeError, UnicodeError):
                yield decoder.decode(line)


def results() -> list[Result]:
    """Oldest first."""
    return list({result.id: result for result in _read(_RESULTS, Result)}.values())


def last_result_time() -> float:
    try:
        return (home_dir() / _RESULTS).stat().st_mtime
    except OSError:
        return 0.0


def seen_terms(deck: str, lang: str) -> list[str]:
    """Each once, by when it was last seen, oldest first."""
    lines = (seen for seen in _read(_SEEN, Seen) if (seen.deck, seen.lang) == (deck, lang))
    terms = [term for seen in lines for term in seen.terms]
    return list(dict.fromkeys(reversed(terms)))[::-1]
