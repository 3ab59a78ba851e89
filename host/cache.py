"""What took long to work out, in the cache folder. `facts` are all that a value depends on."""

import contextlib
import hashlib
import secrets
from pathlib import Path
from typing import TypeVar

import msgspec

from host.paths import cache_dir

T = TypeVar("T")


def _file(folder: str, facts: bytes) -> Path:
    return cache_dir() / folder / f"{hashlib.sha256(facts).hexdigest()[:16]}.msgpack"


def read_cached(folder: str, facts: bytes, kind: type[T]) -> T | None:
    file, value = _file(folder, facts), None
    with contextlib.suppress(OSError, msgspec.DecodeError):
        value = msgspec.msgpack.decode(file.read_bytes(), type=kind)
        file.touch()
    return value


def write_cached(folder: str, facts: bytes, value: object) -> None:
    """On a full disk it is simply worked out again next time."""
    file = _file(folder, facts)
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(f".{secrets.token_hex(4)}")
        unfinished.write_bytes(msgspec.msgpack.encode(value, enc_hook=str))
        unfinished.replace(file)
