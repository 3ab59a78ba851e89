"""Where the language data, the user's files and the downloads are, and how a file is replaced."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from io import BufferedWriter
from pathlib import Path

import platformdirs

from host.errors import GamehostError

_PACKAGE = Path(__file__).parent
# A wheel carries both folders inside the package; a checkout has them beside it.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data" / "grammars").is_dir() else _PACKAGE.parent


def languages() -> list[str]:
    """The codes of the languages that can be played."""
    return sorted(folder.name for folder in (_DATA / "grammars").iterdir() if folder.is_dir())


@cache
def dialects() -> list[str]:
    """Such as en-GB. A language's first is its usual one."""
    return sorted(file.stem for file in (_DATA / "wordlists").glob("*/??-??.yaml"))


def dialect_of(lang: str) -> str:
    """The dialect that `lang` names, in either case and also as en_GB; "" for a plain language."""
    return next((name for name in dialects() if name.lower() == lang.lower().replace("_", "-")), "")


def check_language(lang: str) -> str:
    """The plain language: en for en-GB."""
    plain = dialect_of(lang).partition("-")[0] or lang
    if plain not in languages():
        choices = ", ".join(sorted((*languages(), *dialects())))
        raise GamehostError("There is no language {}. Choose from: {}.", repr(lang), choices)
    return plain


def grammar_dir(lang: str) -> Path:
    return _DATA / "grammars" / check_language(lang)


def wordlist_dir(lang: str) -> Path:
    return _DATA / "wordlists" / check_language(lang)


def shared_wordlist(name: str) -> Path:
    """Word data that serves every language."""
    return _DATA / "wordlists" / name


def home_dir() -> Path:
    """Saved games, settings and history."""
    return Path(os.environ.get("GAMEHOST_HOME") or platformdirs.user_data_dir("gamehost", appauthor=False))


def cache_dir() -> Path:
    """Whatever can be fetched or compiled again: models, word data, rendered lines."""
    return Path(os.environ.get("GAMEHOST_CACHE") or platformdirs.user_cache_dir("gamehost", appauthor=False))


@contextmanager
def replacing(path: Path, opener: Callable[[str, int], int] | None = None) -> Iterator[BufferedWriter]:
    """A file that takes the place of `path` whole or not at all. Raises OSError."""
    draft = path.with_name(f".gamehost-{os.urandom(4).hex()}.tmp")
    try:
        with open(draft, "xb", opener=opener) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
