"""What the session asks of a computer player, and all that it tells one."""

from typing import NamedTuple, Protocol

from host.dialogue.intents import Intent
from host.games.setup import Setup
from host.games.views import TableView
from host.paths import check_language
from host.session.ports import SeatView


class Briefing(NamedTuple):
    """Not the set-up itself, whose seed would give the deal away."""

    locale: str
    """The language, with its dialect if it has one."""
    deck: str | None = None
    column: str | None = None
    easy: bool = False
    against_people: bool = False
    game: str = "out-of-words"
    theme: str = ""
    children: bool = False

    @property
    def lang(self) -> str:
        return check_language(self.locale)


def briefing(setup: Setup, *, against_people: bool = False) -> Briefing:
    easy = setup.easy_computer or setup.children or bool(setup.easy_for)
    return Briefing(
        setup.locale, setup.deck, setup.column, easy, against_people, setup.game, setup.theme, setup.children
    )


class Mind(Protocol):
    """Each answer is empty if it has none."""

    def read_deck(self, briefing: Briefing) -> None:
        """While a family's file is still there. Quick after the first time."""

    def move(self, briefing: Briefing, view: TableView, seat: SeatView) -> Intent | None: ...

    def clue(self, briefing: Briefing, view: TableView, term: str, letters: str) -> str: ...

    def guess(self, briefing: Briefing, view: TableView) -> str: ...

    def meaning(self, briefing: Briefing, term: str) -> str: ...

    def category(self, briefing: Briefing, term: str) -> str: ...

    def close(self) -> None: ...
