"""The host's passing questions. They hold nothing up: whatever else is said simply takes their place."""

from enum import StrEnum
from typing import NamedTuple

from host.dialogue.intents import Intent
from host.dialogue.situations import Situation


class Asks(StrEnum):
    """As the view names the question."""

    MEANT = "meant"
    """Whether to carry the intent out."""
    CLUE = "clue"
    """For the clue that the intent follows."""
    WHO = "who"
    """Which player the intent's name stands for, or who has shouted."""


_SITUATIONS = {
    Asks.MEANT: {Situation.MEANT, Situation.CONFIRM},
    Asks.CLUE: {Situation.ASK_CLUE},
    Asks.WHO: {Situation.WHO},
}


class Aside(NamedTuple):
    asks: Asks
    lines: tuple[str, ...]
    intent: Intent | None = None
    assumed: bool = False
    """Unless somebody objects, the intent is carried out."""

    @property
    def confirms(self) -> bool:
        return self.asks == Asks.MEANT

    @property
    def unbidden(self) -> bool:
        """It is about something that the host has only overheard."""
        return self.asks != Asks.WHO and not (self.intent and self.intent.woken)

    @property
    def situation(self) -> set[Situation]:
        return _SITUATIONS[self.asks] | ({Situation.CONFIRM} if self.assumed else set())
