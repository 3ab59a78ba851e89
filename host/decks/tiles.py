"""The mixes of letter tiles."""

from host.errors import GamehostError
from host.paths import shared_wordlist, wordlist_dir
from host.yaml_files import read_yaml


def load_tiles(lang: str, mix: str = "box") -> str:
    """The 36 letters of a mix."""
    mixes: dict[str, str] = {}
    for path in (shared_wordlist("tiles.yaml"), wordlist_dir(lang) / "tiles.yaml"):
        if path.exists():
            mixes |= read_yaml(path)
    if mix not in mixes:
        raise GamehostError(
            "There is no tile mix {} in this language. Choose from: {}.", repr(mix), ", ".join(mixes)
        )
    return mixes[mix].replace(" ", "")
