"""The one loop: inputs come off a queue, and everything around the host is told what followed."""

import contextlib
import queue
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from msgspec.structs import replace

from host.dialogue import narration
from host.dialogue.intents import Intent, IntentName
from host.dialogue.types import Reply, Tone, Voiced
from host.errors import GamehostError
from host.games.views import TableView
from host.session import inputs as inp
from host.session import routing
from host.session.computers.turns import Shaped, Shaping
from host.session.conversation import Conversation
from host.session.loop.clock import Alarm, RoundClock
from host.session.loop.expecting import expectation
from host.session.loop.presenter import LookPresenter
from host.session.loop.troubles import Troubles
from host.session.ports import Display, Ears, Frame, Playback, PrivateDisplay, Seats, Voice
from host.session.seats import seat_view
from host.session.table import TIMED

LOOK_SECONDS = 4.0
# A correction, a command after the bare wake word, or a stray "yes" must not act long after its cue.
ECHO_SECONDS = 12.0
QUESTION_SECONDS = 40.0
SILENCE_SECONDS = 8.0
"""After what may have been the clue or the guess, before the host asks."""
OBJECTION_SECONDS = 4.0
"""From the bell until the shouter whom the host has named gets the point."""
_READING_SPEED = 7
"""Characters a second, for a term that comes with its meaning."""
# Waking twice a second lets Ctrl-C through on Windows.
_LONGEST_WAIT = 0.5


class Timer(Enum):
    LOOK = auto()
    ECHO = auto()
    QUESTION = auto()
    SILENCE = auto()
    OBJECTION = auto()


@dataclass
class Outputs:
    displays: list[Display] = field(default_factory=list)
    private_display: PrivateDisplay | None = None
    seats: Seats | None = None
    ears: Ears | None = None
    voice: Voice | None = None
    transcript: Callable[[Reply, TableView], None] | None = None
    """Called at the start, then once for each line or utterance, even an ignored one."""
    playback: Playback | None = None
    receipts: Callable[[inp.Tapped, inp.Receipt], None] | None = None
    """Called for each tap, after the frame that follows from it."""
    gathered: Callable[[], bool] = lambda: True
    """Whether the players have reached their screens."""
    keep: Callable[[], None] = lambda: None
    """Saves what the journal does not hold. Called before each frame, and as time passes."""


