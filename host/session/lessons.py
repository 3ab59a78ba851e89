"""Telling the table what is due: in plain words at first, and by its phrase when the host cannot follow."""

from collections.abc import Collection

from msgspec.structs import replace

from host.dialogue import prompts
from host.dialogue.lines import Lines
from host.dialogue.types import Reply
from host.games.game import Game

_FAILURES_BEFORE_A_PHRASE = 2


class Lessons:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._taught: set[str] = set()
        self.failures = 0
        """How often the host has not followed, since it last offered a phrase."""

    def add(self, reply: Reply, game: Game, seated: Collection[str], *, teaching: bool, reads: bool) -> Reply:
        """The reply with the lesson that is due. A host that `reads` no free talk teaches the phrases."""
        plain = prompts.lesson(game, seated)
        phrase = plain.replace("teach.", "offer.")
        failed = self.failures >= _FAILURES_BEFORE_A_PHRASE and self._lines.has(phrase)
        key = phrase if failed or (not reads and self._lines.has(phrase)) else plain
        if not (failed or (teaching and plain not in self._taught and self._lines.has(key))):
            return reply
        self._taught.add(plain)
        self.failures *= not failed
        lesson = tuple(self._lines(key, name=game.turn))
        return replace(reply, lines=(*reply.lines, *lesson), lesson=lesson)
