"""The host's side of an evening: passing questions, lessons, and the commands that hold throughout."""

from collections.abc import Collection

from msgspec.structs import replace

from host.dialogue import prompts
from host.dialogue.asides import Aside, Asks
from host.dialogue.intents import Form, Intent, IntentName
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
from host.session.implied import implied
from host.session.lessons import Lessons
from host.session.ports import Shelf
from host.session.table import Table
from host.session.voices import Voices
from host.session.wordings import question_about
from host.understanding.follower import Follower
from host.understanding.loading import ReaderLoader

_BESIDE_A_QUESTION = (IntentName.HELP, IntentName.REPEAT, IntentName.ASK, IntentName.WAKE, IntentName.UNKNOWN)
_NAMES_A_PLAYER = (IntentName.CREDIT, IntentName.RECREDIT, IntentName.STARTER, IntentName.LEAVE)
_WORDS = (IntentName.CLUE, IntentName.GUESS)
_MENDS = (IntentName.UNDO, IntentName.INSTEAD, IntentName.CATCH_UP, IntentName.WHICH_CLUE)
_WORTH_SAYING = (Reason.NO_TILE, Reason.OUT_OF_REACH, Reason.ONE_WORD, Reason.ONE_GUESS, Reason.THREE_CLUES)
"""In play, the refusals that are spoken even if nobody has asked the host."""


