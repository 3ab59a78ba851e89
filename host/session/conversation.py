"""The host's side of an evening: passing questions, lessons, and the commands that hold throughout."""

from collections.abc import Collection
from functools import partial

from msgspec.structs import replace

from host.dialogue import prompts
from host.dialogue.asides import Aside, aside_for
from host.dialogue.intents import Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.lobby import SET_UP_INTENTS, Lobby
from host.dialogue.situations import LobbyQuestion, Situation
from host.dialogue.types import Context, Reply
from host.errors import GamehostError
from host.games.moves import Move
from host.games.refusal import Reason, RefusedError
from host.games.setup import host_shapes
from host.games.views import TableView
from host.session import controls
from host.session.computers import assistance, turns
from host.session.computers.port import Mind
from host.session.controls import VoiceSettings
from host.session.games import Games
from host.session.held import HeldWords, with_glow
from host.session.meanings import Meanings
from host.session.ports import Shelf
from host.session.table import Table

_ASKED_WHEN_TYPING = {Situation.CLUE: Situation.ASK_CLUE, Situation.GUESS: Situation.ASK_GUESS}
_BESIDE_A_QUESTION = (IntentName.HELP, IntentName.REPEAT, IntentName.ASK, IntentName.WAKE, IntentName.UNKNOWN)


