"""The pages' files, held in memory: a request can name nothing else on the disk."""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

# Not from `mimetypes`: on Windows it follows the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class File(NamedTuple):
    body: bytes
    type: str


def load_files() -> dict[str, File]:
    folder = Path(__file__).parent / "static"
    found = {
        path.relative_to(folder).as_posix(): File(path.read_bytes(), _TYPES[path.suffix])
        for path in folder.rglob("*")
        if path.suffix in _TYPES
    }
    font = files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"
    return found | {"display.ttf": File(font.read_bytes(), "font/ttf")}
