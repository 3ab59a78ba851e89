"""The host's lines in one language."""

import re
from functools import cache
from typing import Any

from host.dialogue.vocabulary import read_grammar_file, vocabulary
from host.games.refusal import RefusedError

_SENTENCE_START = re.compile(r"(^|[.!?] )(\w+)")


def capitalised(text: str) -> str:
    """A first word that has capitals of its own, such as eBay, is left as it is."""
    return text[:1].upper() + text[1:] if re.split(r"\W", text)[0].islower() else text


@cache
def _load(lang: str) -> dict[str, Any]:
    lines: dict[str, Any] = read_grammar_file(lang, "lines.yaml")
    return lines | {"numbers": lines["numbers"].split()}


class Lines:
    def __init__(self, lang: str, wake_word: str | None = None) -> None:
        self.lang = lang
        self.wake_word = wake_word or vocabulary(lang).wake_word
        self._lines = _load(lang)

    def __call__(self, key: str, /, **values: object) -> list[str]:
        """The lines to speak for a key such as `told.miss`."""
        filled = self.fill(key, **values)
        return [_SENTENCE_START.sub(lambda start: start[1] + capitalised(start[2]), line) for line in filled]

    def fill(self, key: str, /, **values: object) -> list[str]:
        group, name = key.split(".")
        lines = self._lines[group][name]
        if isinstance(lines, dict):
            lines = lines["one" if values["n"] == 1 else "other"]
        spoken = {slot: self._speak(value) for slot, value in values.items()}
        wake = self.wake_word[0].upper() + self.wake_word[1:]
        return [line.format(wake=wake, **spoken) for line in ([lines] if isinstance(lines, str) else lines)]

    def in_turn(self, key: str, turn: int) -> str:
        """One of a key's wordings, each in its turn."""
        wordings = self.fill(key)
        return wordings[turn % len(wordings)]

    def has(self, key: str) -> bool:
        group, name = key.split(".")
        return name in self._lines[group]

    def name(self, game_or_variant: str) -> str:
        return self.fill(f"name.{game_or_variant}")[0]

    def refusal(self, refused: RefusedError) -> list[str]:
        details = refused.details
        if "game" in details:
            details = details | {"game": self.name(str(details["game"]))}
        return self(f"refused.{refused.reason}", **details)

    def _speak(self, value: object) -> str:
        if isinstance(value, int) and 0 <= value < len(self._lines["numbers"]):
            return str(self._lines["numbers"][value])
        if isinstance(value, tuple) and len(value) > 1:
            return f"{', '.join(value[:-1])} {self._lines['and']} {value[-1]}"
        return "".join(value) if isinstance(value, tuple) else str(value)
