"""The data files of installed packages, and the emoji names that every language takes from them."""

import gzip
import importlib.util
import json
from collections.abc import Iterator
from pathlib import Path

from host.errors import GamehostError
from host.words.text import fold

TRANSLATED = ("en", "de", "fr", "es", "it")
"""Ruling 10."""


def package_dir(package: str) -> Path:
    """Found without importing the package: only its data files are wanted."""
    spec = importlib.util.find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise GamehostError(
            "The package {}, which holds word data, is missing. Install gamehost again.", package
        )
    return Path(next(iter(spec.submodule_search_locations)))


def read_lines(package: str, name: str) -> Iterator[str]:
    path = package_dir(package) / name
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
            for line in file:
                yield line.rstrip("\n")
    except (OSError, EOFError) as error:
        raise GamehostError("Cannot read the word data in {}. Install gamehost again.", path) from error


def emoji_names(lang: str) -> Iterator[tuple[str, list[str]]]:
    """The CLDR name of each emoji in `lang`, with its one-word names in the other languages."""
    names: dict[str, dict[str, str]] = {}
    for code in TRANSLATED:
        file = "emoji.json" if code == "en" else f"emoji_{code}.json"
        data = json.loads("".join(read_lines("emoji", f"unicode_codes/{file}")))
        names[code] = {sign: name["en"] if code == "en" else name for sign, name in data.items()}
    for sign, name in names.pop(lang).items():
        others = [word for table in names.values() if " " not in (word := fold(table.get(sign, "a b")))]
        if others:
            yield name, others
