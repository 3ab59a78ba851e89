"""Connecting a session to the keyboard, the microphone, the voice and the screens."""

import argparse
import json
import os
import re
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

import msgspec

from host.cli.awake import keep_awake
from host.cli.main import INTERRUPTED
from host.cli.saved import EveningRecorder
from host.dialogue.lines import Lines
from host.dialogue.types import Reply
from host.dialogue.vocabulary import tokenise
from host.engines.registry import ENGINE_CHOICES
from host.errors import GamehostError, Message
from host.games.setup import people_among
from host.games.views import TableView
from host.players.computer import Computer
from host.session.controls import LEVELS, VoiceSettings
from host.session.conversation import Conversation
from host.session.inputs import Faulted, Input, Played, Post, Typed
from host.session.loop import Session
from host.session.ports import Shelf
from host.session.table import Table
from host.storage.journal import Evening
from host.storage.settings import Settings, load_settings
from host.terminal.keyboard import open_keyboard
from host.understanding.loading import ReaderLoader
from host.words import language

if TYPE_CHECKING:
    from host.voice.speaking import HostVoice
    from host.web.server import Screens

_PAINTING, _VOICE_FIRST = 0.1, 3.0
"""Seconds, at most."""
_JSON_VIEW = ("phase", "question", "turn", "score", "letters", "winners")
_HOSTING_FLAGS = ("typed", "mute", "engine", "model", "screen", "phones", "bind")
_REMEMBERED_FLAGS = ("lang", "level", "sensitivity", "microphone", "loudspeaker")


def add_flags(parser: argparse.ArgumentParser) -> None:
    """The input and output flags of `play` and `resume`."""
    hearing = parser.add_argument_group("input")
    source = hearing.add_mutually_exclusive_group()
    source.add_argument("--typed", action="store_true", help="keyboard only, with no audio")
    source.add_argument(
        "--audio", type=Path, metavar="FILE", help="listen to a recording, not the microphone"
    )
    hearing.add_argument("--engine", choices=ENGINE_CHOICES, help="the recogniser")
    hearing.add_argument("--model", metavar="NAME_OR_DIR", help="the recogniser's model")
    hearing.add_argument(
        "--sensitivity", type=_fraction, metavar="0..1", help="higher: fewer misses, more false bells"
    )
    hearing.add_argument(
        "--microphone", metavar="NAME", help="see 'gamehost devices'; 'default' for the system's"
    )
    hearing.add_argument("--wake-word", type=_wake_word, metavar="WORD", help="what the host answers to")
    output = parser.add_argument_group("output")
    output.add_argument("--mute", action="store_true", help="no voice and no tones")
    output.add_argument("--loudspeaker", metavar="NAME", help="as --microphone")
    output.add_argument("--level", choices=LEVELS, help="how much the host says")
    output.add_argument("--json", action="store_true", help="one JSON line for each input, for programs")
    output.add_argument("--moves", action="store_true", help="with --json: each player's legal moves too")
    output.add_argument("--screen", action="store_true", help="serve a table screen for a browser")
    output.add_argument("--phones", action="store_true", help="let phones on this network join")
    output.add_argument("--port", type=int, metavar="N", help="for both (default: any free one)")
    output.add_argument("--bind", metavar="ADDRESS", help="the address to serve on")


def _fraction(text: str) -> float:
    try:
        if 0 <= float(text) <= 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(Message("{} is not a number from 0 to 1", repr(text)))


def _wake_word(text: str) -> str:
    if not (text.isprintable() and 1 <= len(tokenise(text)) <= 3):
        raise argparse.ArgumentTypeError("a wake word has one to three words")
    return text.strip()


def settings_for(args: argparse.Namespace) -> Settings:
    """The remembered settings, overridden by the flags."""
    if args.moves and not args.json:
        raise GamehostError("--moves needs --json.")
    stored = Settings() if args.json else load_settings()
    return msgspec.structs.replace(stored, **_flagged(args))


def _flagged(args: argparse.Namespace) -> dict[str, object]:
    flags = {name: getattr(args, name, None) for name in _REMEMBERED_FLAGS}
    return {name: None if value == "default" else value for name, value in flags.items() if value is not None}


def converse(args: argparse.Namespace, settings: Settings, lang: str, shelf: Shelf) -> Conversation:
    language(lang).prepare()
    lines = Lines(lang, args.wake_word or settings.wake_words.get(lang))
    talk = Conversation(shelf, lines, VoiceSettings(settings.level, settings.volume), ReaderLoader(lang))
    talk.mind = Computer(background=not args.json)
    return talk


