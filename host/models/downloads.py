"""Getting model files. Each model appears whole or not at all, and needs no network after that."""

import shutil
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from host.errors import GamehostError
from host.messages import warn
from host.models.transfer import QUIET, DownloadError
from host.paths import cache_dir

UNFINISHED = ".unfinished-"
_ABANDONED_AFTER = 30 * 24 * 3600


def models_dir() -> Path:
    return cache_dir() / "models"


def _downloads_dir() -> Path:
    return cache_dir() / "downloads"


@contextmanager
def reserved(name: str) -> Iterator[None]:
    """Waits until no other process is installing this model."""
    from filelock import FileLock, Timeout

    try:
        models_dir().mkdir(parents=True, exist_ok=True)
        _downloads_dir().mkdir(exist_ok=True)
        lock = FileLock(_downloads_dir() / f"{name}.lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            if not QUIET.get():
                warn("Waiting for another gamehost, which is fetching {}.", name)
            held = lock.acquire()
        with held:
            yield
    except OSError as error:
        raise GamehostError(
            "Cannot install {} in {}: {}.", name, models_dir(), error.strerror or error
        ) from error


@contextmanager
def installing(name: str, is_ready: Callable[[Path], object]) -> Iterator[tuple[Path, Path]]:
    """A folder for downloads, and an empty one that becomes the model in one step if all goes well.

    The downloads stay for the next attempt, unless they are the fault. The model must be `reserved`.
    """
    target, scratch, work = models_dir() / name, _downloads_dir() / name, models_dir() / f"{UNFINISHED}{name}"
    for stale in (*models_dir().glob(f"{UNFINISHED}*"), *_downloads_dir().glob("*/")):
        with suppress(OSError):
            if stale == work or time.time() - stale.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(stale)
    staged = work / "staged" / name
    scratch.mkdir(exist_ok=True)
    staged.mkdir(parents=True)
    try:
        yield scratch, staged
        if not is_ready(staged):
            raise GamehostError("Cannot install {}: it holds no complete model.", name)
        if not is_ready(target):
            if target.exists():
                target.rename(work / "damaged")
            staged.rename(target)
    except GamehostError as error:
        if not isinstance(error, DownloadError):
            shutil.rmtree(scratch, ignore_errors=True)
        raise
    else:
        shutil.rmtree(scratch, ignore_errors=True)
    finally:
        shutil.rmtree(work, ignore_errors=True)


def unpack(archive: Path, staged: Path, is_ready: Callable[[Path], object]) -> None:
    unpacked = staged.parent.with_name("unpacked")
    try:
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(unpacked)
    except (zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError) as error:
        raise GamehostError(
            "Cannot install {}: {} is damaged or no zip.", staged.name, archive.name
        ) from error
    for folder in (unpacked, *unpacked.glob("*")):
        if is_ready(folder):
            staged.rmdir()
            folder.rename(staged)
            return
