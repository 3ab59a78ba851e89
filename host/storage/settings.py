"""What is remembered from one evening to the next: settings.json."""

import contextlib
import json
import locale
import os
import re
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from host.errors import GamehostError
from host.paths import check_language, dialect_of, dialects, home_dir, languages, replacing
from host.storage import private

FORMAT = 1


class Settings(Struct, frozen=True):
    lang: str | None = None
    wake_words: dict[str, Annotated[str, Meta(pattern=r"\w")]] = {}
    """By language."""
    level: Literal["teaching", "normal", "tones"] = "teaching"
    volume: Annotated[float, Meta(ge=0.1, le=1)] = 0.8
    sensitivity: Annotated[float, Meta(ge=0, le=1)] | None = None
    microphone: str | None = None
    loudspeaker: str | None = None
    players: tuple[str, ...] = ()


def _path() -> Path:
    return home_dir() / "settings.json"


def _read() -> dict[str, Any]:
    try:
        stored = json.loads(_path().read_bytes())
        msgspec.convert(stored, Settings)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, RecursionError, msgspec.ValidationError) as error:
        raise GamehostError("{} cannot be read ({}). It was left as it is.", _path(), error) from None
    return dict(stored)


def load_settings() -> Settings:
    """The defaults, with a warning, if the file is unreadable: that must not stop a game."""
    try:
        return msgspec.convert(_read(), Settings)
    except GamehostError as error:
        print(f"gamehost: {error} Using the default settings.", file=sys.stderr)
        return Settings()


def remember(**changes: object) -> None:
    """Unknown keys are kept, and so is a file that cannot be read. Raises OSError."""
    with contextlib.suppress(GamehostError):
        stored = _read()
        updated = {"format": FORMAT} | stored | json.loads(json.dumps(changes))
        if updated != stored:
            home_dir().mkdir(parents=True, exist_ok=True)
            with replacing(_path(), private.opener) as file:
                file.write(json.dumps(updated, indent=2, ensure_ascii=False).encode())


def _system_locales() -> list[str]:
    named = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    wanted = next(filter(None, named), "").split(":")
    if sys.platform == "win32":
        import ctypes

        wanted.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return wanted


def default_language(settings: Settings | None = None) -> str:
    """The one last asked for, else the system's, else English. It is plain: en, not en-GB."""
    wanted = [(settings or load_settings()).lang or "", *_system_locales()]
    codes = (re.split("[-_.]", locale.normalize(name))[0] for name in wanted)
    return next((code for code in codes if code in languages()), "en")


def game_locale(asked: str | None, settings: Settings | None = None) -> str:
    """A game's language, with the dialect asked for now or last time, else the system's, else the usual."""
    settings = settings or load_settings()
    lang = check_language(asked or default_language(settings))
    wanted = (
        dialect_of(name.partition(".")[0]) for name in (asked or settings.lang or "", *_system_locales())
    )
    return next((name for name in (*wanted, *dialects()) if name.startswith(f"{lang}-")), lang)