def _connect(
    stack: ExitStack, args: argparse.Namespace, settings: Settings, talk: Conversation, saved: Evening
) -> Session:
    """Open everything that the flags ask for. Nothing is dealt or saved yet, so bad input costs nothing."""
    session = Session(talk, driven=args.json)
    outputs, lang = session.outputs, talk.lines.lang
    stack.callback(talk.close)
    addresses: dict[str, str] = {}
    screens = _serve(stack, args, session, saved) if args.screen or args.phones else None
    outputs.keep = EveningRecorder(talk, partial(_evening, args, screens, saved, talk)).record
    talk.can_change_language = not (args.json or args.audio)
    talk.games.resume_from = saved.earlier_steps, saved.moment
    if screens:
        outputs.displays.append(screens)
        talk.games.has_screen = True
        outputs.seats, outputs.receipts, outputs.gathered = screens, screens.answer, screens.gathered
        seated = set(saved.seats if args.phones else ())
        talk.seat(seated, asleep=seated)
        addresses = {"screen": screens.screen_url}
        addresses |= {"phones": screens.join_url} if screens.join_url else {}
    if not args.typed:
        _open_audio(stack, args, settings, session, lang)
    if not args.audio and not (args.typed and args.json):
        stack.enter_context(keep_awake())
    terminal = None
    if args.json:
        outputs.transcript = _JsonLines(addresses, talk if args.moves else None)
    else:
        from host.terminal.screen import open_terminal

        join, qr = addresses.get("phones", ""), screens.qr() if screens else ""
        opened = open_terminal(lang, screen_url=addresses.get("screen", ""), phones_url=join, qr=qr)
        outputs.private_display = terminal = stack.enter_context(opened)
        outputs.displays.append(terminal)
        wake_words = {"wake_words": settings.wake_words | {lang: args.wake_word}} if args.wake_word else {}
        talk.games.shelf.remember(**_flagged(args), **wake_words)
    if not args.audio:
        last_resort = args.typed or (outputs.ears is None and not args.phones)
        post = _with_playback(session, args, lang) if args.typed and args.json else session.post
        stack.enter_context(open_keyboard(post, terminal, post_end=last_resort))
    return session


def _serve(stack: ExitStack, args: argparse.Namespace, session: Session, saved: Evening) -> "Screens":
    from host.web.server import serve

    serving = partial(serve, session.post, phones=args.phones, saved=saved)
    bind = args.bind or (saved.bind if saved.phones == args.phones and not args.json else None)
    port = saved.port if args.port is None else args.port
    # The saved port may be taken, and the saved address gone. Only what the flags ask for can be an error.
    for place in dict.fromkeys([(port, bind), (args.port or 0, bind), (port, args.bind)]):
        with suppress(GamehostError):
            screens = stack.enter_context(serving(port=place[0], bind=place[1]))
            args.bind = place[1]
            return screens
    return stack.enter_context(serving(port=args.port or 0, bind=args.bind))


def _evening(
    args: argparse.Namespace, screens: "Screens | None", saved: Evening, talk: Conversation, table: Table
) -> Evening:
    if screens is None:
        # A program that resumes the game does not make the phones lose their seats.
        evening = saved if args.json else Evening(args.typed, args.mute, args.engine, args.model)
        return msgspec.structs.replace(evening, moment=table.moment)
    flags = {name: getattr(args, name) for name in _HOSTING_FLAGS}
    evening = msgspec.structs.replace(screens.noted_in(saved), **flags)
    return msgspec.structs.replace(evening, earlier_steps=talk.games.earlier_steps, moment=table.moment)


def _with_playback(session: Session, args: argparse.Namespace, lang: str) -> Post:
    """For typed lines, of which `@FILE` or `NAME: @FILE` plays a recording."""

    def post(item: Input) -> None:
        if isinstance(item, Typed) and (played := re.fullmatch(r"(?:([^@:]+):\s*)?@(.*)", item.text, re.S)):
            if session.outputs.playback is None:
                from host.listening.playback import FilePlayback
                from host.listening.recognition import Listening

                sensitivity = {} if args.sensitivity is None else {"sensitivity": args.sensitivity}
                session.outputs.playback = FilePlayback(
                    Listening(lang, args.engine or "auto", args.model, **sensitivity)
                )
            item = Played(played[2].strip(), played[1] or "")
        session.post(item)

    return post


