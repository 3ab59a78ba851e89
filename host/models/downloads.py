"""Getting model files. Each model appears whole or not at all, and needs no network after that."""

import logging
import shutil
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from host.errors import GamehostError
from host.paths import cache_dir

UNFINISHED = ".unfinished-"
_ABANDONED_AFTER = 24 * 3600


def models_dir() -> Path:
    return cache_dir() / "models"


@contextmanager
def installing(name: str, is_ready: Callable[[Path], object]) -> Iterator[tuple[Path, Path]]:
    """A scratch folder, and an empty folder that becomes the model in one step if all goes well."""
    target = models_dir() / name
    try:
        models_dir().mkdir(parents=True, exist_ok=True)
        for stale in models_dir().glob(f"{UNFINISHED}*"):
            if time.time() - stale.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(stale, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=models_dir()) as temporary:
            scratch, staged = Path(temporary) / "scratch", Path(temporary) / "staged" / name
            scratch.mkdir()
            staged.mkdir(parents=True)
            yield scratch, staged
            if not is_ready(staged):
                raise GamehostError(f"Cannot install {name}: it holds no complete model.")
            if target.exists() and not is_ready(target):
                target.rename(Path(temporary) / "damaged")
            try:
                staged.rename(target)
            except OSError:
                # Another host may have installed the same model meanwhile.
                if not is_ready(target):
                    raise
    except OSError as error:
        raise GamehostError(f"Cannot install {name} in {models_dir()}: {error.strerror or error}.") from error


def _cannot_download(name: str, cause: str) -> GamehostError:
    return GamehostError(
        f"Cannot download {name}: {cause}. Try again with a network, or copy the model from another "
        "machine and run 'gamehost models add FOLDER'."
    )


def from_hub(name: str, repository: str, file: str, folder: Path) -> Path:
    from huggingface_hub import hf_hub_download

    # The hub's client logs each retry, and advice that does not concern a player.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    if not any(folder.iterdir()):
        print(f"Downloading {name}. This happens once.", file=sys.stderr)
    try:
        return Path(hf_hub_download(repository, file, local_dir=folder))
    except Exception as error:  # Its errors share no base class, and differ between its versions.
        if isinstance(error, OSError) and error.filename:
            raise
        raise _cannot_download(name, "Hugging Face cannot be reached or does not have it") from error


def download(name: str, address: str, target: Path) -> None:
    import requests
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    columns = (f"Downloading {name}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    try:
        with requests.get(address, stream=True, timeout=(10, 30)) as response:
            if not response.ok:
                raise _cannot_download(name, f"{address} answers {response.status_code} {response.reason}")
            size = int(response.headers.get("Content-Length", 0)) or None
            with target.open("wb") as file, Progress(*columns, console=Console(stderr=True)) as progress:
                task = progress.add_task(name, total=size)
                for chunk in response.iter_content(1 << 16):
                    file.write(chunk)
                    progress.advance(task, len(chunk))
    except requests.RequestException as error:
        raise _cannot_download(name, f"the connection to {address} failed") from error


def unpack(archive: Path, scratch: Path, staged: Path, is_ready: Callable[[Path], object]) -> None:
    unpacked = scratch / "unpacked"
    try:
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(unpacked)
    except (zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError) as error:
        raise GamehostError(f"Cannot install {staged.name}: {archive.name} is damaged or no zip.") from error
    for folder in (unpacked, *unpacked.glob("*")):
        if is_ready(folder):
            staged.rmdir()
            folder.rename(staged)
            return
