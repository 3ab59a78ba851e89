"""Downloading one file. It goes on where it was broken off, and is checked if we know its SHA-256."""

import hashlib
import sys
import tomllib
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from host.errors import GamehostError
from host.messages import translated
from host.printable import for_drawing

QUIET = ContextVar("quiet", default=False)
_CONNECTING_LIMIT, _READING_LIMIT = 10, 30
_PARTIAL, _BAD_RANGE = 206, 416


class DownloadError(GamehostError):
    """What has arrived so far is worth keeping."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(
            f"Cannot download {name}: {cause}. Try again with a network, or copy the model from another "
            "machine and run 'gamehost models add FOLDER'."
        )


class _RefusedError(DownloadError):
    pass


def tested_files(repository: str) -> dict[str, str]:
    """The SHA-256 of each file that we have tested, and under `revision` the commit that has them."""
    listed = tomllib.loads(Path(__file__).with_name("tested.toml").read_text(encoding="utf-8"))
    return dict(listed.get(repository, {}))


def from_hub(name: str, repository: str, file: str, folder: Path) -> Path:
    from huggingface_hub import constants, hf_hub_url

    if constants.HF_HUB_OFFLINE:
        raise DownloadError(name, "HF_HUB_OFFLINE is set")
    tested, target = tested_files(repository), folder / Path(file).name

    def fetch(revision: str) -> None:
        address = hf_hub_url(repository, file, revision=revision)
        download(name, address, target, tested.get(file), constants.HF_HUB_DOWNLOAD_TIMEOUT)

    try:
        fetch(tested["revision"] if file in tested else "main")
    except _RefusedError:
        if file not in tested:
            raise
        # A mirror may have the main branch only.
        fetch("main")
    return target


def download(name: str, address: str, target: Path, sha256: str | None = None, patience: float = 0) -> None:
    import requests

    part = target.with_name(f"{target.name}.part")
    if not QUIET.get() and not any(target.parent.iterdir()):
        print(translated(f"Downloading {name}. This happens once."), file=sys.stderr)
    while not target.exists():
        before = _size(part)
        try:
            _receive(name, address, part, max(patience, _READING_LIMIT), checked=bool(sha256))
        except requests.RequestException as error:
            if _size(part) > before:
                continue
            raise DownloadError(name, f"the connection to {address} failed") from error
        if sha256 is None or _sha256(part) == sha256:
            part.rename(target)
            return
        part.unlink()
        # If an earlier attempt left the damage, one from the start mends it.
        if not before:
            raise DownloadError(name, f"{target.name} is not the file that we tested (its SHA-256 differs)")


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _receive(name: str, address: str, part: Path, patience: float, checked: bool) -> None:
    import requests

    # With neither a checksum nor the server's mark of the version, the halves of two files could be joined.
    mark_file = part.with_suffix(".version")
    mark = mark_file.read_text(encoding="latin-1") if mark_file.exists() else ""
    start = _size(part) if checked or mark else 0
    headers = {"Accept-Encoding": "identity"}
    if start:
        headers |= {"Range": f"bytes={start}-"} | ({} if checked else {"If-Range": mark})
    with requests.get(address, headers=headers, stream=True, timeout=(_CONNECTING_LIMIT, patience)) as answer:
        if start and answer.status_code == _BAD_RANGE:
            if answer.headers.get("Content-Range") != f"bytes */{start}":
                part.unlink()
                _receive(name, address, part, patience, checked)
            return
        if not answer.ok:
            raise _RefusedError(name, f"{address} answers {answer.status_code} {answer.reason}")
        if answer.status_code != _PARTIAL:
            start, mark = 0, answer.headers.get("ETag") or answer.headers.get("Last-Modified", "")
        length = int(answer.headers.get("Content-Length", 0))
        with part.open("ab" if start else "wb") as file, _progress() as progress:
            mark_file.write_text(mark, encoding="latin-1")
            task = progress.add_task(name, total=start + length if length else None, completed=start)
            for chunk in answer.iter_content(1 << 16):
                file.write(chunk)
                progress.advance(task, len(chunk))


def _progress() -> Any:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    console = Console(file=for_drawing(sys.stderr))
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    return Progress(*columns, console=console, transient=True, disable=QUIET.get() or not console.is_terminal)