class Conversation:
    def __init__(self, shelf: Shelf, lines: Lines, voice_settings: VoiceSettings) -> None:
        self.lines = lines
        self.voice_settings = voice_settings
        self.games = Games(shelf, lines)
        self._shelf = shelf
        self.held = HeldWords(lines.lang)
        self.aside: Aside | None = None
        self.meanings: Meanings | None = None
        self.mind: Mind | None = None
        self.paused = False
        self._addressed = False
        """The wake word was said by itself, so the next utterance is meant for the host."""
        self.finished = False
        self.awake: Collection[str] = ()
        self._taught: set[str] = set()
        self._last: tuple[str, ...] = ()

    def open(self, lobby: Lobby, offer: Table | None = None) -> Reply:
        """Begin with the lobby's questions, the first of them whether to go on with the game on `offer`."""
        return self._with_lesson(self.games.open(lobby, offer))

    def resume(self, table: Table) -> Reply:
        return self._with_lesson(self.games.resume(table))

    def close(self) -> None:
        if self.mind:
            self.mind.close()
        if self.meanings:
            self.meanings.close()
        self.games.close()

    @property
    def lobby(self) -> Lobby | None:
        return self.games.lobby

    @property
    def table(self) -> Table | None:
        return self.games.table

    @property
    def step(self) -> int:
        return self.games.step

    def seat(self, names: Collection[str], asleep: Collection[str] = ()) -> None:
        self.awake = set(names) - set(asleep)
        self.games.seat(names)

    def end_cues(self) -> None:
        """From here on, no utterance corrects the host's echo or follows a bare wake word."""
        self._addressed = False
        if self.table:
            self.table.end_echo()

    def stop_waiting(self) -> None:
        self.aside = None
        if self.table:
            self.table.stop_waiting()

    def finish(self) -> None:
        self.finished = True

    def legal_moves(self) -> dict[str, tuple[Move, ...]]:
        """By seat, clockwise."""
        table = self.table
        return {name: table.legal_moves(name) for name in table.game.players} if table else {}

    def view(self) -> TableView:
        view = self.games.view()
        if self.lobby:
            return view
        view = with_glow(view, self.held.letter(view))
        return (
            replace(view, phase="question", question=self.aside.question, winners=None)
            if self.aside
            else view
        )

    def context(self, view: TableView, *, keyboard: bool = False) -> Context:
        now = self.lobby.situation if self.lobby else self.games.dealt().situation()
        now |= {Situation.QUESTION} if view.question else set()
        now |= {Situation.HELD} if self.held and not keyboard else set()
        now |= self.aside.situation if self.aside else set()
        if keyboard:
            # Nobody types table talk, so a bare word is the clue or guess that is due.
            now |= {Situation.KEYBOARD, *(asked for due, asked in _ASKED_WHEN_TYPING.items() if due in now)}
        elif self.paused:
            now = {Situation.PAUSED}
        if self._addressed:
            now.add(Situation.ADDRESSED)
        marked = view.clues[-1].letter if Situation.MARKED in now else ""
        names = tuple(player.name for player in view.players)
        echoed = self.games.dealt().echoed() if now & {Situation.ECHO, Situation.FOUL} else ""
        return Context(
            self.lines.lang, self.lines.wake_word, frozenset(now), names, view.letters, marked, echoed
        )

    def hints(self, view: TableView) -> list[str]:
        others = [player.name for player in view.players if player.name != view.turn]
        if (
            self.table
            and host_shapes(self.table.game.setup)
            and view.phase == "shaping"
            and not (self.aside or self.paused)
        ):
            return self.lines.fill("computer.to-say")
        return prompts.hints(self.context(view), self.lines, others[0] if others else "")

    def check(self, intent: Intent) -> Reply | None:
        """Ask before acting on what may not be meant. None if no question is needed."""
        harmless = self.lobby and intent.name in SET_UP_INTENTS
        # A name that is going to be refused must not be repeated in a question.
        aside = None if harmless or self.games.names_at_open_card(intent) else aside_for(intent, self.lines)
        if aside is None:
            return None
        self.aside = aside._replace(intent=replace(intent, loose=False))
        return self._with_lesson(Reply(aside.lines, heard="" if intent.word else None))

    def take(self, intent: Intent, *, tapped: bool = False) -> Reply | None:
        """Act on an intent. None if it meant nothing."""
        reply = self._take(intent, tapped)
        return reply and self._with_lesson(reply)

    def _take(self, intent: Intent, tapped: bool) -> Reply | None:
        aside, step = self.aside, self.step
        if aside and intent.name not in _BESIDE_A_QUESTION:
            self.aside = None
            if intent.name in (IntentName.NO, IntentName.NEVER_MIND):
                self.held.clear()
                return Reply(
                    (*self.lines("control.level"), *(self._prompt() if self.view().question else ()))
                )
            if aside.confirms and intent.name == IntentName.YES:
                intent = aside.intent
            elif not aside.confirms and intent.name == IntentName.CLUE:
                intent = replace(intent, then=aside.intent.then, woken=False)
        reply = self._act(intent, tapped)
        if self.step != step:
            self.held.clear(intent.word if intent.name == IntentName.CLUE else "")
        elif aside and not aside.confirms and intent.name == IntentName.CLUE and reply:
            self.aside = aside
            return reply
        guess_due = intent.name == IntentName.CLUE and self.table and self.table.view().phase == "guess"
        if intent.then and guess_due and (more := self._take(intent.then, tapped)):
            return replace(more, lines=(*(reply.lines if reply else ()), *more.lines), routine=False)
        return reply

    def _act(self, intent: Intent, tapped: bool) -> Reply | None:
        try:
            reply = self._control(intent) or self._play(intent, tapped)
        except RefusedError as refused:
            said = self.lines.refusal(refused)
            reply = Reply(
                (*said, *(self._prompt() if refused.reason == Reason.NOT_NOW else ())), refused=True
            )
        except GamehostError as error:
            reply = Reply((str(error),), refused=True)
        if reply is None and intent.woken and not tapped:
            reply = self._say(
                "control.unknown" if intent.name == IntentName.UNKNOWN or intent.flaw else "refused.not-now"
            )
        if reply and (
            intent.name == IntentName.ENTER
            or (intent.name in (IntentName.CLUE, IntentName.INSTEAD) and not reply.routine)
        ):
            # A clue that was not accepted may be the term itself.
            reply = replace(reply, heard="")
        return reply

    def _say(self, key: str) -> Reply:
        return Reply(tuple(self.lines(key)))

    def _prompt(self) -> list[str]:
        return list(self.aside.lines) if self.aside else self.games.prompt()

    def _with_lesson(self, reply: Reply) -> Reply:
        """Add the computers' moves and the lesson that is due, and keep the lines for "say that again"."""
        table = self.table
        if table and self.mind and not (self.aside or self.paused or self.finished):
            reply = turns.play(table, self.mind, reply)
        asking = self.aside or (table and table.timeline.question)
        if table and not asking and self.voice_settings.level == "teaching" and reply.lines:
            key = prompts.lesson(table.game, self.games.seated)
            if key not in self._taught and self.lines.has(key) and not (self.paused or self.finished):
                self._taught.add(key)
                lesson = tuple(self.lines(key, name=table.game.turn))
                reply = replace(reply, lines=(*reply.lines, *lesson), lesson=lesson)
        self._last = reply.lines or self._last
        return reply

    def _control(self, intent: Intent) -> Reply | None:
        was_paused, self.paused = self.paused, False
        match intent.name:
            case IntentName.WAKE:
                self._addressed, self.paused = True, was_paused
                return self._say("control.wake")
            case IntentName.CANNOT:
                return self._say("refused.cannot")
            case IntentName.NEVER_MIND if not (self.table and self.table.timeline.question):
                return self._say("control.level")
            case IntentName.WHICH_CLUE:
                self.aside = Aside(tuple(self.lines("control.which-clue")), intent)
                return Reply(self.aside.lines, heard="")
            case IntentName.PAUSE:
                self.paused = True
                return self._say("control.paused")
            case IntentName.UNPAUSE if was_paused or self.view().question not in (
                Situation.WHO,
                LobbyQuestion.RESUME,
            ):
                return Reply((*self.lines("control.unpaused"), *self._prompt()))
            case IntentName.REPEAT:
                return Reply(self._last)
            case IntentName.HELP:
                hints = "; ".join(self.hints(self.view())).rstrip(" .")
                about = prompts.explanation(self.view(), self.lines)
                return Reply((*about, *self._prompt(), *self.lines("answer.help", hints=hints)))
            case IntentName.RULES:
                return Reply(tuple(controls.rules(self.view(), self.lines)))
            case IntentName.ASK:
                view = self.table.view() if self.table else self.view()
                best = self.table.best if self.table else lambda: self._shelf.best(self.games.setup, "")
                themes = partial(self._shelf.themes, self.games.setup)
                return Reply(tuple(controls.answer(intent, view, self.lines, best, themes)))
            case IntentName.LOUDER | IntentName.QUIETER | IntentName.BRIEFER | IntentName.WORDIER:
                return self._say(controls.adjust(self.voice_settings, intent, self._shelf))
            case IntentName.QUIT:
                playing = self.table and self.table.game.stage != "over"
                ended = self.games.dealt().take(intent) if playing else None
                if self.table and not (self.table.flush() or self.table.saved):
                    self.paused = was_paused
                    return self._say("control.not-saved")
                self.finished = True
                return self._say("control.saved" if playing and not ended else "control.bye")
        return None

    def _play(self, intent: Intent, tapped: bool) -> Reply | None:
        if intent.name == IntentName.ASSIST and self.table:
            return (
                assistance.assist(self.table, self.mind, intent, tapped=tapped)
                if self.mind
                else self._say("refused.cannot")
            )
        return self.games.take(intent, tapped=tapped)
