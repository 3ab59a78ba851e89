"""From a spoken, typed or tapped input to the host's reply."""

from msgspec.structs import replace

from host.dialogue import rulings
from host.dialogue.intents import UNCAUGHT, Flaw, Intent, IntentName
from host.dialogue.parsing.understand import LONGEST_UTTERANCE, is_addressed, understand
from host.dialogue.situations import Situation
from host.dialogue.types import Context, Reply
from host.dialogue.vocabulary import keys, tokenise, vocabulary
from host.games.refusal import RefusedError
from host.session import requests, seats
from host.session.conversation import Conversation
from host.session.inputs import Heard, Receipt, Tapped
from host.words import language

_LONGEST_SHOUT = 2000
_WORDS_IN_A_PIECE = 12
_CARD_OPEN = {Situation.LOOK, Situation.CHOOSE, Situation.ENTER, Situation.SHOWING}
_WHILE_PAUSED = (IntentName.UNPAUSE, IntentName.QUIT, IntentName.WAKE)
_AT_THE_SECRET = (IntentName.SHOW, IntentName.UNDO, IntentName.HELP, IntentName.RULES, IntentName.QUIT)


def hear(conversation: Conversation, heard: Heard) -> Reply | None:
    reply = _utterance(conversation, heard.text, keyboard=False, heard=heard)
    if heard.needs_reply and not (reply and reply.lines):
        return Reply(tuple(conversation.lines("control.unsure")), heard="")
    return reply


def read(conversation: Conversation, text: str, *, keyboard: bool) -> Reply | None:
    """A typed line. At the `keyboard` the wake word is optional; otherwise the line counts as speech."""
    table = conversation.table
    context = conversation.context(conversation.view(), keyboard=keyboard)
    if (
        table
        and Situation.ENTER in context.situation
        and not (table.timeline.question or conversation.aside)
        and not is_addressed(text, context)
    ):
        return _secret_entry(conversation, text, context)
    if keyboard and not text.strip():
        live = context.situation
        if Situation.SHOWING in live:
            return conversation.take(Intent(IntentName.HIDE))
        return (
            conversation.take(Intent(IntentName.SHOW))
            if live & {Situation.LOOK, Situation.PEEK, Situation.CHOOSE}
            else None
        )
    return _utterance(conversation, text, keyboard=keyboard, heard=None)


def tap(conversation: Conversation, tapped: Tapped) -> tuple[Reply | None, Receipt]:
    """The reply for the table, and the receipt for the phone."""
    lines = conversation.lines
    try:
        intent = seats.tapped_intent(conversation, tapped, conversation.context(conversation.view()))
    except RefusedError as refused:
        return None, Receipt(False, " ".join(lines.refusal(refused)))
    if intent is None:
        return None, Receipt(False)
    if intent.name == IntentName.SHOUT:
        return _typed_shout(conversation, tapped.seat, intent.word)
    reply = conversation.take(intent, tapped=True)
    if reply and reply.refused:
        return reply, Receipt(False, " ".join(line for line in reply.lines if line not in reply.lesson))
    return reply, Receipt(reply is not None or intent.name == IntentName.SHOW, seats.note_on(intent, lines))


def _typed_shout(conversation: Conversation, seat: str, text: str) -> tuple[Reply | None, Receipt]:
    table = conversation.table
    if table is None or conversation.paused:
        # A right word could not ring the bell, and would be shown as a wrong one.
        return None, Receipt(False, conversation.lines("refused.not-now")[0])
    if rung := _shout(conversation, text, seat):
        if table.game.stage != "who":
            return rung, Receipt(True)
        # The shaper must see who typed the right word, but the word stays secret until someone is credited.
        table.typed_it = seat
        return replace(rung, heard=seat), Receipt(True)
    table.note_shout(f"{seat}: {text}")
    return Reply(heard=table.shouts[-1]), Receipt(True)


def ring(conversation: Conversation, seat: str = "") -> Reply | None:
    """A computer that shapes asks who it was only if it cannot know."""
    table = conversation.table
    if table is None or table.game.stage != "shaping":
        return None
    guessers = (seat,) if seat else table.game.guessers
    if table.game.setup.computers and len(guessers) == 1:
        return conversation.take(Intent(IntentName.CREDIT, player=guessers[0]))
    return conversation.take(Intent(IntentName.RING))


