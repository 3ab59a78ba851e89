"""What the computer has learnt of a family's deck, kept in the cache."""

import contextlib
import hashlib
import os
import threading
from pathlib import Path
from typing import TypeVar

import msgspec

from host.paths import cache_dir

T = TypeVar("T")


def _file(name: bytes) -> Path:
    return cache_dir() / "decks" / f"{hashlib.sha256(name).hexdigest()[:16]}.msgpack"


def read_note(name: bytes, kind: type[T]) -> T | None:
    with contextlib.suppress(OSError, msgspec.DecodeError):
        return msgspec.msgpack.decode(_file(name).read_bytes(), type=kind)
    return None


def write_note(name: bytes, note: object) -> None:
    """On a full disk it is simply learnt again next time."""
    file = _file(name)
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
        unfinished.write_bytes(msgspec.msgpack.encode(note, enc_hook=str))
        unfinished.replace(file)
