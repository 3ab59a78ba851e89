"""What a tap means, with the text that was typed for it."""

from msgspec.structs import replace

from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.types import Context
from host.dialogue.vocabulary import tokenise
from host.games.game import legal_moves
from host.games.moves import Move, MoveKind
from host.games.refusal import Reason, require
from host.session.conversation import Conversation
from host.session.games import NEW_NAME
from host.session.inputs import NAMING, Tapped
from host.session.seats.offers import offers
from host.understanding.follower import LONGEST_LINE
from host.understanding.values import read_word
from host.words import language

_IN_A_FIELD = {
    IntentName.CLUE: ("clue", "instead"),
    IntentName.INSTEAD: ("clue", "instead"),
    IntentName.GUESS: ("guess", "muse", "pass", "give-up"),
    IntentName.TELL: ("tell",),
    IntentName.TILES: ("tiles", "mend-tile"),
}
"""The acts that a line in each field may be."""


def tapped_intent(conversation: Conversation, tap: Tapped, context: Context) -> Intent | None:
    """None for a stale tap, and for anything that this seat was not offered. Raises RefusedError."""
    if (tap.step != conversation.step and tap.action not in NAMING) or tap.seat not in ("", *context.names):
        return None
    for action, intent in offers(conversation, tap.seat):
        if action.id == tap.action:
            # Whatever the name is: to refuse only the term would let a misspelt one through.
            require(
                not (intent.name in NEW_NAME and _may_know_term(conversation, tap.seat)), Reason.NAME_LATER
            )
            return _with_text(conversation, intent, tap, context) if action.kind.endswith("text") else intent
    return None


def _may_know_term(conversation: Conversation, seat: str) -> bool:
    """Whoever may ask for another term has one, even if it is on a real card."""
    table = conversation.table
    return table is not None and Move(MoveKind.REDRAW) in legal_moves(table.game, seat)


def _with_text(conversation: Conversation, field: Intent, tap: Tapped, context: Context) -> Intent:
    """People type into a field what they would say. Anything else is the field's value as it stands."""
    table, fitting = conversation.table, _IN_A_FIELD.get(field.name)
    if fitting and table and not (field.name == IntentName.GUESS and table.would_win(tap.text)):
        read = conversation.follower.in_field(tap.text, fitting, context)
        if read and read.name in (IntentName.CLUE, IntentName.GUESS, IntentName.INSTEAD, IntentName.TELL):
            return replace(field, word=read.word, flaw=read.flaw, letter=read.letter, typed=True)
        if read and field.cell is not None:
            return replace(field, letters=read.letters or read.letter)
        if read:
            return read
    return as_typed(field, tap.text, context)


def as_typed(intent: Intent, text: str, context: Context) -> Intent:
    """The intent with the text as its value. Raises RefusedError if that cannot be one."""
    text = " ".join(text[:LONGEST_LINE].split())
    if intent.name in NEW_NAME:
        return replace(intent, names=(text,))
    tokens = tokenise(text)
    if intent.name == IntentName.TILES:
        letters = "".join(token.text for token in tokens)
        require(letters.isascii() and letters.isalpha(), Reason.LETTERS_ONLY)
        return replace(intent, letters=letters.upper())
    require(tokens, Reason.NO_WORD)
    if intent.name in (IntentName.SHOUT, IntentName.ENTER):
        return replace(intent, word="".join(filter(str.isprintable, text)))
    word, flaw = read_word(tokens, context, guess=intent.name not in (IntentName.CLUE, IntentName.INSTEAD))
    return replace(intent, word=word, flaw=flaw, typed=True)


def note_on(intent: Intent, lines: Lines) -> str:
    """For the eyes of whoever typed or tapped, since it may depend on the term."""
    if intent.name == IntentName.ASSIST and intent.form in (Form.MEANING, Form.CLUE):
        return lines("computer.hold")[0]
    words = language(lines.lang)
    unknown = intent.name == IntentName.ENTER and not all(
        words.is_word(t.text) for t in tokenise(intent.word)
    )
    return " ".join(lines("control.unknown-term")) if unknown else ""
