"""One game in progress: each change is saved, then announced."""

import math
from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from host.dialogue import actions, answers, house_rules, lobby, narration, prompts, rulings
from host.dialogue.intents import UNCAUGHT, Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.per_game import dialogue_of
from host.dialogue.per_game.base import TileWarning
from host.dialogue.situations import QuestionName, Situation
from host.dialogue.types import Question, Reply, Tone
from host.errors import GamehostError
from host.games import commands as cmd
from host.games import events as ev
from host.games import game as rules
from host.games.moves import Move
from host.games.refusal import Reason, RefusedError, require
from host.games.setup import people_among, seats_computers
from host.games.shared import renames_between
from host.games.views import TableView
from host.session.look import PrivateLook
from host.session.planning import plan
from host.session.ports import Journal, Shelf
from host.session.timeline import Entry, Timeline, encode

_ECHOED = (ev.TileMarked, ev.ClueGiven, ev.GuessMissed, ev.GuessOffered)
_SHOUTS_KEPT = 12
TIMED = ("clue", "marked", "guess", "shaping")


class Moment(Struct, frozen=True, omit_defaults=True):
    """What a round has besides its moves. It changes too often for the journal, and is kept beside it."""

    drawn_at: int = 0
    """Of the secret that it belongs to."""
    shouts: tuple[str, ...] = ()
    typed_it: str = ""
    seconds_used: int = 0
    seconds_shaped: int = 0
    asked: tuple[str, ...] = ()
    """The act and the word of a clue or guess that the host is asking about."""


