"""The computers' moves, which follow in the reply that brings their turn, and the chain that one shapes."""

from typing import NamedTuple

from msgspec.structs import replace

from host.chain.mat import Shape
from host.chain.outlines import creep, outline
from host.dialogue.intents import Intent, IntentName
from host.dialogue.lines import capitalised
from host.dialogue.types import Reply
from host.games import commands as cmd
from host.games import game as rules
from host.games.moves import MoveKind
from host.games.setup import host_shapes
from host.session.computers.port import Mind, briefing
from host.session.planning import plan
from host.session.ports import SeatView
from host.session.table import Table
from host.session.timeline import Entry
from host.words.dialects import load_dialect

_DECIDED_TOGETHER = {
    "look": MoveKind.LOOK,
    "choose": MoveKind.CHOOSE,
    "clue": MoveKind.CLUE,
    "marked": MoveKind.CLUE,
    "guess": MoveKind.GUESS,
    "steal": MoveKind.NO_STEAL,
}
_SAID_ALOUD = (IntentName.CLUE, IntentName.GUESS, IntentName.PASS, IntentName.BURN)
CREEP_SECONDS = 30.0
ADMIRE_SECONDS = 3.0
"""The last round's outline lies there whole for so long, since most are guessed unfinished."""


def _due(table: Table) -> str | None:
    """The computer whose move it is. Where a person may make that move too, the person decides."""
    game, kind = table.game, _DECIDED_TOGETHER.get(table.game.stage)
    if not game.setup.computers or table.timeline.question:
        return None
    seats = [seat for seat in game.players if any(move.kind == kind for move in table.legal_moves(seat))]
    return seats[0] if seats and set(seats) <= set(game.setup.computers) else None


def play(table: Table, mind: Mind, reply: Reply) -> Reply:
    """The reply, followed by every move that is the computers' to make."""
    mind.read_deck(briefing(table.game.setup))
    while name := _due(table):
        game, view = table.game, table.view()
        team = next(player.team for player in view.players if player.name == name)
        alone = all(each.name in game.setup.computers for each in view.players if each.team == team)
        seat = SeatView(rules.seat_terms(game, name), moves=table.legal_moves(name))
        intent = mind.move(briefing(game.setup, against_people=alone), view, seat)
        if intent is None:
            break
        # Nobody need be asked for a move that follows in the same breath.
        asked = table.prompt() if game.stage == "steal" else ()
        more = _make(table, name, intent)
        reply = replace(
            reply,
            lines=(*(line for line in reply.lines if line not in asked), *more.lines),
            voiced=(*reply.voiced, *more.voiced),
            tone=more.tone or reply.tone,
            routine=False,
        )
    return reply


def _make(table: Table, name: str, intent: Intent) -> Reply:
    lines, looks = table.lines, intent.name == IntentName.SHOW
    entry = Entry(tuple(rules.decide(table.game, cmd.Look()))) if looks else plan(table.timeline, intent)
    assert entry, "a legal move changes the game"
    told = table.commit(replace(entry, by_host=True))
    if looks or (intent.name == IntentName.CHOOSE and not host_shapes(table.game.setup)):
        return Reply()
    if entry.question or intent.name not in _SAID_ALOUD:
        return told
    key = f"computer.{intent.name}"
    (own,) = lines(key, name=name, letter=intent.letter, word=intent.word)
    # The host need not repeat what the computer has just said.
    echoes = {
        lines("told.clue", letter=intent.letter, word=intent.word)[0]: [],
        lines("told.miss", word=intent.word)[0]: lines("told.miss-uncaught"),
        lines("told.pass")[0]: [],
    }
    said = [line for each in told.lines for line in echoes.get(each, [each])]
    if intent.name == IntentName.GUESS and said:
        said[0] = said[0].removeprefix(f"{capitalised(intent.word)}. ")
    return replace(told, lines=(own, *said), voiced=(own,))


class Shaped(NamedTuple):
    chain: Shape = ()
    progress: float = 0.0
    finished: tuple[Shape, ...] = ()


class Shaping:
    """Of the computer's term, only the chain as it lies just now gets out."""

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
