"""Saved games: one append-only file each.

The first line is a JSON header with the format's version. Each further line is one record: its CRC-32 in
eight hex digits, a space, and JSON. A last line without its line end is a torn write and is dropped.
"""

import contextlib
import os
import secrets
import time
import zlib
from pathlib import Path

import msgspec

from host.chain.mat import Shape
from host.errors import GamehostError, Message
from host.paths import home_dir, replacing
from host.session.table import Moment
from host.storage import private

FORMAT = 1
SUFFIX = ".journal"
_EVENING = ".evening"
_CHECKSUM_LENGTH = len("01234567 ")


class _Header(msgspec.Struct):
    gamehost: str
    format: int


_HEADER = msgspec.json.encode(_Header("saved game", FORMAT)) + b"\n"


def games_dir() -> Path:
    return home_dir() / "games"


def _line(record: bytes) -> bytes:
    return b"%08x %s\n" % (zlib.crc32(record), record)


def damaged(path: Path, where: str) -> GamehostError:
    return GamehostError(
        "The saved game {} is damaged ({}) and was left as it is. Move it away to reach older games.",
        path,
        where,
    )


def parse(data: bytes, path: Path) -> tuple[list[bytes], int]:
    """The records, and how many bytes hold them."""
    *lines, torn = data.split(b"\n")
    if not lines and _HEADER.startswith(torn):
        return [], 0
    try:
        header = msgspec.json.decode(lines[0] if lines else torn, type=_Header)
    except (msgspec.DecodeError, UnicodeError):
        raise damaged(path, "line 1") from None
    if header.format > FORMAT:
        raise GamehostError(
            "The saved game {} is from a newer gamehost (format {}) and was left as it is. "
            "Upgrade gamehost to open it.",
            path,
            header.format,
        )
    records = []
    for number, line in enumerate(lines[1:], 2):
        record = line[_CHECKSUM_LENGTH:].removesuffix(b"\r")
        if _line(record)[:_CHECKSUM_LENGTH] != line[:_CHECKSUM_LENGTH]:
            raise damaged(path, Message("line {}", number))
        records.append(record)
    return records, len(data) - len(torn)


class Journal:
    """Locked while open, so that no second host takes up the same game."""

    def __init__(self, path: Path) -> None:
        from filelock import FileLock

        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        self._size = 0
        self._waiting = bytearray()

    @classmethod
    def new(cls) -> "Journal":
        return cls(games_dir() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}{SUFFIX}")

    @property
    def name(self) -> str:
        return self.path.stem

    def read(self) -> list[bytes] | None:
        """Take the game up. None if another host has it, or has just finished it."""
        try:
            self._lock.acquire()
        except TimeoutError:
            return None
        except OSError:
            pass  # On a full or read-only disk the game can still be read and played.
        try:
            records, self._size = parse(self.path.read_bytes(), self.path)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise GamehostError("The saved game {} cannot be read: {}.", self.path, error.strerror) from None
        return records

    def append(self, record: bytes) -> bool:
        self._waiting += _line(record)
        return self.flush()

    def flush(self) -> bool:
        data = (b"" if self._size else _HEADER) + self._waiting
        try:
            if not self._lock.is_locked:
                private.make_folder(self.path.parent)
                self._lock.acquire()
            with open(self.path, "r+b" if self._size else "wb", opener=private.opener) as file:
                # Whatever lies beyond the last whole record is a torn or failed write.
                file.truncate(self._size)
                file.seek(self._size)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            return False
        if not self._size:
            _sync_folder(self.path.parent)
        self._size += len(data)
        self._waiting.clear()
        return True

    def close(self, *, discard: bool) -> None:
        with contextlib.suppress(OSError):
            if discard:
                self.path.unlink(missing_ok=True)
                self.path.with_suffix(_EVENING).unlink(missing_ok=True)
        held = self._lock.is_locked
        self._lock.release(force=True)
        with contextlib.suppress(OSError):
            if discard and held:
                Path(self._lock.lock_file).unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and needs no such step.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def newest_first(folder: Path) -> list[tuple[float, Path]]:
    """The saved games, with the time of each one's last move."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with contextlib.suppress(OSError):
            found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


class Evening(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a game was being hosted. It lies beside the journal, so that `resume` can do the same."""

    typed: bool = False
    mute: bool = False
    engine: str | None = None
    model: str | None = None
    screen: bool = False
    phones: bool = False
    bind: str | None = None
    port: int = 0
    tokens: dict[str, str] = {}
    seats: dict[str, str] = {}
    """The token of each player's phone."""
    sat_at: dict[str, int] = {}
    """The step at which each of those phones sat down."""
    shapes: dict[int, Shape] = {}
    """The chain, by round."""
    earlier_steps: int = 0
    moment: Moment = Moment()


def load_evening(name: str) -> Evening:
    """A game without a readable record is hosted by the flags alone."""
    try:
        return msgspec.json.decode((games_dir() / f"{name}{_EVENING}").read_bytes(), type=Evening)
    except (OSError, ValueError, msgspec.DecodeError):
        return Evening()


def save_evening(name: str, evening: Evening) -> bool:
    """False if it could not be written."""
    try:
        with replacing(games_dir() / f"{name}{_EVENING}", private.opener) as file:
            file.write(msgspec.json.encode(evening))
    except OSError:
        return False
    return True
