"""The installed models, of every kind."""

import shutil
import tempfile
from pathlib import Path

from host.embeddings.files import EMBEDDINGS
from host.engines.piper import PIPER
from host.engines.registry import ENGINES
from host.errors import GamehostError
from host.models.downloads import UNFINISHED, ModelKind, installing, models_dir, reserved, unpack
from host.models.libraries import require


def _kinds() -> list[ModelKind]:
    return [*ENGINES, PIPER, EMBEDDINGS]


def kind_of(folder: Path) -> str | None:
    """What a folder holds, if it is a model that is ready to load."""
    return next((kind.name for kind in _kinds() if kind.holds(folder)), None)


def installed() -> list[Path]:
    return sorted(f for f in models_dir().glob("*") if not f.name.startswith(".") and kind_of(f))


def add(source: Path) -> list[Path]:
    """Install a model's folder or zip, or each model in a folder of them, without the network."""
    source = source.resolve()
    if not source.exists():
        raise GamehostError("There is no file or folder {}.", source)
    found = [source] if _can_add(source) else [f for f in sorted(source.glob("[!.]*")) if _can_add(f)]
    if not found:
        raise GamehostError("{} holds no speech model and no voice.", source)
    added = []
    for each in found:
        name = each.stem if each.is_file() else each.name
        converter = None if kind_of(each) else next((k for k in _kinds() if k.can_convert(each)), None)
        require(*converter.libraries if converter else ())
        with reserved(name), installing(name, kind_of) as (_, staged):
            if each.is_file():
                unpack(each, staged, kind_of)
            elif converter:
                converter.convert(each, staged)
            else:
                shutil.copytree(each, staged, dirs_exist_ok=True)
        added.append(models_dir() / name)
    return added


def remove(name: str) -> None:
    # Also one that is damaged, or in the format of an earlier version.
    names = sorted(folder.name for folder in models_dir().glob("[!.]*/"))
    if name not in names:
        raise GamehostError(
            "No model {} is installed. Installed: {}.", repr(name), ", ".join(names) or "none"
        )
    try:
        # Moved first, so that an interrupted removal leaves no half of a model under its name.
        with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=models_dir()) as scratch:
            (models_dir() / name).rename(Path(scratch) / name)
    except OSError as error:
        raise GamehostError("Cannot remove {}: {}.", name, error.strerror) from error


def _can_add(path: Path) -> bool:
    if path.is_file():
        return path.suffix.lower() == ".zip"
    return bool(kind_of(path)) or any(kind.can_convert(path) for kind in _kinds())
