"""Arrays that take long to compute, kept on disk."""

import contextlib
import hashlib
from collections.abc import Callable, Iterable

import numpy as np

from host.models.graph import Floats
from host.paths import cache_dir, replacing

_FORMAT = "2"
"""Raise it when the networks come to compute other values."""


def cached_array(folder: str, facts: Iterable[str], compute: Callable[[], Floats]) -> Floats:
    """`facts` are all that the array depends on. It is rounded to 16 bits."""
    digest = hashlib.sha256("\n".join((_FORMAT, *facts)).encode()).hexdigest()[:16]
    file = cache_dir() / folder / f"{digest}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(file), np.float32)
    array = compute().astype(np.float16)
    # On a full disk it is simply computed again next time.
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with replacing(file) as draft:
            np.save(draft, array)
    return array.astype(np.float32)
