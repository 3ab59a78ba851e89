"""Model files. Each is downloaded once, appears whole or not at all, and needs no network after that."""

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
from typing import Literal

from host.errors import GamehostError
from host.paths import cache_dir

Kind = Literal["whisper", "vosk", "piper"]

WHISPER_MODELS = ("whisper-tiny", "whisper-base", "whisper-small")
VOSK_ADDRESS = "https://alphacephei.com/vosk/models"

_WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_UNFINISHED = ".unfinished-"
_ABANDONED_AFTER = 24 * 3600


def models_dir() -> Path:
    return cache_dir() / "models"


def kind_of(folder: Path) -> Kind | None:
    """What a folder holds, if it is a model that is ready to load."""
    if all((folder / name).is_file() for name in ("model.bin", "config.json", "tokenizer.json")):
        return "whisper"
    if (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file():
        return "vosk"
    if (folder / f"{folder.name}.onnx").is_file() and (folder / f"{folder.name}.onnx.json").is_file():
        return "piper"
    return None


def installed() -> list[Path]:
    return sorted(f for f in models_dir().glob("*") if not f.name.startswith(".") and kind_of(f))


def whisper_model(name: str, convert: Callable[[Path, Path], None]) -> Path:
    """The folder of one of `WHISPER_MODELS`. `convert(source, target)` turns the download into it."""
    folder = models_dir() / name
    if not kind_of(folder):
        with _installing(name) as (scratch, staged):
            for file in _WHISPER_FILES:
                _from_hub(name, f"openai/{name}", file, scratch)
            convert(scratch, staged)
    return folder


def piper_voice(name: str) -> Path:
    """The .onnx file of a voice such as `en_US-john-medium`. Its settings lie beside it."""
    parts = name.split("-")
    if len(parts) != 3 or not all(part.replace("_", "").isalnum() for part in parts):
        raise GamehostError(f"{name!r} is not the name of a Piper voice. One is en_US-john-medium.")
    folder = models_dir() / name
    if not kind_of(folder):
        place = "/".join([parts[0].split("_")[0], *parts])
        with _installing(name) as (scratch, staged):
            for file in (f"{name}.onnx.json", f"{name}.onnx"):
                _from_hub(name, "rhasspy/piper-voices", f"{place}/{file}", scratch).rename(staged / file)
    return folder / f"{name}.onnx"


def vosk_model(name: str) -> Path:
    """The folder of a model such as `vosk-model-small-en-us-0.15`, from its makers."""
    if Path(name).name != name:
        raise GamehostError(f"There is no model or folder {name!r}.")
    folder = models_dir() / name
    if not kind_of(folder):
        with _installing(name) as (scratch, staged):
            archive = scratch / f"{name}.zip"
            _download(name, f"{VOSK_ADDRESS}/{name}.zip", archive)
            _unpack(archive, scratch, staged)
    return folder


def add(source: Path, convert: Callable[[Path, Path], None]) -> list[Path]:
    """Install a model's folder or zip, or each model in a folder of them, without the network."""
    source = source.resolve()
    if not source.exists():
        raise GamehostError(f"There is no file or folder {source}.")
    found = [source] if _can_add(source) else [f for f in sorted(source.glob("[!.]*")) if _can_add(f)]
    if not found:
        raise GamehostError(f"{source} holds no Whisper model, Vosk model or Piper voice.")
    added = []
    for each in found:
        name = each.stem if each.is_file() else each.name
        with _installing(name) as (scratch, staged):
            if each.is_file():
                _unpack(each, scratch, staged)
            elif kind_of(each):
                shutil.copytree(each, staged, dirs_exist_ok=True)
            else:
                convert(each, staged)
        added.append(models_dir() / name)
    return added


def remove(name: str) -> None:
    names = [folder.name for folder in installed()]
    if name not in names:
        raise GamehostError(f"No model {name!r} is installed. Installed: {', '.join(names) or 'none'}.")
    try:
        # Moved first, so that an interrupted removal leaves no half of a model under its name.
        with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=models_dir()) as scratch:
            (models_dir() / name).rename(Path(scratch) / name)
    except OSError as error:
        raise GamehostError(f"Cannot remove {name}: {error.strerror}.") from error


def _can_add(path: Path) -> bool:
    if path.is_file():
        return path.suffix.lower() == ".zip"
    return bool(kind_of(path)) or all((path / file).is_file() for file in _WHISPER_FILES)


@contextmanager
def _installing(name: str) -> Iterator[tuple[Path, Path]]:
    """A scratch folder, and an empty folder that becomes the model in one step if all goes well."""
    target = models_dir() / name
    try:
        models_dir().mkdir(parents=True, exist_ok=True)
        for stale in models_dir().glob(f"{_UNFINISHED}*"):
            if time.time() - stale.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(stale, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=models_dir()) as temporary:
            scratch, staged = Path(temporary) / "scratch", Path(temporary) / "staged" / name
            scratch.mkdir()
            staged.mkdir(parents=True)
            yield scratch, staged
            if not kind_of(staged):
                raise GamehostError(f"Cannot install {name}: it holds no complete model.")
            if target.exists() and not kind_of(target):
                target.rename(Path(temporary) / "damaged")
            try:
                staged.rename(target)
            except OSError:
                # Another host may have installed the same model meanwhile.
                if not kind_of(target):
                    raise
    except OSError as error:
        raise GamehostError(f"Cannot install {name} in {models_dir()}: {error.strerror or error}.") from error


def _cannot_download(name: str, cause: str) -> GamehostError:
    return GamehostError(
        f"Cannot download {name}: {cause}. Try again with a network, or copy the model from another "
        "machine and run 'gamehost models add FOLDER'."
    )


def _from_hub(name: str, repository: str, file: str, folder: Path) -> Path:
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


def _download(name: str, address: str, target: Path) -> None:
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


def _unpack(archive: Path, scratch: Path, staged: Path) -> None:
    unpacked = scratch / "unpacked"
    try:
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(unpacked)
    except (zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError) as error:
        raise GamehostError(f"Cannot install {staged.name}: {archive.name} is damaged or no zip.") from error
    for folder in (unpacked, *unpacked.glob("*")):
        if kind_of(folder):
            staged.rmdir()
            folder.rename(staged)
            return
