"""What an utterance can mean, and the move that it stands for.

A new command for a move of the rules needs no other module: a name, and a line in a table of moves.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum

from msgspec import Struct

from host.games import commands as cmd
from host.games.cards import Term

UNCAUGHT = "?"
"""In the place of a clue or guess that was given aloud, but whose word the host did not catch."""
UNNAMED = "?"
"""In the place of the player who called themselves "me"."""
Voiceprint = tuple[float, ...]
"""Those of one voice point the same way. Its length, at most 1, says how much it tells."""


class IntentName(StrEnum):
    """Saved games hold these values, in `Question.then`."""

    # The secret
    SHOW = "show"
    HIDE = "hide"
    FORGOT = "forgot"
    CHOOSE = "choose"
    ENTER = "enter"
    REDRAW = "redraw"
    SWAP = "swap"
    SKIP = "skip"
    # Out of Words
    MARK = "mark"
    CLUE = "clue"
    OFFER = "offer"
    BURN = "burn"
    TILE = "tile"
    GUESS = "guess"
    PASS = "pass"
    GIVE_UP = "give-up"
    TELL = "tell"
    VERDICT = "verdict"
    STEAL = "steal"
    TILES = "tiles"
    MEND_TILE = "mend-tile"
    CONFIRM = "confirm"
    WHICH_CLUE = "which-clue"
    TIME_UP = "time-up"
    # Outlines
    SHOUT = "shout"
    RING = "ring"
    CREDIT = "credit"
    RECREDIT = "recredit"
    # Answers and corrections
    YES = "yes"
    NO = "no"
    REOPEN = "reopen"
    REPLAY = "replay"
    INSTEAD = "instead"
    NOT_YET = "not-yet"
    UNDO = "undo"
    REDO = "redo"
    ALLOW = "allow"
    CHALLENGE = "challenge"
    CATCH_UP = "catch-up"
    SET_SCORE = "set-score"
    TAKE_OFF = "take-off"
    # At any time
    ASK = "ask"
    REPEAT = "repeat"
    HELP = "help"
    RULES = "rules"
    PAUSE = "pause"
    UNPAUSE = "unpause"
    LOUDER = "louder"
    QUIETER = "quieter"
    BRIEFER = "briefer"
    WORDIER = "wordier"
    QUIT = "quit"
    REMATCH = "rematch"
    JOIN = "join"
    LEAVE = "leave"
    RENAME = "rename"
    COMPUTER = "computer"
    ASSIST = "assist"
    LANGUAGE = "language"
    # Setting up
    GAME = "game"
    NAMES = "names"
    STARTER = "starter"
    BOX = "box"
    CHILDREN = "children"
    VARIANT = "variant"
    PLAIN = "plain"
    TEAMS = "teams"
    EASY_FOR = "easy-for"
    EASY_COMPUTER = "easy-computer"
    THEME = "theme"
    SHORT = "short"
    LIMIT = "limit"
    # The wake word by itself, with words that fit nothing, that ask the impossible, or that are taken back
    WAKE = "wake"
    UNKNOWN = "unknown"
    CANNOT = "cannot"
    NEVER_MIND = "never-mind"


class Form(StrEnum):
    """What follows the dot in an entry of the grammar: `variant.pairs` has the form `pairs`."""

    # Wordings of a word or a tile
    SPELLED = "spelled"
    ROW = "row"
    COLUMN = "column"
    # Answers
    YES = "yes"
    NO = "no"
    NONE = "none"
    ANY = "any"
    ALL = "all"
    ME = "me"
    TIE = "tie"
    NOBODY = "nobody"
    # What is asked
    WHY = "why"
    ALLOWED = "allowed"
    SCORE = "score"
    TURN = "turn"
    LETTERS = "letters"
    TILES = "tiles"
    LETTER = "letter"
    CLUES = "clues"
    MEGAPHONE = "megaphone"
    SWAPS = "swaps"
    PLAYERS = "players"
    WORDS = "words"
    CHANCES = "chances"
    RECORD = "record"
    THEMES = "themes"
    STACK = "stack"
    TIME = "time"
    GUESSES = "guesses"
    RULING = "ruling"
    ADVICE = "advice"
    CHAIN = "chain"
    # Commands
    PUZZLED = "puzzled"
    ANOTHER = "another"
    MEANING = "meaning"
    HINT = "hint"
    SHUFFLE = "shuffle"
    SWAP = "swap"
    TONES = "tones"
    DONE = "done"
    WON = "won"
    CLUE = "clue"
    GUESS = "guess"
    # Games, the box and variants
    OUT_OF_WORDS = "out-of-words"
    DUEL = "duel"
    OUTLINES = "outlines"
    REAL = "real"
    CARDS = "cards"
    BLIND = "blind"
    OFF = "off"
    SIMPLE = "simple"
    SHARED_SWAPS = "shared-swaps"
    OWN_SWAPS = "own-swaps"
    PAIRS = "pairs"
    ADJACENT = "adjacent"
    STRICT_FOULS = "strict-fouls"
    GENTLE_FOULS = "gentle-fouls"
    FOULS = "fouls"
    FREE_PLAY = "free-play"


class Flaw(StrEnum):
    """What is wrong with the words given as a clue or guess."""

    SEVERAL = "several"
    EITHER = "either"
    """One of two."""


class Intent(Struct, frozen=True):
    name: IntentName
    form: Form | None = None
    word: str = ""
    words: tuple[str, ...] = ()
    """Clues that the host has missed; or one to rule on, with its term as `word`."""
    letter: str = ""
    old_letter: str = ""
    letters: str = ""
    player: str = ""
    names: tuple[str, ...] = ()
    number: int = 0
    places: tuple[str, ...] = ()
    cell: int | None = None
    flaw: Flaw | None = None
    woken: bool = False
    spoken: bool = False
    """The spelling is a recogniser's, so a word that sounds the same may have been meant."""
    typed: bool = False
    """At the keyboard or on a phone, so the word is exactly what was meant."""
    unsure: bool = False
    """The host asks before it acts."""
    overheard: bool = False
    """It was in no set phrase and without the wake word, so where it does not fit it gets silence."""
    said: tuple[str, ...] = ()
    """What the guessers have said since the last clue."""
    voice: Voiceprint = ()
    """Of whoever spoke. If the act shows who that was, the host learns it."""
    then: "Intent | None" = None
    """What follows once the clue stands."""

    @property
    def entry(self) -> str:
        return f"{self.name}.{self.form}" if self.form else str(self.name)