def _shout(conversation: Conversation, text: str, seat: str = "") -> Reply | None:
    table = conversation.table
    if table is None or table.game.stage != "shaping" or conversation.paused:
        return None
    # The referee takes short texts, so a long run of shouts goes to it in overlapping pieces.
    words = text[:_LONGEST_SHOUT].split()
    pieces = (
        [text]
        if len(text) <= LONGEST_UTTERANCE
        else [
            " ".join(words[i : i + _WORDS_IN_A_PIECE]) for i in range(0, len(words), _WORDS_IN_A_PIECE // 2)
        ]
    )
    shouted = any(rulings.is_shouted(table.game, piece[:LONGEST_UTTERANCE]) for piece in pieces)
    return ring(conversation, seat) if shouted else None


def replace_term(conversation: Conversation) -> Reply | None:
    """Someone else may know it. Once the round has begun, the table is asked."""
    reply = conversation.take(Intent(IntentName.REDRAW))
    return reply and replace(reply, lines=(*conversation.lines("told.peeked"), *reply.lines), routine=False)


def ask_about_held(conversation: Conversation) -> Reply | None:
    """Nothing has followed a held clue."""
    clue = None if conversation.paused else conversation.held.unanswered(conversation.view())
    if clue is None:
        return None
    conversation.held.note_asked()
    return conversation.check(clue)


def _secret_entry(conversation: Conversation, text: str, context: Context) -> Reply | None:
    """A line at the secret's prompt is the term, unless it is plainly a command. Quotes make it the term."""
    term, words = text.strip().strip('"„“”'), keys(tokenise(text[:LONGEST_UTTERANCE]))
    plainly = term == text.strip() and (len(words) > 1 or words in vocabulary(context.lang).commands)
    asked = replace(context, situation=context.situation | {Situation.KEYBOARD})
    intent = understand(text, asked) if plainly else None
    if intent and intent.name in _AT_THE_SECRET and not intent.loose:
        reply = conversation.take(intent)
        return reply and replace(reply, heard="")
    if not tokenise(term[:LONGEST_UTTERANCE]):
        return None
    entered = seats.with_text(Intent(IntentName.ENTER), term, context)
    reply = conversation.take(entered)
    warning = seats.note_on(entered, conversation.lines) if Situation.KEYBOARD in context.situation else ""
    if not (reply and warning and conversation.table) or reply.refused:
        return reply
    # It depends on the term, so it is neither spoken nor put on a shared screen.
    conversation.table.look.show()
    return replace(reply, private=(warning,))


def _utterance(conversation: Conversation, text: str, *, keyboard: bool, heard: Heard | None) -> Reply | None:
    context = conversation.context(conversation.view(), keyboard=keyboard)
    intent = understand(text, context)
    called = is_addressed(text, context)
    if not (called and intent and intent.name != IntentName.UNKNOWN) and (rung := _shout(conversation, text)):
        return rung
    if intent and heard and not heard.sure and intent.flaw != Flaw.TALK:
        return Reply(tuple(conversation.lines("control.unsure")), heard="")
    conversation.end_cues()
    unknown = intent is None or intent.name == IntentName.UNKNOWN
    if Situation.SHAPING in context.situation and unknown and not called and (keyboard or not intent):
        # A wrong shout: the host keeps silent.
        return Reply(heard=" ".join(text.split())[:LONGEST_UTTERANCE]) if keyboard else None
    if intent is None and keyboard:
        intent = Intent(IntentName.UNKNOWN, woken=True)
    sure = heard is None or heard.word_sure
    if intent and intent.word and not sure:
        letter = intent.letter or context.marked or language(context.lang).initial(intent.word)
        intent, text = replace(intent, word=UNCAUGHT, letter=letter), text.replace(intent.word, "…")
    intent = requests.refine(conversation, intent, text, context)
    doubtful = intent and intent.loose and intent.name == IntentName.QUIT
    if Situation.PAUSED in context.situation and intent and (doubtful or intent.name not in _WHILE_PAUSED):
        return conversation.take(Intent(IntentName.PAUSE))
    meant = requests.with_held_words(conversation, intent, text, context, heard)
    if meant is None:
        return None
    reply = requests.answer(
        conversation, replace(meant, spoken=heard is not None, typed=keyboard), text, context
    )
    if reply and context.situation & _CARD_OPEN:
        # Whoever holds the card may say or type a word of it.
        return replace(reply, heard="")
    return replace(reply, heard=" ".join(text.split())) if reply and reply.heard is None else reply
