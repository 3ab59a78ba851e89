"""What the session asks of a computer player, and all that it tells one."""

from typing import NamedTuple, Protocol

from host.dialogue.intents import Intent
from host.games.setup import Setup
from host.games.views import TableView
from host.session.ports import SeatView


class Briefing(NamedTuple):
    """Not the set-up itself, whose seed would give the deal away."""

    lang: str
    deck: str | None = None
    column: str | None = None
    easy: bool = False
    against_people: bool = False


def briefing(setup: Setup, *, against_people: bool = False) -> Briefing:
    easy = setup.easy_computer or setup.children or bool(setup.easy_for)
    return Briefing(setup.lang, setup.deck, setup.column, easy, against_people)


class Mind(Protocol):
    """Each answer is empty if it has none."""

    def move(self, briefing: Briefing, view: TableView, seat: SeatView) -> Intent | None: ...

    def clue(self, briefing: Briefing, view: TableView, term: str, letters: str) -> str: ...

    def guess(self, briefing: Briefing, view: TableView) -> str: ...

    def meaning(self, briefing: Briefing, term: str) -> str: ...

    def category(self, briefing: Briefing, term: str) -> str: ...

    def close(self) -> None: ...