class Conversation:
    def __init__(
        self, shelf: Shelf, lines: Lines, voice_settings: VoiceSettings, reader: ReaderLoader | None = None
    ) -> None:
        self.lines = lines
        self.voice_settings = voice_settings
        self.games = Games(shelf, lines)
        self.reader = reader
        self.follower = Follower(reader) if reader else Follower()
        self.voices = Voices()
        self._aside: Aside | None = None
        self.mind: Mind | None = None
        self.paused = False
        self._addressed = False
        """The wake word was said by itself, so the next utterance is meant for the host."""
        self.finished = False
        self.awake: Collection[str] = ()
        self.attended = True
        """False from a start with screens until the players have joined, or one has made a move."""
        self.can_change_language = False
        self.next_language = ""
        """The one in which the table wants to start again."""
        self._nicknames: dict[str, str] = {}
        self._lessons = Lessons(lines)
        self._last: tuple[str, ...] = ()

    def open(self, lobby: Lobby, offer: Table | None = None) -> Reply:
        """Begin with the lobby's questions, the first of them whether to go on with the game on `offer`."""
        return self._with_lesson(self.games.open(lobby, offer))

    def resume(self, table: Table) -> Reply:
        return self._with_lesson(self.games.resume(table))

    def close(self) -> None:
        if self.mind:
            self.mind.close()
        self.games.close()

    @property
    def lobby(self) -> Lobby | None:
        return self.games.lobby

    @property
    def table(self) -> Table | None:
        return self.games.table

    @property
    def aside(self) -> Aside | None:
        return self._aside

    @aside.setter
    def aside(self, aside: Aside | None) -> None:
        self._aside, meant = aside, aside and aside.confirms and aside.intent
        if self.table:
            self.table.asked = (meant.name, meant.word) if meant and meant.name in _WORDS else ()

    @property
    def step(self) -> int:
        return self.games.step

    @property
    def awaits_players(self) -> bool:
        """A computer that shapes would begin to an empty room."""
        game = self.table and self.table.game
        return bool(not self.attended and game and host_shapes(game.setup) and game.stage == "shaping")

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
        return replace(view, phase="question", question=self.aside.asks, winners=None) if self.aside else view

    def context(self, view: TableView, *, keyboard: bool = False) -> Context:
        now = self.lobby.situation if self.lobby else self.games.dealt().situation()
        now |= {Situation.QUESTION} if view.question else set()
        now |= self.aside.situation if self.aside else set()
        if keyboard:
            now.add(Situation.KEYBOARD)
        elif self.paused:
            now = {Situation.PAUSED}
        if self._addressed:
            now.add(Situation.ADDRESSED)
        context = Context(
            self.lines.lang,
            self.lines.wake_word,
            frozenset(now),
            names=tuple(player.name for player in view.players),
            letters=view.letters,
            marked=view.clues[-1].letter if Situation.MARKED in now else "",
            givers=tuple(player.name for player in view.players if player.bubble),
            last_givers=view.recap[-1].givers if view.recap else (),
            clues=tuple(clue.word for clue in view.clues if clue.word),
            nicknames=tuple(self._nicknames.items()),
            moment=(self.games.earlier_steps, view.round, len(view.clues)),
        )
        waits = not self.paused and self.follower.waiting(context).kind(context)
        return replace(context, situation=context.situation | {Situation.WAITING}) if waits else context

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

    def take(self, intent: Intent, *, tapped: bool = False) -> Reply | None:
        """Act on an intent, or ask about it. None if it meant nothing."""
        self._lessons.failures += intent.name in _MENDS and not (tapped or intent.typed)
        reply = self._take(intent, tapped)
        return reply and self._with_lesson(reply)

    def failed(self, key: str) -> Reply:
        """Say that a line was not followed."""
        self._lessons.failures += 1
        return self._with_lesson(Reply(tuple(self.lines(key)), heard=""))

    def _take(self, intent: Intent, tapped: bool) -> Reply | None:
        if intent.name == IntentName.VERDICT and intent.said and self.table:
            # Until this is settled, the line has answered no question.
            meant = implied(self.table, intent)
            return self._take(meant, tapped) if meant else None
        aside, step = self.aside, self.step
        if aside and intent.name not in _BESIDE_A_QUESTION:
            self.aside = None
            nobody = intent.form == Form.NOBODY and not aside.assumed
            if intent.name in (IntentName.NO, IntentName.NEVER_MIND) or nobody:
                self._lessons.failures += 1
                self.follower.waiting(self.context(self.view())).forget()
                again = self._prompt() if self.view().question else ()
                return Reply((*self.lines("control.level"), *again))
            intent = self._in_answer(aside, intent)
        reply = self._act(intent, tapped)
        if self.step == step and aside and aside.asks == Asks.CLUE and intent.name == IntentName.CLUE:
            self.aside = aside
        guess_due = intent.name == IntentName.CLUE and self.table and self.table.view().phase == "guess"
        if intent.then and guess_due and self.step != step and (more := self._take(intent.then, tapped)):
            return replace(more, lines=(*(reply.lines if reply else ()), *more.lines), routine=False)
        return reply

    def _in_answer(self, aside: Aside, intent: Intent) -> Intent:
        """A move that implies the answer gives it. Any other takes the question's place."""
        waiting = aside.intent
        match aside.asks, intent.name:
            case _, IntentName.YES if waiting and (aside.confirms or aside.assumed):
                return waiting
            case Asks.MEANT, _ if (
                waiting and intent.voice and (intent.entry, intent.word) == (waiting.entry, waiting.word)
            ):
                return replace(intent, unsure=False)
            case Asks.MEANT, IntentName.WHICH_CLUE if waiting and waiting.name == IntentName.CLUE:
                return replace(waiting, then=intent.then)
            case Asks.CLUE, IntentName.CLUE:
                return replace(intent, then=waiting, unsure=False, overheard=False)
            case Asks.WHO, IntentName.CREDIT if waiting and waiting.names and intent.player:
                self._nicknames[waiting.names[0]] = intent.player
                return replace(waiting, player=intent.player, names=())
        return intent

    def _ask(self, aside: Aside) -> Reply:
        self.aside = aside
        return Reply(aside.lines, heard="")

    def _act(self, intent: Intent, tapped: bool) -> Reply | None:
        try:
            reply = self._question(intent) or self._carry_out(intent, tapped)
        except RefusedError as refused:
            if intent.overheard and not self.view().question and refused.reason not in _WORTH_SAYING:
                return None
            again = self._prompt() if refused.reason == Reason.NOT_NOW else ()
            reply = Reply((*self.lines.refusal(refused), *again), refused=True)
        except GamehostError as error:
            reply = Reply((str(error),), refused=True)
        if reply is None and intent.woken and not tapped:
            unknown = intent.name == IntentName.UNKNOWN or intent.flaw
            self._lessons.failures += bool(unknown)
            reply = self._say("control.unknown" if unknown else "refused.not-now")
        return reply

    def _question(self, intent: Intent) -> Reply | None:
        """About what may not be meant, or names nobody whom the host knows. Raises RefusedError."""
        if intent.name in _NAMES_A_PLAYER and intent.names:
            return self._ask(Aside(Asks.WHO, tuple(self.lines("control.who-is")), intent))
        harmless = self.lobby and intent.name in (*SET_UP_INTENTS, IntentName.JOIN, IntentName.LEAVE)
        # A name that is going to be refused must not be repeated in a question.
        if not intent.unsure or harmless or self.games.names_at_open_card(intent):
            return None
        if self.table:
            meant = implied(self.table, replace(intent, unsure=False))
            if meant and meant.unsure:
                # That is asked about in its turn, and one question is enough.
                return None
            self.table.try_out(intent)
        said = question_about(intent, self.view(), self.lines)
        if not said:
            raise RefusedError(Reason.NOT_UNDERSTOOD)
        return self._ask(Aside(Asks.MEANT, tuple(said), replace(intent, unsure=False)))

    def _carry_out(self, intent: Intent, tapped: bool) -> Reply | None:
        meant = implied(self.table, replace(intent, unsure=False)) if self.table else intent
        if meant is None:
            return None
        if meant.name != intent.name:
            return self._take(meant, tapped)
        names = [player.name for player in self.view().players] if meant.voice else []
        speaker, voice = self.voices.shown_by(meant, self.table.game if self.table else None, names)
        reply = self._control(meant) or self._play(meant, tapped)
        if reply:
            self.voices.learn(speaker, voice)
        return reply

    def _say(self, key: str) -> Reply:
        return Reply(tuple(self.lines(key)))

    def _prompt(self) -> list[str]:
        return list(self.aside.lines) if self.aside else self.games.prompt()

    def _with_lesson(self, reply: Reply) -> Reply:
        """Add the computers' moves and the lesson that is due, and keep the lines for "say that again"."""
        table = self.table
        if table and table.asked and not self.aside:
            # The game has been resumed.
            again = self._act(
                Intent(IntentName(table.asked[0]), word=table.asked[1], unsure=True), tapped=False
            )
            reply = replace(reply, lines=(*reply.lines, *(again.lines if again else ())))
        if table and self.mind and not (self.aside or self.paused or self.finished):
            reply = turns.play(table, self.mind, reply)
        waiting = self.aside or self.paused or self.finished
        if table and reply.lines and not (waiting or table.timeline.question):
            teaching, reads = self.voice_settings.level == "teaching", self.reader and not self.reader.failed
            reply = self._lessons.add(
                reply, table.game, self.games.seated, teaching=teaching, reads=bool(reads)
            )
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
                return self._ask(Aside(Asks.CLUE, tuple(self.lines("control.which-clue")), intent.then))
            case IntentName.LANGUAGE if intent.word == self.lines.lang:
                return self._say("control.same-language")
            case IntentName.LANGUAGE if not self.can_change_language:
                return Reply(tuple(self.lines.fill("control.other-language", lang=intent.word)))
            case IntentName.LANGUAGE:
                self.finished, self.next_language = True, intent.word
                return self._say("control.level")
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
                return Reply(tuple(self.games.answer(intent)))
            case IntentName.LOUDER | IntentName.QUIETER | IntentName.BRIEFER | IntentName.WORDIER:
                return self._say(controls.adjust(self.voice_settings, intent, self.games.shelf))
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
