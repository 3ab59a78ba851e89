"""The mixes of letter tiles."""

import yaml

from host.errors import GamehostError
from host.paths import wordlist_dir


def load_tiles(lang: str, mix: str = "box") -> str:
    """The 36 letters of a mix."""
    folder = wordlist_dir(lang)
    mixes: dict[str, str] = {}
    for path in (folder.parent / "tiles.yaml", folder / "tiles.yaml"):
        if path.exists():
            mixes |= yaml.safe_load(path.read_text(encoding="utf-8"))
    if mix not in mixes:
        raise GamehostError(
            f"There is no tile mix {mix!r} in this language. Choose from: {', '.join(mixes)}."
        )
    return mixes[mix].replace(" ", "")
