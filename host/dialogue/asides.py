"""The host's passing questions. They hold nothing up: whatever else is said simply takes their place."""

from typing import NamedTuple

from host.dialogue.intents import Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.situations import Situation


class Aside(NamedTuple):
    lines: tuple[str, ...]
    intent: Intent
    """What a yes carries out; or `which-clue`, with the guess that waits for the answer."""

    @property
    def confirms(self) -> bool:
        return self.intent.name != IntentName.WHICH_CLUE

    @property
    def question(self) -> str:
        return Situation.MEANT if self.confirms else Situation.CLUE

    @property
    def situation(self) -> set[Situation]:
        return {Situation.MEANT, Situation.CONFIRM} if self.confirms else {Situation.ASK_CLUE}


def aside_for(intent: Intent, lines: Lines) -> Aside | None:
    """None for what is harmless, or has a question of its own."""
    key = f"meant.{intent.entry.replace('.', '-')}"
    if not lines.has(key):
        return None
    # A held clue is asked about by its letter alone, since it may be the term.
    return Aside(tuple(lines(key, name=intent.player or intent.names, letter=intent.letter)), intent)
