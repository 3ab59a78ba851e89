"""Whisper's weights in 8 bits, under the names that they are published with."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from host.errors import GamehostError
from host.models.graph import Floats, Linear, quantise
from host.paths import grammar_dir

_FILE = "weights.safetensors"


def _tensor(file: Path, name: str) -> NDArray[Any]:
    # Opened for each tensor, so that the whole file is never in memory.
    with safe_open(file, "np") as tensors:
        return np.asarray(tensors.get_tensor(name))


def _names(file: Path) -> list[str]:
    with safe_open(file, "np") as tensors:
        return list(tensors.keys())


def convert(source: Path, target: Path) -> None:
    """Read the files of an `openai/whisper-*` repository in `source`; write the model into `target`."""
    published = source / "model.safetensors"
    tensors: dict[str, NDArray[Any]] = {}
    try:
        suppressed = json.loads((source / "generation_config.json").read_bytes())["suppress_tokens"]
        for full_name in (name for name in _names(published) if name.startswith("model.")):
            name, values = full_name.removeprefix("model."), _tensor(published, full_name).astype(np.float32)
            if values.ndim > 1 and "positions" not in name:
                rows, tensors[f"{name}_scale"], _ = quantise(values.reshape(len(values), -1))
                tensors[name] = rows.reshape(values.shape)
            else:
                tensors[name] = values
    except (SafetensorError, KeyError, ValueError) as error:
        wording = "Cannot convert {}: its files are damaged ({})."
        raise GamehostError(wording, target.name, error) from error
    (target / "config.json").write_text(json.dumps({"suppress_ids": suppressed}), encoding="utf-8")
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    try:
        save_file(tensors, target / _FILE)
    except SafetensorError as error:
        raise OSError(error) from error
    # The library leaves it readable by its owner alone.
    shutil.copymode(target / "config.json", target / _FILE)


def changes_file(lang: str, model: str) -> Path:
    """What the encoder has learned of rooms and children. Only a default model has one."""
    return grammar_dir(lang) / f"encoder-{model}.npz"


class Weights:
    def __init__(self, folder: Path, changes: Path | None = None) -> None:
        """`changes` holds what training added to some of them, each as two factors."""
        self._file = folder / _FILE
        self._changes: Mapping[str, NDArray[np.float16]] = np.load(changes) if changes else {}
        self._names, facts = set(_names(self._file)), self._file.stat()
        self.stamp = self._file.resolve(), facts.st_size, facts.st_mtime_ns
        """Another model has another."""

    def layers(self, half: str) -> list[str]:
        count = sum(name.startswith(half) and name.endswith("fc1.weight") for name in self._names)
        return [f"{half}.layers.{index}" for index in range(count)]

    def floats(self, name: str) -> Floats:
        values = _tensor(self._file, name).astype(np.float32)
        if f"{name}_scale" in self._names:
            values /= self.floats(f"{name}_scale").reshape(-1, *[1] * (values.ndim - 1))
        if f"{name}.up" in self._changes:
            up, down = (self._changes[f"{name}.{part}"].astype(np.float32) for part in ("up", "down"))
            values += (up @ down).reshape(values.shape)
        return values

    def linear(self, name: str) -> Linear:
        bias = self.floats(f"{name}.bias") if f"{name}.bias" in self._names else None
        if f"{name}.weight.up" in self._changes:
            return quantise(self.floats(f"{name}.weight"), bias)
        return Linear(_tensor(self._file, f"{name}.weight"), self.floats(f"{name}.weight_scale"), bias)
