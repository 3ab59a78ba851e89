"""The one loop: inputs come off a queue, and everything around the host is told what followed."""

import contextlib
import queue
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from host.dialogue import moves, narration, prompts
from host.dialogue.types import Expectation, Reply, Tone
from host.games.game import secret_terms
from host.games.out_of_words.state import OutOfWords
from host.games.views import TableView
from host.session import inputs as inp
from host.session import routing
from host.session.conversation import Conversation
from host.session.ports import Display, Ears, Frame, PrivateDisplay, Seats, Voice
from host.session.seats import seat_view

LOOK_SECONDS = 4.0
# A correction, a command after the bare wake word, or a stray "yes" must not act long after its cue.
ECHO_SECONDS = 12.0
QUESTION_SECONDS = 40.0
_STANDING = ("microphone-lost", "microphone-silent", "no-microphone", "loudspeaker-lost")
_MENDED = {"microphone-back": "microphone", "loudspeaker-back": "loudspeaker"}


@dataclass
class Outputs:
    displays: list[Display] = field(default_factory=list)
    private_display: PrivateDisplay | None = None
    seats: Seats | None = None
    ears: Ears | None = None
    voice: Voice | None = None
    transcript: Callable[[Reply, TableView], None] | None = None
    """Called at the start, then once for each line or utterance, even an ignored one."""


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
        self._timers: dict[str, float] = {}
        self._after_look: Reply | None = None
        self._revealed = False
        self._troubles: dict[str, str] = {}
        self._warned: set[str] = set()

    def post(self, item: inp.Input) -> None:
        self._queue.put(item)

    def run(self, opening: Reply) -> None:
        """Until the input ends or the table says goodbye."""
        self.deliver(opening, noted=True)
        while not self._conversation.finished:
            # Waking twice a second lets Ctrl-C through on Windows.
            wait = min([0.5, *(due - self._clock() for due in self._timers.values())])
            with contextlib.suppress(queue.Empty):
                self.handle(self._queue.get(timeout=max(wait, 0)))
            self.run_timers()

    def handle(self, item: inp.Input) -> None:
        talk, reply = self._conversation, None
        match item:
            case inp.Heard(step=step) if step == talk.step:
                reply = routing.hear(talk, item)
            case inp.Spotted(step) if step == talk.step and not talk.paused:
                reply = routing.ring(talk)
            case inp.Typed(text):
                reply = routing.read(talk, text, keyboard=not self._driven)
            case inp.Tapped():
                reply = routing.tap(talk, item)
            case inp.Pressed("bell"):
                reply = routing.ring(talk)
            case inp.Pressed("hush") if self.outputs.voice:
                self.outputs.voice.hush()
            case inp.Seated(names):
                talk.seat(names)
            case inp.LightChanged(light):
                self._light = light
            case inp.Faulted(fault):
                reply = self._fault(fault)
            case inp.Ended():
                talk.finished = True
        if reply and reply.lines and isinstance(item, inp.Typed | inp.Tapped) and self.outputs.voice:
            # Whoever types or taps is ahead of the voice already.
            self.outputs.voice.hush()
        spoke = isinstance(item, inp.Faulted) and reply is not None
        self.deliver(reply, noted=spoke or isinstance(item, inp.Heard | inp.Spotted | inp.Typed))

    def run_timers(self) -> None:
        talk = self._conversation
        for name in [name for name, due in self._timers.items() if due <= self._clock()]:
            self._timers.pop(name, None)
            table, reply = talk.table, None
            if name == "echo":
                talk.addressed = False
                if table:
                    table.echo = False
            elif table and name == "look":
                table.showing = False
            elif table and name == "question":
                table.may_look = table.eyes_shut = False
                if table.timeline.question and table.timeline.question.name not in ("undo", "tile"):
                    table.ask(None)
            self.deliver(reply)

    def deliver(self, reply: Reply | None, *, noted: bool = False) -> None:
        talk, out = self._conversation, self.outputs
        reply = self._with_save_warning(reply)
        view = talk.view()
        if noted and out.transcript:
            out.transcript(reply or Reply(), view)
        reply = self._look(reply)
        if self._driven and talk.table and noted and not (reply and reply.private) and talk.table.game.term:
            talk.table.showing = False
        if reply and reply.lines and not self._driven:
            now = self._clock()
            self._timers |= {"echo": now + ECHO_SECONDS, "question": now + QUESTION_SECONDS}
        self._show(reply, view)
        if out.ears:
            out.ears.expect(self._expectation(view))
        if reply and out.voice:
            self._speak(out.voice, reply)

    def _look(self, reply: Reply | None) -> Reply | None:
        """Keep the private look in step with the table. "Eyes open" waits until the term is wiped."""
        table, private_display = self._conversation.table, self.outputs.private_display
        if reply and reply.private and table and private_display:
            private_display.reveal(reply.private)
            self._revealed = True
            if table.game.term and not self._driven:
                self._timers["look"] = self._clock() + LOOK_SECONDS
                self._after_look = reply
                return Reply(heard=reply.heard)
        elif self._revealed and private_display and not (table and table.showing):
            private_display.conceal()
            self._revealed = False
            self._timers.pop("look", None)
            waiting, self._after_look = self._after_look, None
            if waiting and (reply is None or reply.lines == waiting.lines[:1]):
                return replace(waiting, private=None)
            if waiting and reply and table and table.game.stage != "look" and not table.eyes_shut:
                return replace(reply, lines=(waiting.lines[0], *reply.lines), routine=False)
        return reply

    def _fault(self, fault: str) -> Reply | None:
        said = self._conversation.lines(f"fault.{fault}")
        if fault in _STANDING:
            self._troubles["loudspeaker" if "loudspeaker" in fault else "microphone"] = said[0]
        self._troubles.pop(_MENDED.get(fault, ""), None)
        if fault in self._warned:
            return None
        self._warned |= {fault} & {"too-slow"}
        return Reply(tuple(said))

    def _with_save_warning(self, reply: Reply | None) -> Reply | None:
        table = self._conversation.table
        if table is None or table.saving:
            self._troubles.pop("disk", None)
            return reply
        said = self._conversation.lines("fault.not-saving")
        self._troubles["disk"] = said[0]
        if reply is None or "disk" in self._warned:
            return reply
        self._warned.add("disk")
        return replace(reply, lines=(*reply.lines, *said), routine=False)

    def _show(self, reply: Reply | None, view: TableView) -> None:
        talk, out, frame = self._conversation, self.outputs, self._frame
        if reply and reply.lines:
            # Standing trouble has its own place on the screens, and must not push the prompt off them.
            said = frame.said if " ".join(reply.lines) in self._troubles.values() else reply.lines
            frame = replace(frame, said=said, tone=reply.tone, speeches=frame.speeches + 1)
        self._frame = frame = replace(
            frame,
            step=talk.step,
            view=view,
            heard=reply.heard if reply and reply.heard is not None else frame.heard,
            hints=tuple(talk.hints(view)),
            light="paused" if talk.paused and self._light not in ("off", "lost") else self._light,
            notice=" ".join(self._troubles.values()),
            secret_entry=bool(talk.table and talk.table.game.stage == "enter" and not view.question),
            verdict=" ".join(narration.verdict(view, talk.lines)) if view.phase == "over" else "",
        )
        renames = talk.table.renames if talk.table else []
        while renames:
            rename = renames.pop(0)
            if out.seats:
                out.seats.rename(rename.old, rename.new)
        for display in out.displays:
            display.show(frame)
        if out.seats:
            out.seats.deal(frame, {player.name: seat_view(talk, player.name) for player in view.players})

    def _expectation(self, view: TableView) -> Expectation:
        talk = self._conversation
        context = talk.context(view)
        if talk.table is None:
            return Expectation(talk.step, context, prompts.expected_phrases(context, 0))
        game, question = talk.table.game, talk.table.timeline.question
        tiles = game.cells_of(question.letter) if question and isinstance(game, OutOfWords) else ()
        phrases = prompts.expected_phrases(context, len(tiles or secret_terms(game)))
        if game.stage != "shaping" or question or talk.paused or talk.table.eyes_shut:
            return Expectation(talk.step, context, phrases)
        return Expectation(talk.step, context, phrases, game.term, moves.other_words(game))

    def _speak(self, voice: Voice, reply: Reply) -> None:
        voice_settings = self._conversation.voice_settings
        parts: Sequence[str | Tone] = (*([reply.tone] if reply.tone else []), *reply.lines)
        if voice_settings.level == "tones" and reply.routine:
            parts = [reply.tone or Tone.HEARD]
        if parts:
            voice.set_volume(voice_settings.volume)
            voice.say(parts)