class Table:
    def __init__(self, timeline: Timeline, journal: Journal, shelf: Shelf, lines: Lines) -> None:
        self.timeline = timeline
        self.journal = journal
        self.lines = lines
        self.seated: Collection[str] = ()
        self._journal_whole = True
        self.seconds_used = 0.0
        """Of the time limit on this term."""
        self.seconds_shaped = 0.0
        """For how long a computer has been shaping it."""
        self.shouts: tuple[str, ...] = ()
        self.typed_it = ""
        """Whose typed shout rang the bell."""
        self.asked: tuple[str, ...] = ()
        self.look = PrivateLook()
        self._renames: list[ev.PlayerRenamed] = []
        self._echo = False
        """The host has just repeated a letter, a clue or a guess."""
        self._shelf = shelf
        self._refused_clue: Intent | None = None
        self._warned: set[TileWarning] = set()

    @property
    def game(self) -> rules.Game:
        return self.timeline.game

    @property
    def changes(self) -> int:
        return self.timeline.changes

    @property
    def moment(self) -> Moment:
        seconds = int(self.seconds_used), int(self.seconds_shaped)
        moment = Moment(0, self.shouts, self.typed_it, *seconds, self.asked)
        return moment if moment == Moment() else replace(moment, drawn_at=self.timeline.secret.drawn_at)

    @property
    def seconds_left(self) -> int | None:
        """Of the time limit, while a term is played."""
        limit = self.game.setup.seconds
        return max(0, math.ceil(limit - self.seconds_used)) if limit and self.game.stage in TIMED else None

    @property
    def card_is_open(self) -> bool:
        """On the laptop, so whoever types there can see it."""
        return self.look.showing or (self.game.stage == "choose" and self.game.turn not in self.seated)

    def view(self) -> TableView:
        view, question = rules.table_view(self.game), self.timeline.question
        if question and question.name == QuestionName.TILE:
            view = _numbered(view, dialogue_of(self.game).cells_of(question.letter))
        return replace(view, phase="question", question=question.name, winners=None) if question else view

    def legal_moves(self, seat: str) -> tuple[Move, ...]:
        """There are none while the host waits for an answer."""
        return () if actions.blocks_moves(self.timeline.question) else rules.legal_moves(self.game, seat)

    @property
    def showing(self) -> bool:
        return self.look.showing

    @property
    def awaits_look(self) -> bool:
        return self.look.awaited

    def situation(self) -> set[Situation]:
        moments = {
            Situation.ECHO: self._echo,
            Situation.WON: self._echo and not self.view().clues and self._just_guessed(),
            Situation.SHOWING: self.look.showing and self.game.term,
            Situation.PEEK: self.look.allowed,
        }
        passing = {moment for moment, holds in moments.items() if holds}
        return prompts.situation(self.game, self.timeline.question) | passing

    def _just_guessed(self) -> bool:
        back = self.timeline.back_to_person()
        events = self.timeline.past[-back].events if back else ()
        return any(isinstance(event, ev.RoundEnded) and event.outcome == "guessed" for event in events)

    @property
    def has_refused_clue(self) -> bool:
        return self._refused_clue is not None

    def note_shout(self, shout: str) -> None:
        self.shouts = (*self.shouts, shout)[-_SHOUTS_KEPT:]

    def resume(self, moment: Moment) -> None:
        if moment.drawn_at == self.timeline.secret.drawn_at:
            self.shouts, self.typed_it = moment.shouts, moment.typed_it if self.game.stage == "who" else ""
            self.seconds_used, self.seconds_shaped = moment.seconds_used, moment.seconds_shaped
            self.asked = moment.asked
        if self.game.term:
            # After a break the term may be forgotten.
            self.look.allow()

    def end_echo(self) -> None:
        self._echo = False

    def end_look(self) -> None:
        self.look.hide()

    def stop_waiting(self) -> None:
        """Drop a look or a question that nobody took up, unless play cannot go on without the answer."""
        self.look.lapse()
        question = self.timeline.question
        if question and question.name not in (QuestionName.UNDO, QuestionName.TILE):
            self.ask(None)

    def take_renames(self) -> list[ev.PlayerRenamed]:
        """Those since the last call, for the phones."""
        renames, self._renames = self._renames, []
        return renames

    def prompt(self) -> list[str]:
        return prompts.prompt(self.game, self.timeline.question, self.lines, self.seated)

    def take(self, intent: Intent) -> Reply | None:
        """None if the intent means nothing here. Raises RefusedError."""
        refused_clue, self._refused_clue = self._refused_clue, None
        match intent.name:
            case IntentName.COMPUTER:
                return self._seat_computer()
            case IntentName.HIDE:
                self.look.hide()
                return Reply(tuple(self.lines("told.eyes-open")), opens_eyes=True)
            case IntentName.CLUE if not people_among(self.game.givers, self.game.setup):
                # It would cost the table its guess, and a foul would tell it about the computer's term.
                return None
            case IntentName.ALLOW if refused_clue:
                intent = replace(refused_clue, flaw=None)
            case IntentName.CLUE if self._is_too_unclear(intent):
                return None
            case IntentName.YES if self.game.stage == "steal" and not self.timeline.question:
                return Reply(tuple(self.prompt()))
            case IntentName.QUIT if intent.form == Form.DONE and "free-play" in self.game.setup.variants:
                return self.commit(Entry(tuple(rules.decide(self.game, cmd.Finish()))))
        try:
            entry = plan(self.timeline, intent)
        except RefusedError as refused:
            self._refused_clue = (
                intent if refused.reason == Reason.ONE_WORD and intent.name == IntentName.CLUE else None
            )
            raise
        return self.commit(entry) if entry else None

    def try_out(self, intent: Intent) -> None:
        """Raises RefusedError if the rules would, so that the host asks only what a yes could carry out."""
        implies = intent.name == IntentName.ALLOW and self.game.stage == "guess"
        if not (implies or intent.name in (IntentName.CATCH_UP, IntentName.VERDICT)):
            plan(self.timeline, intent)

    def _seat_computer(self) -> Reply:
        require(seats_computers(self.game.setup), Reason.NO_COMPUTER)
        name = house_rules.free_names(self.game.players, self.lines)[0]
        return self.commit(Entry((ev.ComputerSeated(name), *rules.decide(self.game, cmd.Join(name)))))

    def note_help(self, helped: ev.Helped) -> None:
        entry = Entry((helped,), question=self.timeline.question, by_host=True)
        self.save(entry)
        self.timeline.apply(entry)

    def ask(self, question: Question | None) -> Reply:
        return self.commit(Entry(question=question))

    def commit(self, entry: Entry) -> Reply:
        before, players, played = self.timeline.before(entry.back), self.game.players, self.game.played
        secret, term = self.timeline.secret, self.game.term
        self.save(entry)
        self.timeline.apply(entry)
        step = self.timeline.past[-1] if entry.events else None
        if entry.back or not entry.by_host:
            self._echo = step is not None and (step.has(*_ECHOED) or step.before.stage == "guess")
            self.look.close()
        self._note(entry, before, players)
        if self.game.played != played or self.timeline.secret is not secret or self.game.term != term:
            self.shouts, self.seconds_used, self.seconds_shaped = (), 0.0, 0.0
        if self.game.stage != "who":
            self.typed_it = ""
        seating = narration.seating(
            players, before.players if entry.events else self.game.players, self.lines
        )
        if entry.events:
            reply = self._announce(before, entry.events)
            return replace(reply, lines=(*seating, *reply.lines))
        key = "" if entry.question else "redone" if entry.redo else "undone" if entry.back else "dropped"
        asks = key != "dropped" or self.view().phase == "question"
        return Reply(
            (*(self.lines(f"told.{key}") if key else ()), *seating, *(self.prompt() if asks else ()))
        )

    def save(self, entry: Entry) -> None:
        self._journal_whole = self.journal.append(encode(entry))

    def flush(self) -> bool:
        """Write what the disk has refused so far. False if it still does."""
        self._journal_whole = self._journal_whole or self.journal.flush()
        return self._shelf.flush() and self._journal_whole

    @property
    def saved(self) -> bool:
        """Whether `resume` would find the game as it is, or the history its result."""
        return self._journal_whole or (self.game.stage == "over" and self._shelf.flush())

    def close(self, *, replaced: bool = False) -> None:
        """A finished game lives on in the history, and one that never began is not worth keeping."""
        self.flush()
        in_history = self.game.stage == "over" and self._shelf.flush()
        self.journal.close(discard=in_history or (replaced and not self.timeline.past))

    def _note(self, entry: Entry, before: rules.Game, players: tuple[str, ...]) -> None:
        if before.stage == "look" and entry.events and before.card and self.game.card is before.card:
            self._shelf.note_seen(before.setup, rules.secret_terms(before))
        same_table = before.stage != "over" or len(players) == len(self.game.players)
        if self.game.stage == "over" and (entry.events or entry.redo) and same_table:
            self._shelf.note_result(self.journal.name, self.game.setup, rules.table_view(self.game))
        self._renames += renames_between(players, self.game.players)
        if set(players) != set(self.game.players):
            self._shelf.remember(players=people_among(self.game.players, self.game.setup))

    def _announce(self, before: rules.Game, events: tuple[ev.Event, ...]) -> Reply:
        said = narration.narrate(before, events, self.lines)
        warning = dialogue_of(self.game).tile_warning()
        if warning and warning not in self._warned:
            self._warned.add(warning)
            said += self.lines("told.tiles-left", n=warning.tiles_left)
        if newcomers := tuple(set(self.game.players) - set(before.players)):
            said += lobby.sound_alikes(
                replace(self.game.setup, players=self.game.players), self.lines, newcomers
            )
        if any(isinstance(event, ev.GameEnded) for event in events):
            said += answers.recap(self.view(), self.best(), self.lines)
        if narration.needs_prompt(events, self.game) or not said:
            said += self.prompt()
        tone = narration.tone_of(events)
        routine = self.view().phase in ("clue", "guess", "shaping") and self.game.played == before.played
        return Reply(tuple(said), tone, routine, heard="" if tone in (Tone.FOUL, Tone.BELL) else None)

    def best(self) -> int | None:
        """The record before this game."""
        return self._shelf.best(self.game.setup, self.journal.name)

    def would_win(self, word: str) -> bool:
        return self.game.stage == "guess" and self.is_right(word)

    def is_right(self, word: str) -> bool:
        try:
            return rulings.is_right(self.game, word)
        except GamehostError:
            # The referee takes it for no word at all.
            return False

    def _is_too_unclear(self, clue: Intent) -> bool:
        """Only a clue that is plain to hear may cost the table its guess."""
        dialogue, unclear = dialogue_of(self.game), clue.flaw or clue.word == UNCAUGHT
        return bool(unclear and dialogue.follows_miss() and not (dialogue.lacks_clue_word() or clue.woken))


def _numbered(view: TableView, cells: list[int]) -> TableView:
    numbers = {cell: number for number, cell in enumerate(cells, 1)}
    grids = []
    for grid in view.grids:
        tiles = tuple(replace(tile, choice=numbers.get(at)) for at, tile in enumerate(grid.tiles))
        grids.append(replace(grid, tiles=tiles) if grid.in_play else grid)
    return replace(view, grids=tuple(grids))
