"""One game in progress: each change is saved, then announced."""

from collections.abc import Collection

from msgspec.structs import replace

from host.dialogue import lobby, moves, narration, prompts
from host.dialogue.intents import Intent
from host.dialogue.lines import Lines
from host.dialogue.types import Question, Reply, Tone
from host.games import commands as cmd
from host.games import events as ev
from host.games import game as rules
from host.games.out_of_words.state import OutOfWords
from host.games.refusal import RefusedError, require
from host.games.setup import Setup
from host.games.views import TableView
from host.session.planning import plan
from host.session.ports import Journal, Shelf
from host.session.timeline import Entry, Timeline, encode

_ECHOED = (ev.TileMarked, ev.ClueGiven, ev.GuessMissed, ev.GuessOffered)


class Table:
    def __init__(self, timeline: Timeline, journal: Journal, shelf: Shelf, lines: Lines) -> None:
        self.timeline = timeline
        self.journal = journal
        self.lines = lines
        self.seated: Collection[str] = ()
        self.saving = True
        self.changes = 0
        self.renames: list[ev.PlayerRenamed] = []
        """For the phones, who take them from here."""
        self.echo = False
        """The host has just repeated a letter, a clue or a guess."""
        self.showing = False
        self.may_look = False
        """ "Show me" works once more, though the round has begun."""
        self.eyes_shut = False
        """The table is waiting for that look."""
        self._shelf = shelf
        self._refused_clue: Intent | None = None
        self._warned: set[tuple[int, int] | None] = {None}

    @property
    def game(self) -> rules.Game:
        return self.timeline.game

    def view(self) -> TableView:
        view, question = rules.table_view(self.game), self.timeline.question
        return replace(view, phase="question", question=question.name, winners=None) if question else view

    def situation(self) -> set[str]:
        moments = {"echo": self.echo, "showing": self.showing and self.game.term, "peek": self.may_look}
        return prompts.situation(self.game, self.timeline.question) | {
            name for name, on in moments.items() if on
        }

    def echoed(self) -> str:
        """What the last step had the host repeat; nothing of a clue that would give the term away."""
        step = self.timeline.past[-1] if self.timeline.past else None
        for event in reversed(step.events if step else ()):
            match event:
                case ev.ClueGiven(_, ev.Foul(hushed=True)):
                    return ""
                case ev.ClueGiven(word) | ev.GuessMissed(word) | ev.GuessOffered(word):
                    return word
                case ev.TileMarked(cell) if step and isinstance(step.before, OutOfWords):
                    return step.before.team.tiles[cell]
        return ""

    def prompt(self) -> list[str]:
        return prompts.prompt(self.game, self.timeline.question, self.lines, self.seated)

    def next_setup(self) -> Setup:
        """For a rematch, or for a new game with these players."""
        setup, players = self.game.setup, self.game.players
        starter = setup.starter if setup.starter in players else None
        return replace(setup, players=players, starter=starter, seed=setup.seed + 1)

    def take(self, intent: Intent, *, tapped: bool = False) -> Reply | None:
        """None if the intent means nothing here. Raises RefusedError."""
        refused_clue, self._refused_clue = self._refused_clue, None
        match intent.name:
            case "show" | "forgot":
                return self._show(intent, tapped)
            case "hide":
                self.showing = False
                return Reply(tuple(self.lines("told.eyes-open")))
            case "allow" if refused_clue:
                intent = replace(refused_clue, flaw="")
            case "clue" if self._is_quoted(intent):
                return None
            case "guess" if intent.flaw == "talk" and not self._is_right(intent):
                return None
            case "yes" if self.game.stage == "steal" and not self.timeline.question:
                return Reply(tuple(self.prompt()))
            case "quit" if intent.form == "done" and "free-play" in self.game.setup.variants:
                return self.commit(Entry(tuple(rules.decide(self.game, cmd.Finish()))))
        try:
            entry = plan(self.timeline, intent)
        except RefusedError as refused:
            self._refused_clue = intent if refused.reason == "one-word" and intent.name == "clue" else None
            raise
        return self.commit(entry) if entry else None

    def ask(self, question: Question | None) -> Reply:
        return self.commit(Entry(question=question))

    def commit(self, entry: Entry) -> Reply:
        before, players = self.timeline.before(entry.back), self.game.players
        self.save(entry)
        self.timeline.apply(entry)
        self.changes += 1
        step = self.timeline.past[-1] if entry.events else None
        self.echo = step is not None and (step.has(*_ECHOED) or step.before.stage == "guess")
        self.showing = self.may_look = self.eyes_shut = False
        self._note(entry, before, players)
        if entry.events:
            return self._announce(before, entry.events)
        key = "" if entry.question else "redone" if entry.redo else "undone" if entry.back else "dropped"
        asks = key != "dropped" or self.view().phase == "question"
        return Reply((*(self.lines(f"told.{key}") if key else ()), *(self.prompt() if asks else ())))

    def save(self, entry: Entry) -> None:
        self.saving = self.journal.append(encode(entry))

    def close(self, *, replaced: bool = False) -> None:
        """A finished game lives on in the history, and one that never began is not worth keeping."""
        self.journal.close(discard=self.game.stage == "over" or (replaced and not self.timeline.past))

    def _note(self, entry: Entry, before: rules.Game, players: tuple[str, ...]) -> None:
        if before.stage == "look" and entry.events and before.card and self.game.card is before.card:
            self._shelf.note_seen(before.setup, rules.secret_terms(before))
        if self.game.stage == "over" and (entry.events or entry.redo):
            self._shelf.note_result(self.journal.name, self.game.setup, rules.table_view(self.game))
        if len(players) == len(self.game.players) and set(players) != set(self.game.players):
            pairs = zip(players, self.game.players, strict=True)
            self.renames += [ev.PlayerRenamed(old, new) for old, new in pairs if old != new]
        if set(players) != set(self.game.players):
            self._shelf.remember(players=self.game.players)

    def _announce(self, before: rules.Game, events: tuple[ev.Event, ...]) -> Reply:
        said = narration.narrate(before, events, self.lines)
        warning = narration.tile_warning(self.game)
        if warning and warning not in self._warned:
            self._warned.add(warning)
            said += self.lines("told.tiles-left", n=warning[1])
        if newcomers := tuple(set(self.game.players) - set(before.players)):
            said += lobby.sound_alikes(self.next_setup(), self.lines, newcomers)
        if narration.needs_prompt(events, self.game) or not said:
            said += self.prompt()
        tone = narration.tone_of(events)
        routine = self.view().phase in ("clue", "guess", "shaping") and self.game.played == before.played
        return Reply(tuple(said), tone, routine, heard="" if tone in (Tone.FOUL, Tone.BELL) else None)

    def _is_right(self, intent: Intent) -> bool:
        return self.game.stage == "guess" and moves.is_right(self.game, intent.word)

    def _is_quoted(self, intent: Intent) -> bool:
        """ "The clue is dentist" may be a reminder of one already given."""
        clues = self.game.clues if isinstance(self.game, OutOfWords) else ()
        given = {clue.word.casefold() for clue in clues if clue.word and not clue.foul}
        return intent.form == "quoted" and not intent.woken and intent.word.casefold() in given

    def _show(self, intent: Intent, tapped: bool) -> Reply | None:
        if tapped and self.game.stage != "look":
            return None
        require(rules.secret_terms(self.game), "not-now")
        expected = self.game.stage in ("look", "choose") or self.may_look
        if not expected or (intent.name == "forgot" and self.game.stage != "choose"):
            self.may_look, self.eyes_shut, self.showing = True, True, False
            return Reply(tuple(self.lines("prompt.peek")))
        if self.game.stage == "look":
            self.commit(Entry(tuple(rules.decide(self.game, cmd.Look()))))
        if tapped:
            # Of a pair, the other may have no phone.
            self.may_look = any(name not in self.seated for name in self.game.givers)
            return Reply(tuple(self.prompt()), routine=True)
        self.may_look, self.eyes_shut, self.showing = False, False, True
        said = self.lines("told.eyes-open" if self.game.term else "prompt.choose")
        return Reply(tuple(said), private=rules.secret_terms(self.game))
