"""What the dialogue hands to the ears, the voice and the phones."""

from enum import Enum
from typing import Literal

from msgspec import Struct

from host.dialogue.intents import Intent
from host.dialogue.situations import QuestionName, Situation
from host.games.cards import Term

ActionKind = Literal["button", "text", "secret-text", "hold", "term", "tile"]


class Tone(Enum):
    BELL = "bell"
    FOUL = "foul"
    RIGHT = "right"
    WRONG = "wrong"
    HEARD = "heard"
    FANFARE = "fanfare"


class Voiced(str):
    """A line for the computer player's voice."""


class Context(Struct, frozen=True):
    """All that decides what an utterance means. It holds no secret."""

    lang: str
    wake_word: str
    situation: frozenset[Situation] = frozenset()
    """The phase and the open question, as the grammar names them."""
    names: tuple[str, ...] = ()
    letters: str = ""
    """The tiles that can be marked or stolen."""
    marked: str = ""
    """The letter whose clue is awaited."""
    givers: tuple[str, ...] = ()
    last_givers: tuple[str, ...] = ()
    """Those of the round before."""
    clues: tuple[str, ...] = ()
    nicknames: tuple[tuple[str, str], ...] = ()
    """Each with its player."""
    moment: tuple[int, ...] = ()
    """Changes with each game, round and clue."""


class Phrase(Struct, frozen=True):
    """A whole utterance that would act now."""

    text: str
    intent: Intent


class Carrier(Struct, frozen=True):
    """The words round a clue or a guess."""

    text: str
    intent: Intent
    """Without its word."""
    end: str = ""
    doubtful: bool = False
    """The transcript reads as talk, so there is a word only if the sound speaks for one."""


class Expectation(Struct, frozen=True, cache_hash=True):
    """What the host is waiting for."""

    step: int
    """Comes back with what was heard, so that speech begun in an earlier step can be dropped."""
    context: Context
    phrases: tuple[Phrase, ...] = ()
    carriers: tuple[Carrier, ...] = ()
    """With `phrases`, what is searched for in the sound. Anything else is passed on as it was transcribed."""
    term: Term | None = None
    """The word to spot. Set only while the chain is shaped."""
    others: tuple[str, ...] = ()
    """The card's other words, which must not ring the bell."""
    secret: Term | None = None
    """The term of Out of Words: a guess is checked against it, and it may settle which clue was said."""
    near: tuple[str, ...] = ()
    """Shouts that come close to the `term` that the host shapes."""


class Action(Struct, frozen=True):
    """Something that one seat may do now by tapping."""

    id: str
    label: str
    kind: ActionKind = "button"
    """A `hold` shows the seat's terms while pressed and is sent on release."""
    index: int | None = None
    """Of a `term`, its place in the seat's terms; of a `tile`, its cell."""
    grid: int | None = None
    """Of a `tile`, the place of its grid."""
    main: bool = True
    """False for what is seldom needed, such as undo or giving up."""
    confirm: str = ""
    """What the phone asks before it sends the tap."""
    group: str = ""
    """The heading under which it is folded away with its like."""


class Question(Struct, frozen=True, omit_defaults=True):
    """An open question of the host's own; those that the rules ask are stages. Saved games hold it."""

    name: QuestionName
    then: str = ""
    """The intent that waits for the answer, as `name.form`."""
    letter: str = ""
    word: str = ""
    names: tuple[str, ...] = ()
    number: int = 0
    theme: str = ""


class Reply(Struct, frozen=True):
    lines: tuple[str, ...] = ()
    tone: Tone | None = None
    routine: bool = False
    """Nothing is lost if only the tone sounds."""
    private: tuple[str, ...] | None = None
    """For the laptop's private look."""
    heard: str | None = None
    """What screens may show as heard, where that is not the utterance itself."""
    opens_eyes: bool = False
    """The lines end the private look."""
    voiced: tuple[str, ...] = ()
    """Those of the lines that a computer player says, in its own voice."""
    notice: bool = False
    """The lines only tell of standing trouble, which has its own place on the screens."""
    refused: bool = False
    """The lines say why nothing was done."""
    lesson: tuple[str, ...] = ()
    """Those of the lines that teach what to say."""
