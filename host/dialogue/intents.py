"""What an utterance can mean, when each entry of the grammar is live, and the move that it stands for.

A new command for a move of the rules needs no other module: a name, and a line in a table of moves.
"""

from collections.abc import Callable, Mapping
from enum import StrEnum

from msgspec import Struct

from host.dialogue.situations import Situation
from host.games import commands as cmd
from host.games.cards import Term

UNCAUGHT = "?"
"""In the place of a clue or guess that was given aloud, but whose word the host did not catch."""
UNNAMED = "?"
"""In the place of the player who called themselves "me"."""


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
    COMMIT = "commit"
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

    # Wordings of a clue, a guess or a tile
    BARE = "bare"
    QUOTED = "quoted"
    FOR = "for"
    LETTERED = "lettered"
    SPELLED = "spelled"
    ROW = "row"
    COLUMN = "column"
    # Answers
    YES = "yes"
    NO = "no"
    FOUL = "foul"
    GIVE_UP = "give-up"
    NONE = "none"
    ANY = "any"
    ALL = "all"
    CALLED = "called"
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
    # Commands
    AGAIN = "again"
    PUZZLED = "puzzled"
    MEANING = "meaning"
    HINT = "hint"
    PRAISE = "praise"
    SHUFFLE = "shuffle"
    SWAP = "swap"
    TONES = "tones"
    DONE = "done"
    OVER = "over"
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
    TALK = "talk"
    """It counts only as a right guess."""


class Tier(StrEnum):
    """How an entry's templates are matched; phrases.yaml explains each."""

    PLAIN = "plain"
    WOKEN = "woken"
    KEYWORDS = "keywords"


class Intent(Struct, frozen=True):
    name: IntentName
    form: Form | None = None
    word: str = ""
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
    loose: bool = False
    """Only a keyword fitted, among other words."""
    qualified: bool = False
    """Those words may take it back: they go on after it, ask about it, or end in a "no" just before it."""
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
    IntentName.MEND_TILE: lambda intent: cmd.MendTile(intent.old_letter, intent.letter),
}


def _by_entry(live: Mapping[Situation, str]) -> dict[str, frozenset[Situation]]:
    entries: dict[str, set[Situation]] = {}
    for situation, listed in live.items():
        for entry in listed.split():
            entries.setdefault(entry, set()).add(situation)
    return {entry: frozenset(found) for entry, found in entries.items()}


_SET_CLUES = "clue clue.quoted clue.for"
_NEW_CLUES = "clue clue.for clue.lettered"

# Where an entry needs no wake word. A test checks the entries in these tables against each grammar.
PLAIN_IN = _by_entry(
    {
        Situation.LOOK: "show",
        Situation.PEEK: "show",
        Situation.SHOWING: "hide",
        Situation.CHOOSE: "choose show",
        Situation.CLUE: f"{_SET_CLUES} clue.lettered mark offer.clue show.again",
        Situation.MARKED: f"{_SET_CLUES} clue.lettered clue.bare",
        Situation.UNCAUGHT: _SET_CLUES,
        Situation.ASK_CLUE: "clue.bare mark.bare",
        Situation.TILE: "tile tile.row tile.column no",
        Situation.GUESS: f"guess offer.guess pass {_NEW_CLUES}",
        Situation.HELD: "commit commit.clue commit.guess commit.praise guess pass",
        Situation.QUESTION: "help",
        Situation.PLAYED: "yes.done no.done",
        Situation.ASK_GUESS: "guess.bare",
        Situation.VERDICT: "verdict.yes verdict.no tell",
        Situation.WORD: "tell tell.bare no",
        Situation.STEAL: "steal steal.none",
        Situation.WHO: "credit credit.me credit.tie credit.nobody no",
        Situation.BLIND_SHAPING: "credit.called",
        Situation.CONFIRM: "yes no",
        Situation.FOUL: "yes.foul no.foul instead instead.spelled",
        Situation.GIVE_UP: "yes.give-up",
        Situation.UNDO: "reopen replay no",
        Situation.ECHO: "instead instead.spelled not-yet",
        Situation.OVER: "rematch",
        Situation.GRID: "tiles",
        Situation.REFILL: "tiles",
        Situation.WHICH_GAME: "game.out-of-words game.duel game.outlines",
        Situation.NAMES: "names names.all",
        Situation.BOX: "box.real box.none",
        Situation.STARTER: "starter starter.any",
    }
)

# After the wake word these are understood in any phase, so that the host can say why they do not fit.
SET_PHRASES = frozenset(f"{_SET_CLUES} show mark guess instead instead.spelled".split())

SELDOM = {
    IntentName.GAME,
    IntentName.VARIANT,
    IntentName.PLAIN,
    IntentName.CHILDREN,
    IntentName.BOX,
    IntentName.BRIEFER,
    IntentName.QUIETER,
    IntentName.WORDIER,
    IntentName.REMATCH,
    IntentName.THEME,
    IntentName.SHORT,
}
"""Commands that yield to a typed clue or guess of the same word."""

# Commands are live at any time, but for these.
WOKEN_IN = _by_entry(
    {
        Situation.WORDS: f"{_SET_CLUES} mark burn guess offer.clue offer.guess pass ask.chances "
        "instead instead.spelled mend-tile",
        Situation.OUTLINES: "credit.called recredit ring",
        Situation.OVER: "rematch.over",
    }
)


def is_live(entry: str, tier: Tier, situation: frozenset[Situation], woken: bool) -> bool:
    commanded = woken and not WOKEN_IN.get(entry, situation).isdisjoint(situation)
    if tier != Tier.PLAIN:
        return commanded
    if entry == "clue.quoted" and Situation.GUESS in situation:
        # "The clue is cheating" is about the clue that was given.
        return Situation.UNCAUGHT in situation
    explained = commanded and entry in SET_PHRASES and Situation.PAUSED not in situation
    return explained or not situation.isdisjoint(PLAIN_IN.get(entry, ()))