class Session:
    def __init__(
        self, conversation: Conversation, *, driven: bool = False, clock: Callable[[], float] = time.monotonic
    ) -> None:
        """A session `driven` by a program has no timers, and takes typed lines as speech."""
        self.outputs = Outputs()
        self._conversation = conversation
        self._driven = driven
        self._clock = clock
        self._queue: queue.SimpleQueue[inp.Input] = queue.SimpleQueue()
        self._frame = Frame(0, conversation.lines.lang, TableView(None, "lobby"))
        self._light: inp.Light = "off"
        self._timers: dict[Timer, float] = {}
        self._round_clock = RoundClock()
        self._shaping = Shaping()
        self._look_presenter = LookPresenter()
        self._troubles = Troubles(conversation.lines)
        self._disk_full = False

    def post(self, item: inp.Input) -> None:
        self._queue.put(item)

    def run(self, opening: Reply, prompted: Callable[[], None] = lambda: None) -> None:
        """Until the input ends or the table says goodbye. `prompted` is called once the opening is out."""
        talk = self._conversation
        talk.attended = self.outputs.gathered()
        if talk.awaits_players:
            opening = replace(opening, lines=(*opening.lines, *talk.lines("computer.waiting")))
        self.deliver(opening, noted=True)
        prompted()
        while not talk.finished:
            wait = min([_LONGEST_WAIT, *(due - self._clock() for due in self._timers.values())])
            with contextlib.suppress(queue.Empty):
                self.handle(self._queue.get(timeout=max(wait, 0)))
            self.run_timers()

    def handle(self, item: inp.Input) -> None:
        talk, reply, receipt = self._conversation, None, None
        match item:
            case inp.Played() if self.outputs.playback:
                self._play(self.outputs.playback, item)
                return
            case inp.Heard(step=step) if step == talk.step:
                answer = routing.hear(talk, item)
                if isinstance(answer, inp.Unsettled):
                    self._settle(answer)
                    return
                reply = answer
                if not self._driven:
                    self._timers[Timer.SILENCE] = self._clock() + SILENCE_SECONDS
            case inp.Spotted(step) if step == talk.step and not talk.paused:
                reply = routing.spotted(talk, item, at_once=self._driven)
                if talk.aside and talk.aside.assumed:
                    self._timers[Timer.OBJECTION] = self._clock() + OBJECTION_SECONDS
            case inp.Typed(text):
                reply = routing.read(talk, text, keyboard=not self._driven)
            case inp.Tapped():
                reply, receipt = routing.tap(talk, item)
            case inp.Pressed("bell") if not self._frame.chain:
                reply = routing.ring(talk)
            case inp.Pressed("hush") if self.outputs.voice:
                self.outputs.voice.hush()
            case inp.Seated(names, asleep):
                talk.seat(names, asleep)
            case inp.Peeked(seat) if talk.table and seat in talk.table.game.givers:
                reply = routing.replace_term(talk)
            case inp.LightChanged(light):
                self._light = light
            case inp.Faulted(fault):
                reply = self._troubles.report(fault)
            case inp.Ended():
                talk.finish()
        joins = isinstance(item, inp.Tapped) and item.action in inp.NAMING
        if isinstance(item, inp.Typed) or (reply and not (joins or isinstance(item, inp.Faulted))):
            go = self._attend()
            reply = reply or go
        if reply and reply.lines and isinstance(item, inp.Typed | inp.Tapped) and self.outputs.voice:
            # Whoever types or taps is ahead of the voice already.
            self.outputs.voice.hush()
        passing = isinstance(item, inp.Faulted) or (isinstance(item, inp.Heard) and item.early)
        noted = reply is not None if passing else isinstance(item, inp.Heard | inp.Spotted | inp.Typed)
        self.deliver(reply, noted=noted)
        if receipt and isinstance(item, inp.Tapped) and self.outputs.receipts:
            self.outputs.receipts(item, receipt)

    def _attend(self) -> Reply | None:
        talk = self._conversation
        waited, talk.attended = talk.awaits_players, True
        return Reply(tuple(talk.lines("told.go"))) if waited else None

    def _settle(self, asked: inp.Unsettled) -> None:
        ears = self.outputs.ears or self.outputs.playback
        assert ears, "only ears leave a word unsettled"
        ears.settle(asked)

    def _play(self, playback: Playback, played: inp.Played) -> None:
        """The transcript gets one reply, with all that the host said."""
        talk, transcript = self._conversation, self.outputs.transcript
        replies: list[Reply] = []
        self.outputs.transcript = lambda reply, _: replies.append(reply)
        try:
            speaker = played.speaker and routing.player_named(talk, played.speaker)
            playback.expect(expectation(talk, talk.view()))
            if speaker:
                talk.voices.learn(speaker, playback.voice_in(played.file))
            for each in playback.hear(played.file):
                self.handle(replace(each, speaker=speaker))
                playback.expect(expectation(talk, talk.view()))
        except GamehostError as error:
            replies.append(Reply((str(error),)))
        finally:
            self.outputs.transcript = transcript
        if transcript:
            private = next((reply.private for reply in reversed(replies) if reply.private), None)
            lines = tuple(line for reply in replies for line in reply.lines)
            transcript(Reply(lines, private=private), talk.view())

    def run_timers(self) -> None:
        talk = self._conversation
        for timer in [timer for timer, due in self._timers.items() if due <= self._clock()]:
            self._timers.pop(timer, None)
            reply = None
            match timer:
                case Timer.ECHO:
                    talk.end_cues()
                case Timer.LOOK if talk.table:
                    talk.table.end_look()
                case Timer.QUESTION:
                    talk.stop_waiting()
                case Timer.SILENCE | Timer.OBJECTION if self._light == "hearing":
                    self._timers[timer] = self._clock() + _LONGEST_WAIT
                    continue
                case Timer.SILENCE:
                    reply = routing.after_silence(talk)
                case Timer.OBJECTION:
                    reply = routing.unopposed(talk)
            self.deliver(reply)
        if self.outputs.gathered() and (go := self._attend()):
            self.deliver(go)
        self._keep_time()
        self.outputs.keep()
        if self._disk_full and talk.table and talk.table.flush():
            self.deliver(None)
        if self._frame.chain and self._shaped().chain != self._frame.chain:
            self._show(None, talk.view())

    def _shaped(self) -> Shaped:
        talk = self._conversation
        waiting = bool(talk.paused or talk.aside or talk.awaits_players)
        return self._shaping.at(self._clock(), talk.table, waiting=waiting)

    def _keep_time(self) -> None:
        talk, table = self._conversation, self._conversation.table
        if self._driven or table is None or not table.game.setup.seconds:
            return
        game = table.game
        waiting = talk.paused or table.showing or table.awaits_look or talk.aside or table.timeline.question
        running = game.stage in TIMED and not (waiting or talk.awaits_players)
        match self._round_clock.check(self._clock(), table, running=running):
            case Alarm.WARNING:
                self.deliver(Reply(tuple(talk.lines("told.ten-seconds"))))
            case Alarm.TIME_UP if reply := talk.take(Intent(IntentName.TIME_UP)):
                self.deliver(replace(reply, lines=(*talk.lines("told.time-up"), *reply.lines), routine=False))
        if self._seconds_left() != self._frame.seconds_left:
            self._show(None, talk.view())

    def _seconds_left(self) -> int | None:
        table = self._conversation.table
        return table.seconds_left if table and not self._driven else None

    def deliver(self, reply: Reply | None, *, noted: bool = False) -> None:
        talk, out = self._conversation, self.outputs
        self._disk_full = talk.table is not None and not talk.table.flush()
        reply = self._troubles.with_save_warning(reply, saving=not self._disk_full)
        view = talk.view()
        if noted and out.transcript:
            out.transcript(reply or Reply(), view)
        reply = self._look(reply)
        if self._driven and talk.table and noted and not (reply and reply.private) and talk.table.game.term:
            talk.table.end_look()
        if reply and reply.lines and not self._driven:
            now = self._clock()
            self._timers |= {Timer.ECHO: now + ECHO_SECONDS, Timer.QUESTION: now + QUESTION_SECONDS}
        self._show(reply, view)
        if out.ears:
            out.ears.expect(expectation(self._conversation, view))
        if reply and out.voice:
            self._speak(out.voice, reply)

    def _look(self, reply: Reply | None) -> Reply | None:
        """Keep the private display in step with the table's look."""
        table, display, presenter = (
            self._conversation.table,
            self.outputs.private_display,
            self._look_presenter,
        )
        if reply and reply.private and table and display:
            # A card stays until a term is chosen from it.
            timed = table.game.term is not None and not self._driven
            reading = len(reply.private[0]) / _READING_SPEED
            # What follows the typing of a secret is only a warning, for which no eyes were shut.
            reply = presenter.reveal(display, reply, hold=timed and not self._frame.secret_entry)
            if timed:
                self._timers[Timer.LOOK] = self._clock() + max(LOOK_SECONDS, reading)
        elif presenter.revealed and not (table and table.showing):
            self._timers.pop(Timer.LOOK, None)
            shut = table is None or table.game.stage == "look" or table.awaits_look
            reply = presenter.conceal(reply, eyes_stay_shut=shut)
        return reply

    def _show(self, reply: Reply | None, view: TableView) -> None:
        talk, out, frame = self._conversation, self.outputs, self._frame
        if reply and reply.lines:
            # Standing trouble has its own place on the screens, and must not push the prompt off them.
            said = frame.said if reply.notice else reply.lines
            frame = replace(
                frame, said=said, lesson=reply.lesson, tone=reply.tone, speeches=frame.speeches + 1
            )
        heard = frame.heard if talk.step == frame.step else ""
        shaped = self._shaped()
        self._frame = frame = replace(
            frame,
            chain=shaped.chain,
            progress=shaped.progress,
            awaits_players=talk.awaits_players,
            shapes=shaped.finished,
            step=talk.step,
            view=view,
            heard=reply.heard if reply and reply.heard is not None else heard,
            shouts=talk.table.shouts if talk.table else (),
            seconds_left=self._seconds_left(),
            hints=tuple(talk.hints(view)),
            light="paused" if talk.paused and self._light not in ("off", "lost") else self._light,
            notice=self._troubles.notice,
            secret_entry=bool(talk.table and talk.table.game.stage == "enter" and not view.question),
            verdict=" ".join(narration.verdict(view, talk.lines)) if view.phase == "over" else "",
        )
        for rename in talk.games.take_renames():
            talk.voices.rename(rename.old, rename.new)
            if out.seats:
                out.seats.rename(rename.old, rename.new)
        out.keep()
        for display in out.displays:
            display.show(frame)
        if out.seats:
            out.seats.deal(frame, {player.name: seat_view(talk, player.name) for player in view.players})

    def _speak(self, voice: Voice, reply: Reply) -> None:
        voice_settings = self._conversation.voice_settings
        lines = [Voiced(line) if line in reply.voiced else line for line in reply.lines]
        parts: Sequence[str | Tone] = (*([reply.tone] if reply.tone else []), *lines)
        if voice_settings.level == "tones" and reply.routine:
            parts = [reply.tone or Tone.HEARD]
        if parts:
            voice.set_volume(voice_settings.volume)
            voice.say(parts)
