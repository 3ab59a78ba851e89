"""The chain of a computer that shapes. Of its term, only the chain as it lies just now gets out."""

from typing import NamedTuple

from host.chain.mat import Shape
from host.chain.outlines import creep, outline
from host.games.setup import host_shapes
from host.session.table import Table
from host.words.dialects import load_dialect

CREEP_SECONDS = 30.0
ADMIRE_SECONDS = 3.0
"""The last round's outline lies there whole for so long, since most are guessed unfinished."""


class Shaped(NamedTuple):
    chain: Shape = ()
    progress: float = 0.0
    finished: tuple[Shape, ...] = ()


class Shaping:
    def __init__(self) -> None:
        self._round: object = None
        self._running_at: float | None = None

    def at(self, now: float, table: Table | None, *, waiting: bool) -> Shaped:
        if table is None or not host_shapes(table.game.setup):
            return Shaped()
        game, lang = table.game, table.game.setup.lang
        deck_term = load_dialect(game.setup.locale).deck_term
        finished = tuple(outline(deck_term(past.term), lang) for past in game.recap)
        if game.term is None:
            return Shaped(finished=finished)
        if self._round != (round_ := table.timeline.secret):
            self._round, self._running_at = round_, None
        if self._running_at is not None:
            table.seconds_shaped += now - self._running_at
        seconds = table.seconds_shaped - (ADMIRE_SECONDS if finished else 0)
        running = game.stage == "shaping" and not (waiting or table.timeline.question)
        self._running_at = now if running else None
        progress = min(max(seconds / CREEP_SECONDS, 0), 1)
        last = finished[-1] if seconds < 0 else ()
        return Shaped(last or creep(outline(deck_term(game.term.text), lang), progress), progress, finished)
