"""Reading a converted model: CTranslate2's `model.bin`, in version 6 of its format."""

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from host.models.graph import Floats, Linear, quantise

_VERSION = 6
_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2")


class Weights:
    """Each tensor is read when it is asked for, so that the whole file is never in memory."""

    def __init__(self, path: Path) -> None:
        self._path, facts = path, path.stat()
        self.stamp = path.resolve(), facts.st_size, facts.st_mtime_ns
        """Another model has another."""
        self._places: dict[str, tuple[int, str, list[int]]] = {}
        with path.open("rb") as file:
            if (version := _number(file, "I")) != _VERSION:
                raise ValueError(f"its format is {version}, not {_VERSION}")
            _name(file), _number(file, "I")
            for _ in range(_number(file, "I")):
                name = _name(file)
                shape = [_number(file, "I") for _ in range(_number(file, "B"))]
                kind, size = _number(file, "B"), _number(file, "I")
                self._places[name] = file.tell(), _TYPES[kind], shape
                file.seek(size, 1)
            # Equal tensors are stored once.
            for _ in range(_number(file, "I")):
                alias = _name(file)
                self._places[alias] = self._places[_name(file)]

    def layers(self, half: str) -> list[str]:
        count = sum(name.startswith(half) and name.endswith("ffn/linear_0/weight") for name in self._places)
        return [f"{half}/layer_{index}" for index in range(count)]

    def floats(self, name: str) -> Floats:
        values = self._stored(name).astype(np.float32)
        if f"{name}_scale" in self._places:
            values /= self.floats(f"{name}_scale").reshape(-1, *[1] * (values.ndim - 1))
        return values

    def linear(self, name: str, parts: int = 1) -> list[Linear]:
        """The layers that are fused under this name."""
        stored = self._stored(f"{name}/weight")
        if stored.dtype == np.int8:
            weight, scale = stored, self.floats(f"{name}/weight_scale")
        else:
            weight, scale, _ = quantise(self.floats(f"{name}/weight"))
        if f"{name}/bias" not in self._places:
            return [Linear(weight, scale)]
        pieces = (np.split(each, parts) for each in (weight, scale, self.floats(f"{name}/bias")))
        return [Linear(*each) for each in zip(*pieces, strict=True)]

    def _stored(self, name: str) -> NDArray[Any]:
        offset, kind, shape = self._places[name]
        return np.fromfile(self._path, kind, int(np.prod(shape)), offset=offset).reshape(shape)


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(f"<{code}")))[0])


def _name(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
