"""`gamehost demo`: synthetic players speak, and the real recogniser and the real host do the rest."""

import argparse
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from host.decks.loading import CARD_SIZE, DECK_OF_GAME, load_tiles
from host.dialogue.lines import Lines
from host.dialogue.lobby import Lobby
from host.engines.registry import ENGINE_CHOICES, find_model
from host.games.cards import Card, Term
from host.games.setup import GAMES, Setup
from host.listening.ears import RecordedEars, running
from host.listening.recognition import Listening
from host.paths import check_language
from host.players.demo_players import DemoPlayers, DemoTable, Line, Voices, material, players_for
from host.session.controls import VoiceSettings
from host.session.conversation import Conversation
from host.session.loop import Outputs, Session
from host.session.ports import Supplies
from host.storage.journal import Journal
from host.storage.settings import default_language
from host.storage.shelf import Shelf, cards_needed
from host.terminal.screen import PlainLines, open_terminal, write_lines
from host.voice.speaking import HostVoice, open_voice
from host.words import language

_SEED = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It needs no microphone or loudspeaker, and saves nothing."
    parser.add_argument("game", nargs="?", choices=GAMES, default=GAMES[0])
    parser.add_argument("--rounds", type=int, choices=(1, 2, 3), default=3, help="default: 3")
    parser.add_argument("--mute", action="store_true", help="play no sound")
    parser.add_argument("--lang", metavar="L", help="default: that of a game")
    parser.add_argument("--engine", choices=ENGINE_CHOICES, default="auto", help="the recogniser")
    parser.add_argument("--model", metavar="NAME_OR_DIR", help="the recogniser's model")


def run(args: argparse.Namespace) -> int:
    lang = check_language(args.lang or default_language())
    language(lang).prepare()
    find_model(lang, args.engine, args.model)
    names = players_for(args.game, lang)
    shelf = _ForgetfulShelf(avoid_seen=False, remembering=False)
    talk = Conversation(shelf, Lines(lang), VoiceSettings(level="normal"))
    with ExitStack() as stack:
        voices = stack.enter_context(closing(Voices(lang)))
        voice = None if args.mute else _audible_voice(stack, args.lang or lang)
        paced = voice is not None or sys.stdout.isatty()
        session = Session(talk, driven=not paced)
        players = DemoPlayers(lang, blunder_every=args.rounds)
        table = DemoTable(players, voices, voice, paced=paced)
        ears = RecordedEars(
            session.post, Listening(lang, args.engine, args.model, basic=True), table.blocks(args.rounds)
        )
        stack.enter_context(running(ears))
        terminal = stack.enter_context(open_terminal(lang))
        plain = isinstance(terminal.display, PlainLines)
        stack.enter_context(table.shown_on(terminal, _print if plain else None))
        session.outputs = Outputs(
            private_display=terminal, seats=table, ears=ears, voice=voice, transcript=table.note
        )
        session.run(talk.open(Lobby(Setup(args.game, names, lang=lang, seed=_SEED))))
    print(material(lang).closing)
    return 0


def _audible_voice(stack: ExitStack, lang: str) -> HostVoice | None:
    """The demo needs no loudspeaker, so it does not complain of one either."""
    with ExitStack() as attempt:
        voice = attempt.enter_context(open_voice(lambda fault: None, lang))
        if voice.loudspeaker.first_trouble():
            return None
        stack.push(attempt.pop_all())
    return voice


def _print(line: Line) -> None:
    write_lines([f'{line.player}: "{line.text}"'])


class _UnsavedJournal(Journal):
    def append(self, record: bytes) -> bool:
        return True

    def close(self, *, discard: bool) -> None: ...


class _ForgetfulShelf(Shelf):
    """Deals the terms that the players have clues for, and keeps nothing."""

    def deal(self, setup: Setup, spare: tuple[Card, ...]) -> Supplies:
        terms = [Term(text) for text in material(setup.lang).terms]
        size, outlines = CARD_SIZE[DECK_OF_GAME[setup.game]], setup.game == "outlines"
        cards = tuple(
            Card(tuple(terms[(first + place) % len(terms)] for place in range(size)), back=int(not outlines))
            for first in range(cards_needed(setup))
        )
        return Supplies(cards, "" if outlines else load_tiles(setup.lang), False)

    def new_journal(self) -> Journal:
        return _UnsavedJournal(Path("demo"))

    def _write(self, note: Callable[[], None]) -> None: ...
