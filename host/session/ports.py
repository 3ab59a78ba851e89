"""What the session needs from the world. It calls these from its loop, so none may block."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct

from host.chain.mat import Shape
from host.dialogue.intents import Voiceprint
from host.dialogue.types import Action, Expectation, Tone
from host.games.cards import Card
from host.games.moves import Move
from host.games.setup import Setup
from host.games.views import TableView
from host.session.inputs import Heard, Light, Spotted, Unsettled


class Frame(Struct, frozen=True):
    """One moment of the game as the whole table may see it."""

    step: int
    """Grows whenever the game or the open question changes."""
    lang: str
    view: TableView
    said: tuple[str, ...] = ()
    """The host's latest lines. They stay until it speaks again."""
    speeches: int = 0
    """Grows whenever the host speaks, even if it repeats itself."""
    tone: Tone | None = None
    """The tone that came with those lines."""
    heard: str = ""
    """The last act that was understood, in its documented phrase."""
    hints: tuple[str, ...] = ()
    """What one can say now."""
    light: Light = "off"
    notice: str = ""
    """Standing trouble, such as a lost microphone or a full disk."""
    secret_entry: bool = False
    """The next typed line is a term from a real card and must not be shown."""
    verdict: str = ""
    """At the end, the result in a sentence."""
    lesson: tuple[str, ...] = ()
    """Those of the lines that teach what to say, which phones leave out."""
    shouts: tuple[str, ...] = ()
    """This round's latest wrong shouts from phones, each with its player's name."""
    seconds_left: int | None = None
    """Of the time limit, while a term is played."""
    chain: Shape = ()
    """As it lies just now, while a computer shapes."""
    progress: float = 0.0
    """How far that chain has crept, from 0 to 1."""
    awaits_players: bool = False
    """It does not creep until they have joined."""
    shapes: tuple[Shape, ...] = ()
    """The computer's outlines of the rounds in the recap."""


class SeatView(Struct, frozen=True):
    """What one seat, a phone or a player that is no person, may know beyond the frame."""

    terms: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    moves: tuple[Move, ...] = ()
    note: str = ""
    """Private help, which is shown with the term."""
    opened_at: int | None = None
    """The step at which the terms were first looked at. A phone that sat down since is not sent them."""


class Display(Protocol):
    def show(self, frame: Frame) -> None: ...


class PrivateDisplay(Protocol):
    """The laptop's private look at the term, or at a card to choose from."""

    def reveal(self, terms: Sequence[str]) -> None: ...

    def conceal(self) -> None: ...


class Seats(Protocol):
    def deal(self, frame: Frame, seats: Mapping[str, SeatView]) -> None:
        """Give each seat, by player's name, its own view of this frame."""

    def rename(self, old: str, new: str) -> None:
        """Keep a renamed player's phone in its seat."""


class Ears(Protocol):
    def expect(self, expectation: Expectation) -> None: ...

    def settle(self, asked: Unsettled) -> None:
        """The answer comes as an input."""


class Playback(Ears, Protocol):
    def hear(self, file: str) -> Iterator[Heard | Spotted]:
        """What a recording holds. Each input is answered before it listens on. Raises GamehostError."""

    def voice_in(self, file: str) -> Voiceprint:
        """Raises GamehostError."""


class Voice(Protocol):
    def say(self, parts: Sequence[str | Tone]) -> None:
        """Speak these after whatever is still being spoken."""

    def hush(self) -> None: ...

    def set_volume(self, volume: float) -> None:
        """From 0.1 to 1."""


class Journal(Protocol):
    """One game's saved entries."""

    @property
    def name(self) -> str: ...

    def append(self, record: bytes) -> bool:
        """Make the record durable. False if that failed; it is then tried again with the next."""

    def flush(self) -> bool:
        """Try again now."""

    def close(self, *, discard: bool) -> None: ...


class Supplies(NamedTuple):
    """What a game is dealt from."""

    cards: tuple[Card, ...]
    tiles: str
    topped_up: bool
    """The deck was too small, and built-in terms were added."""


class Shelf(Protocol):
    """Where decks, saved games and memories are kept."""

    def deal(self, setup: Setup, spare: tuple[Card, ...]) -> Supplies:
        """`spare` serves if the deck's file has gone."""

    def themes(self, setup: Setup) -> tuple[str, ...]:
        """The categories of the deck."""

    def best(self, setup: Setup, journal: str) -> int | None:
        """The most cards won in a co-operative game of this length, other than the one in `journal`."""

    def new_journal(self) -> Journal: ...

    def note_seen(self, setup: Setup, terms: Sequence[str]) -> None: ...

    def note_result(self, journal: str, setup: Setup, view: TableView) -> None: ...

    def remember(self, **settings: object) -> None: ...

    def flush(self) -> bool:
        """Write the notes that the disk has refused so far. False if it still does."""
