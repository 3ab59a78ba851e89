"""The command line's messages in the user's language.

They are written in English where they arise, which may be a child process or argparse, and are translated
where they are shown. grammars/<lang>/messages.toml pairs each wording with its translation.
"""

import re
from collections.abc import Callable
from functools import cache

from host.paths import grammar_dir

_SLOT = re.compile(r"\{(\d)(\*?)\}")
_LONGEST = 2_000
_language: Callable[[], str] = lambda: "en"  # noqa: E731


class Message(str):
    """English text that knows its wording, the key of its translation. Values may be messages too."""

    wording: str
    values: tuple[object, ...]

    def __new__(cls, wording: str, *values: object) -> "Message":
        message = super().__new__(cls, wording.format(*values))
        message.wording, message.values = wording, values
        return message

    def __reduce__(self) -> tuple[type["Message"], tuple[object, ...]]:
        return Message, (self.wording, *self.values)


def use_language(find: Callable[[], str]) -> None:
    """`find` is asked only when there is something to say, since it may have to read the settings."""
    global _language
    _language = cache(find)


def translated(message: str) -> str:
    """A message that has no translation stays as it is."""
    if len(message) > _LONGEST:
        return message
    for wording, translation in _catalogue(_language()):
        if found := wording.fullmatch(message):
            return _filled(translation, found.groups())
    return message


def _filled(translation: str, values: tuple[str, ...]) -> str:
    return _SLOT.sub(lambda slot: (translated if slot[2] else str)(values[int(slot[1]) - 1]), translation)


def wordings(lang: str) -> dict[str, str]:
    import tomllib

    file = grammar_dir(lang) / "messages.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


def _pattern(wording: str) -> str:
    return re.escape(wording).replace(r"\{\}", "(.*?)").replace(r"\{\#\}", r"(\d+)")


def _start(wording: str) -> int:
    return len(wording.partition("{")[0])


@cache
def _catalogue(lang: str) -> list[tuple[re.Pattern[str], str]]:
    """The longest fixed start comes first, so that "note: {}" wins over the note; then the longest."""
    pairs = sorted(wordings(lang).items(), key=lambda pair: (_start(pair[0]), len(pair[0])), reverse=True)
    return [
        (re.compile(_pattern(wording), re.DOTALL | re.IGNORECASE), translation)
        for wording, translation in pairs
    ]
