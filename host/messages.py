"""The command line's messages in the user's language.

They are written in English where they arise, which may be a child process, and are translated where they
are shown. As in gettext, the English wording is the key, in grammars/<lang>/messages.toml.
"""

import re
import sys
from collections.abc import Callable
from functools import cache

from host.errors import Message, text_of
from host.paths import grammar_dir

_SLOT = re.compile(r"\{(\d)(\*?)\}")
_language: Callable[[], str] = lambda: "en"  # noqa: E731


def use_language(find: Callable[[], str]) -> None:
    """`find` is asked only when there is something to say, since it may have to read the settings."""
    global _language
    _language = cache(find)


def translated(said: object, *filling: object) -> str:
    """A text, a `Message`, an error, or a wording and its values. What has no translation stays as it is."""
    text = Message(str(said), *filling) if filling else text_of(said)
    wording, values = (text.wording, text.values) if isinstance(text, Message) else (text, ())
    if (translation := translations(_language()).get(wording.lower())) is None:
        return text
    if not values:
        return text if _SLOT.search(translation) else translation
    return _SLOT.sub(lambda slot: (translated if slot[2] else str)(values[int(slot[1]) - 1]), translation)


def warn(said: object, *filling: object) -> None:
    print(translated(said, *filling), file=sys.stderr)


@cache
def translations(lang: str) -> dict[str, str]:
    import tomllib

    file = grammar_dir(lang) / "messages.toml"
    listed = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return {wording.lower(): translation for wording, translation in listed.items()}
