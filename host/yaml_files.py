"""The project's YAML files, read by libyaml where it is installed, since PyYAML's own parser is slow."""

from pathlib import Path
from typing import Any

import yaml


def read_yaml(path: Path, *, strings: bool = False) -> Any:
    """With `strings` every scalar stays one, since `no`, `off` and `N` may be words."""
    name = "BaseLoader" if strings else "SafeLoader"
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, f"C{name}", getattr(yaml, name)))
