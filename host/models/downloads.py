"""Getting model files. Each model appears whole or not at all, and needs no network after that."""

import hashlib
import shutil
import sys
import time
import tomllib
import zipfile
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any

from host.errors import GamehostError, Message
from host.messages import warn
from host.models.libraries import require
from host.paths import cache_dir
from host.printable import for_drawing

UNFINISHED = ".unfinished-"
_ABANDONED_AFTER = 30 * 24 * 3600
_QUIET = ContextVar("quiet", default=False)


class DownloadError(GamehostError):
    """The files that have arrived are worth keeping."""


class ModelKind(ABC):
    """A kind of model files."""

    name: str
    libraries: tuple[str, ...] = ("onnxruntime",)
    """The compiled modules that convert and run it. Nothing is downloaded unless they load."""

    @abstractmethod
    def holds(self, folder: Path) -> bool:
        """Whether the folder is such a model, ready to load."""

    @abstractmethod
    def download(self, model: str, scratch: Path, target: Path) -> None:
        """Fill the empty folder `target` with the model of that name."""

    def can_convert(self, folder: Path) -> bool:
        """Whether the folder holds such a model as its makers publish it."""
        return False

    def convert(self, source: Path, target: Path) -> None:
        raise NotImplementedError

    def fetch(self, model: str, *, quiet: bool = False) -> Path:
        """The model's folder. It is downloaded if it is missing, by one process at a time."""
        folder = models_dir() / model
        if self.holds(folder):
            return folder
        require(*self.libraries)
        before = _QUIET.set(quiet)
        try:
            with reserved(model):
                if not self.holds(folder):
                    if not quiet:
                        warn("Downloading {}. This happens once.", model)
                    with installing(model, self.holds) as (scratch, staged):
                        self.download(model, scratch, staged)
        finally:
            _QUIET.reset(before)
        return folder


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
            if not _QUIET.get():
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


def tested_files(repository: str) -> dict[str, str]:
    """The SHA-256 of each file that we have tested, and under `revision` the commit that has them."""
    listed = tomllib.loads(Path(__file__).with_name("tested.toml").read_text(encoding="utf-8"))
    return dict(listed.get(repository, {}))


def from_hub(name: str, repository: str, file: str, folder: Path) -> Path:
    """One file, which is checked if we know its SHA-256."""
    from huggingface_hub import errors, get_hf_file_metadata, hf_hub_download, hf_hub_url, logging

    # It would tell of each retry, also in the middle of a game.
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    tested = tested_files(repository)
    revision = tested["revision"] if file in tested else "main"
    try:
        try:
            # Without a network this fails at once, where the download would retry for half a minute.
            get_hf_file_metadata(hf_hub_url(repository, file, revision=revision))
        except errors.HfHubHTTPError as refusal:
            # A mirror may have the main branch only.
            revision = "main" if refusal.response.status_code in (403, 404) else revision
        path = hf_hub_download(repository, file, revision=revision, local_dir=folder, tqdm_class=_bar())
    except Exception as error:  # Its transports, HTTP and Xet, each raise their own.
        raise _failure(name, error) from error
    with Path(path).open("rb") as arrived:
        if file in tested and hashlib.file_digest(arrived, "sha256").hexdigest() != tested[file]:
            wording = "Cannot install {}: {} is not the file that we tested (its SHA-256 differs)."
            raise GamehostError(wording, name, file)
    return Path(path)


def from_web(name: str, address: str, folder: Path) -> Path:
    import pooch

    pooch.get_logger().setLevel("ERROR")
    try:
        with _bar()(total=1, desc=name, unit="B", unit_scale=True) as bar:
            return Path(pooch.retrieve(address, None, Path(address).name, folder, progressbar=bar))
    except OSError as error:
        raise _failure(name, error) from error


def _bar() -> Any:
    from tqdm import tqdm

    return partial(tqdm, file=for_drawing(sys.stderr), leave=False, disable=_QUIET.get() or None)


def _failure(name: str, error: Exception) -> DownloadError:
    cause = getattr(error, "strerror", None) or "the connection failed"
    for each in (error.__cause__, error):
        if (answer := getattr(each, "response", None)) is not None:
            cause = Message("the server answers {}", answer.status_code)
    wording = (
        "Cannot download {}: {}. Try again with a network, or copy the model from another machine "
        "and run 'gamehost models add FOLDER'."
    )
    return DownloadError(wording, name, cause)
