"""Files that hold secrets, tokens or names are for their user alone. On Windows the folder's rights apply."""

import contextlib
import os
from pathlib import Path


def make_folder(folder: Path) -> None:
    """For a folder that is ours alone. It also shuts away what an earlier release left in it."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    _restrict(folder)


def opener(path: str, flags: int) -> int:
    descriptor = os.open(path, flags, 0o600)
    _restrict(Path(path))
    return descriptor


def _restrict(path: Path) -> None:
    # A memory stick has no such rights.
    with contextlib.suppress(PermissionError):
        path.chmod(path.stat().st_mode & 0o700)
