"""Downloading one file, which is checked if we know its SHA-256."""

import hashlib
import sys
import tomllib
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any

from host.errors import GamehostError, Message
from host.printable import for_drawing

QUIET = ContextVar("quiet", default=False)


class DownloadError(GamehostError):
    """The files that have arrived are worth keeping."""


def tested_files(repository: str) -> dict[str, str]:
    """The SHA-256 of each file that we have tested, and under `revision` the commit that has them."""
    listed = tomllib.loads(Path(__file__).with_name("tested.toml").read_text(encoding="utf-8"))
    return dict(listed.get(repository, {}))


def from_hub(name: str, repository: str, file: str, folder: Path) -> Path:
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

    return partial(tqdm, file=for_drawing(sys.stderr), leave=False, disable=QUIET.get() or None)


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
