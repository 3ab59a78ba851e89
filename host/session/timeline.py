"""A game with its past: undo, redo, and the entries that a saved game is made of."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from msgspec import Struct

from host.dialogue.types import Question
from host.games import events as ev
from host.games import game as rules

UNDO_DEPTH = 500
"""More steps than a game with an end takes. It keeps memory flat in free play."""
BEFORE_THE_TERM = ("look", "choose", "enter")


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One change, all or nothing: go back some steps, then take a new one. Saved games hold these."""

    events: tuple[ev.Event, ...] = ()
    back: int = 0
    redo: bool = False
    question: Question | None = None
    """What is open afterwards."""
    by_host: bool = False
    """A computer's move, or help. Undo and corrections pass over it, to what a person did."""
    laptop_only: bool = False
    """No phone is sent the card that it draws."""


@dataclass(eq=False)
class Secret:
    """One drawn card, and who knows it. The steps of its round share it, so no undo takes that back."""

    drawn_at: int
    opened_at: int | None = None
    """The change at which it was first looked at."""
    told: bool = False
    laptop_only: bool = False


class Step(Struct, frozen=True):
    before: rules.Game
    secret: Secret
    """That of `before`."""
    events: tuple[ev.Event, ...]
    told: bool
    """The term of `before` has been told since."""
    by_host: bool = False

    def has(self, *kinds: type) -> bool:
        return any(isinstance(event, kinds) for event in self.events)


class Undone(NamedTuple):
    step: Step
    after: rules.Game
    secret: Secret


encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(Entry).decode


class Timeline:
    def __init__(self, opening: Entry) -> None:
        self.game = rules.start(opening.events)
        self.question: Question | None = None
        self.past: deque[Step] = deque(maxlen=UNDO_DEPTH)
        self.future: list[Undone] = []
        self.changes = 0
        self.secret = Secret(0)
        self._note_look()

    @classmethod
    def replay(cls, records: Iterable[bytes]) -> "Timeline":
        """Raises ValueError if the records are not those of a game."""
        try:
            entries = map(decode, records)
            timeline = cls(next(entries))
            for entry in entries:
                timeline.apply(entry)
            rules.table_view(timeline.game)
        except (msgspec.DecodeError, LookupError, ArithmeticError, StopIteration) as error:
            raise ValueError("these records are no game") from error
        return timeline

    def apply(self, entry: Entry) -> None:
        told = self.tells(entry.back) or any(isinstance(e, ev.RoundEnded | ev.TermTold) for e in entry.events)
        # Help changes nothing that a tap or an utterance could be too late for.
        self.changes += not any(isinstance(event, ev.Helped) for event in entry.events)
        for _ in range(entry.back):
            step = self.past.pop()
            self.future.append(Undone(step, self.game, self.secret))
            self.game, self.secret = rules.restore(step.before, self.game), step.secret
        if entry.redo:
            step, after, self.secret = self.future.pop()
            self.past.append(step)
            self.game = rules.restore(after, self.game)
        if entry.events:
            self.past.append(step := Step(self.game, self.secret, entry.events, told, entry.by_host))
            self.secret.told |= (
                step.has(ev.RoundEnded, ev.TermTold) and self.game.stage not in BEFORE_THE_TERM
            )
            if step.has(ev.CardDrawn):
                self.secret = Secret(self.changes, laptop_only=entry.laptop_only)
            self.game = rules.apply(self.game, entry.events)
            self.future.clear()
        self.question = entry.question
        self._note_look()

    def _note_look(self) -> None:
        if self.secret.opened_at is None and self.game.stage != "look" and rules.secret_terms(self.game):
            self.secret.opened_at = self.changes

    def is_told(self, back: int = 0) -> bool:
        """Whether the table knows the term that would be in play after going back so many steps."""
        return (self.past[-back].secret if back else self.secret).told

    def before(self, back: int) -> rules.Game:
        """The game as it would be after going back so many steps."""
        return rules.restore(self.past[-back].before, self.game) if back else self.game

    def back_to(self, *kinds: type, over: tuple[type, ...] = (ev.Looked,), by_people: bool = False) -> int:
        """How many steps back the latest event of these kinds is; 0 if a step not in `over` lies between."""
        for back, step in enumerate(reversed(self.past), 1):
            if step.has(*kinds) and not (by_people and step.by_host):
                return back
            if not (step.by_host or step.has(*over)):
                break
        return 0

    def back_to_person(self, least: int = 1) -> int:
        """How many steps back, and at `least` so many, a person last did something; 0 if never."""
        steps = enumerate(reversed(self.past), 1)
        return next((back for back, step in steps if back >= least and not step.by_host), 0)

    def back_to_telling(self) -> int:
        return next((back for back, step in enumerate(reversed(self.past), 1) if step.told), 0)

    def tells(self, back: int) -> bool:
        """Whether going back so many steps crosses the telling of a term."""
        return any(self.past[-step].told for step in range(1, back + 1))