def intent_of(entry: str) -> Intent:
    """The intent of an entry such as `ask.score`. Raises ValueError if there is none."""
    name, _, form = entry.partition(".")
    return Intent(IntentName(name), Form(form) if form else None)


MoveTable = Mapping[IntentName, Callable[[Intent], cmd.Command]]

# The intents that stand for one command of the rules, whatever the state of the game.
MOVES: MoveTable = {
    IntentName.ENTER: lambda intent: cmd.Enter(Term(intent.word)),
    IntentName.RING: lambda intent: cmd.Ring(),
    IntentName.TIME_UP: lambda intent: cmd.TimeUp(),
    IntentName.RECREDIT: lambda intent: cmd.Recredit(intent.player),
    IntentName.LEAVE: lambda intent: cmd.Leave(intent.player),
    IntentName.RENAME: lambda intent: cmd.Rename(intent.player, intent.names[0]),
}
OUT_OF_WORDS_MOVES: MoveTable = {
    IntentName.SWAP: lambda intent: cmd.Swap(intent.player),
    IntentName.BURN: lambda intent: cmd.Burn(intent.letter, intent.cell),
    IntentName.PASS: lambda intent: cmd.Guess(""),
    IntentName.STEAL: lambda intent: cmd.Steal(intent.letter or None, intent.cell),
    IntentName.TILES: lambda intent: cmd.LayTiles(intent.letters or intent.letter),
    IntentName.TAKE_OFF: lambda intent: cmd.TakeOff(intent.letter),
    IntentName.SET_SCORE: lambda intent: cmd.SetScore(intent.number),
    IntentName.MEND_TILE: lambda intent: cmd.MendTile(intent.old_letter, intent.letter),
}
