"""A real session at a table with a known deal and no files."""

import itertools
import random
from types import SimpleNamespace

from host.dialogue.lines import Lines
from host.dialogue.lobby import Lobby
from host.dialogue.types import Reply
from host.games.cards import Card, Term
from host.games.setup import Setup
from host.session.controls import VoiceSettings
from host.session.conversation import Conversation
from host.session.inputs import Tapped, Typed
from host.session.loop import Outputs, Session
from host.understanding.loading import ReaderLoader

PLAYERS = ("Mia", "Ben", "Ana", "Leo", "Gran")
TERMS = ("tooth", "lighthouse", "volcano", "penguin", "rainbow", "castle", "piano", "camel")
SHAPES = ("umbrella", "guitar", "anchor", "rocket", "snail")
GRID = "SAKME BDGWC SPNZE MLFRH VTIAK"
STACK = "OSABDELUVWG"


class MemoryJournal:
    name = "game"

    def __init__(self):
        self.records = []
        self.full = False

    def append(self, record):
        self.records.append(record)
        return not self.full

    def flush(self):
        return not self.full

    def close(self, *, discard):
        pass


class MemoryShelf:
    """Round n's term is terms[n]; in Outlines it is the first on its card."""

    def __init__(self, terms):
        self.terms = [term if isinstance(term, Term) else Term(term) for term in terms]
        self.remembered = {}
        self.record = None

    def deal(self, setup, spare):
        size = 5 if setup.game == "outlines" else 8
        cards = tuple(
            Card(tuple(itertools.islice(itertools.cycle(self.terms), first, first + size)), 1)
            for first in range(60)
        )
        # Undo the deal's shuffle in advance, so that the tiles come out in order.
        wanted = GRID.replace(" ", "") + STACK
        places = random.Random(setup.seed).sample(range(36), 36)
        tiles = "".join(wanted[places.index(place)] for place in range(36))
        return (cards if setup.cards == "dealt" else ()), tiles, False

    def themes(self, setup):
        return (
            ("animals", "food", "weather and time") if setup.lang == "en" else ("Essen und Trinken", "Tiere")
        )

    def best(self, setup, journal):
        return self.record

    def new_journal(self):
        self.journal = MemoryJournal()
        return self.journal

    def note_seen(self, setup, terms):
        pass

    def note_result(self, journal, setup, view):
        self.result = view

    def remember(self, **settings):
        self.remembered |= settings

    def flush(self):
        return True


class Play:
    """Lines count as speech, unless `keyboard`. With `questions` it begins in the lobby. The grid is GRID.

    Only the exact phrases are understood, unless it has the `reader`, which needs the marker `model`.
    """

    def __init__(
        self,
        game="out-of-words",
        players=PLAYERS,
        *,
        terms=None,
        questions=(),
        keyboard=False,
        reader=False,
        **setup,
    ):
        self.shelf = MemoryShelf(terms or (SHAPES if game == "outlines" else TERMS))
        lines = Lines(setup.get("lang", "en"))
        self.talk = Conversation(
            self.shelf,
            lines,
            VoiceSettings(setup.pop("level", "normal")),
            ReaderLoader(lines.lang) if reader else None,
        )
        self.now = 0.0
        self.session = Session(self.talk, driven=not keyboard, clock=lambda: self.now)
        self.frames, self.spoken, self.revealed = [], [], None
        voice = SimpleNamespace(say=self.spoken.append, hush=lambda: None, set_volume=lambda volume: None)
        self.session.outputs = Outputs([self], self, self, self, voice, self._note)
        self.session.outputs.receipts = lambda tapped, receipt: setattr(self, "receipt", receipt)
        self.session.deliver(
            self.talk.open(Lobby(Setup(game, tuple(players), **setup), questions)), noted=True
        )

    def say(self, *lines):
        """The host's reply to the last line, as one string."""
        for line in lines:
            self.session.handle(Typed(line))
        return " ".join(self.reply.lines)

    def tap(self, seat, action, text="", step=None):
        self.session.handle(Tapped(seat, self.frames[-1].step if step is None else step, action, text))
        return self.receipt

    def offered(self, seat):
        """The labels of a seat's actions, by id."""
        return {action.id: action.label for action in self.seats[seat].actions}

    def wait(self, seconds):
        self.now += seconds
        self.session.run_timers()

    @property
    def view(self):
        return self.talk.view()

    @property
    def game(self):
        return self.talk.table.game

    def _note(self, reply: Reply, view):
        self.reply = reply

    # The session's ports.

    def show(self, frame):
        self.frames.append(frame)

    def reveal(self, terms):
        self.revealed = tuple(terms)

    def conceal(self):
        self.revealed = None

    def deal(self, frame, seats):
        self.seats = dict(seats)

    def rename(self, old, new):
        self.renamed = (old, new)

    def expect(self, expectation):
        self.expectation = expectation