def _open_audio(
    stack: ExitStack, args: argparse.Namespace, settings: Settings, session: Session, lang: str
) -> None:
    from host.voice.speaking import open_voice

    voice, locale = None, settings.lang or lang
    if not args.mute:
        try:
            voice = stack.enter_context(open_voice(session.post, locale, loudspeaker=settings.loudspeaker))
        except GamehostError:
            # A remembered device may be unplugged tonight; one named just now is an error.
            if args.loudspeaker or not settings.loudspeaker:
                raise
            voice = stack.enter_context(open_voice(session.post, locale))
    session.outputs.voice = voice
    # The voice's processes start meanwhile.
    from host.audio.microphone import has_microphone
    from host.listening.ears import open_ears
    from host.listening.listener import DEFAULT_SENSITIVITY
    from host.listening.recognition import Listening

    sensitivity = DEFAULT_SENSITIVITY if settings.sensitivity is None else settings.sensitivity
    listening = Listening(lang, args.engine or "auto", args.model, sensitivity)
    microphone = settings.microphone
    if microphone and not args.microphone and not has_microphone(microphone):
        microphone = None
    try:
        ears = open_ears(session.post, listening, voice=voice, audio=args.audio, microphone=microphone)
        session.outputs.ears = stack.enter_context(ears)
    except GamehostError:
        can_go_on = not (args.audio or args.microphone or args.json) and (args.phones or sys.stdin.isatty())
        if not can_go_on or has_microphone():
            raise
        session.post(Faulted("no-microphone"))


class _JsonLines:
    def __init__(self, first_line_extras: dict[str, str], moves_from: Conversation | None) -> None:
        self._extras = first_line_extras
        self._moves_from = moves_from

    def __call__(self, reply: Reply, view: TableView) -> None:
        shown = {key: getattr(view, key) for key in _JSON_VIEW}
        shown["clues"] = [clue.word or "" for clue in view.clues if not (clue.burnt or clue.awaited)]
        line = {"said": reply.lines, "private": reply.private, "view": shown}
        if self._moves_from:
            line["moves"] = msgspec.to_builtins(self._moves_from.legal_moves())
        print(json.dumps(line | self._extras), flush=True)
        self._extras = {}


def _warm_up(talk: Conversation, voice: "HostVoice | None") -> None:
    """While the table takes in the first prompt, get ready for its answer."""

    def let_the_prompt_out() -> None:
        # Until the prompt is painted and sounds, those threads need the processor more.
        time.sleep(_PAINTING)
        if voice:
            voice.wait_for_sound(_VOICE_FIRST)

    if talk.reader:
        talk.reader.load_in_background(first=let_the_prompt_out)


def _start_again(args: argparse.Namespace, talk: Conversation) -> int:
    """In another language, with the same players and devices. A game under way stays saved."""
    from host.cli.commands import play

    play.configure(parser := argparse.ArgumentParser())
    setup = talk.games.setup
    players = people_among(talk.table.game.players if talk.table else setup.players, setup)
    changed = {"lang": talk.next_language, "players": ",".join(players) or None, "wake_word": None}
    # A theme and a deck are words of the language before.
    changed |= {"theme": "", "deck": None, "column": None}
    return play.run(argparse.Namespace(**vars(parser.parse_args([])) | vars(args) | changed))


def host(
    args: argparse.Namespace,
    settings: Settings,
    talk: Conversation,
    begin: Callable[[], Reply],
    saved: Evening | None = None,
) -> int:
    """Run the session from the reply that `begin` gives, and return the exit status."""
    status = 0
    # On import numpy would start a busy thread for each core, which the voice and the ears need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        with ExitStack() as stack:
            session = _connect(stack, args, settings, talk, saved or Evening())
            voice = cast("HostVoice | None", session.outputs.voice)
            session.run(begin(), lambda: None if args.json else _warm_up(talk, voice))
    except KeyboardInterrupt:
        status = INTERRUPTED
    table = talk.table
    if talk.next_language:
        return _start_again(args, talk)
    if table and not table.saved:
        print(*talk.lines.fill("control.stopped-unsaved"), file=sys.stderr)
    elif table and table.game.stage != "over" and (status or not args.json):
        print(*talk.lines.fill("control.stopped"), file=sys.stderr)
    elif status:
        print(*talk.lines.fill("control.bye"), file=sys.stderr)
    return status
