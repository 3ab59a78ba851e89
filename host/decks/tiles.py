"""The mixes of letter tiles."""

import yaml

from host.errors import GamehostError
from host.paths import shared_wordlist, wordlist_dir


def load_tiles(lang: str, mix: str = "box") -> str:
    """The 36 letters of a mix."""
    mixes: dict[str, str] = {}
    for path in (shared_wordlist("tiles.yaml"), wordlist_dir(lang) / "tiles.yaml"):
        if path.exists():
            mixes |= yaml.safe_load(path.read_text(encoding="utf-8"))
    if mix not in mixes:
        raise GamehostError(
            f"There is no tile mix {mix!r} in this language. Choose from: {', '.join(mixes)}."
        )
    return mixes[mix].replace(" ", "")
