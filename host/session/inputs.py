"""Everything that can arrive on the session's one queue."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from host.dialogue.intents import Voiceprint
from host.dialogue.types import Carrier

Light = Literal["off", "listening", "hearing", "speaking", "paused", "lost"]
"""`off`: no microphone is in use. `hearing`: somebody is talking. `lost`: the microphone has failed."""

Fault = Literal[
    "microphone-lost",
    "microphone-back",
    "microphone-silent",
    "no-microphone",
    "loudspeaker-lost",
    "loudspeaker-back",
    "voice-restarted",
    "recogniser-restarted",
    "too-slow",
]


class Heard(Struct, frozen=True):
    text: str
    step: int
    """That of the expectation in force when the utterance began."""
    sure: bool = True
    """If not, and the text would act, the host asks again instead."""
    word: str | None = ""
    """Its clue or guess as settled on the sound, or `UNCAUGHT`. None until the ears are asked for it."""
    letter: str = ""
    """That of a clue whose word is `UNCAUGHT`, if it is sure."""
    unbent: str = ""
    """The `word` that an ear which knows no term would have settled on."""
    early: bool = False
    """The speaker may go on. Unless the host moves on it now, it comes again, perhaps longer."""
    written: str = ""
    """The free transcript, where an expected phrase has taken its place."""
    needs_reply: bool = False
    """It was probably meant as the answer that is due, so the host asks again if it means nothing."""
    voice: Voiceprint = ()
    speaker: str = ""
    """If that is known without the voice."""


class Unsettled(Struct, frozen=True):
    """Asks the ears for the word in this place. They answer with `heard`, its `word` filled in."""

    heard: Heard
    carrier: Carrier


class Spotted(Struct, frozen=True):
    """The term was shouted, or `nearly` it."""

    step: int
    nearly: bool = False
    voice: Voiceprint = ()
    """The shouter's, unless another was heard at the same time."""
    speaker: str = ""


class Typed(Struct, frozen=True):
    text: str


class Played(Struct, frozen=True):
    """A recording is to be heard, as if the room had just made that sound."""

    file: str
    speaker: str = ""
    """As it was typed: it need not be a player's name."""


class Pressed(Struct, frozen=True):
    key: Literal["hush", "bell"]
    """`hush` cuts speech short; `bell` is the shaper's key for a missed shout."""


class Tapped(Struct, frozen=True):
    """Ignored unless `step` is current and `action` is one of those offered to `seat`.

    A phone without a seat has the empty name, and may only join.
    """

    seat: str
    step: int
    action: str
    text: str = ""


JOIN = "join"
NAMING = (JOIN, "names", "rename")
"""The actions that hold at any step: guests type their names all at once."""


class Receipt(Struct, frozen=True):
    """What became of a tap. It is for that phone alone."""

    taken: bool
    note: str = ""


class Seated(Struct, frozen=True):
    """The players who have a phone."""

    names: frozenset[str]
    asleep: frozenset[str] = frozenset()
    """Those of them whose phone is not connected."""


class Peeked(Struct, frozen=True):
    """A phone took this player's seat, was sent the secret, and has left the seat again."""

    seat: str


class LightChanged(Struct, frozen=True):
    light: Light


class Faulted(Struct, frozen=True):
    fault: Fault


class Ended(Struct, frozen=True):
    """The input is over: the end of the file or of standard input."""


Input = Heard | Spotted | Typed | Played | Pressed | Tapped | Seated | Peeked | LightChanged | Faulted | Ended
Post = Callable[[Input], None]
"""Puts an input on the queue, from any thread, without blocking."""
