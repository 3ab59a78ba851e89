"""From a spoken, typed or tapped input to the host's reply."""

from msgspec.structs import replace

from host.dialogue import rulings
from host.dialogue.intents import UNCAUGHT, Flaw, Intent, IntentName
from host.dialogue.parsing.understand import LONGEST_UTTERANCE, is_addressed, understand
from host.dialogue.situations import Situation
from host.dialogue.types import Reply
from host.session import seats
from host.session.conversation import Conversation
from host.session.inputs import Heard, Tapped
from host.words import language

_LONGEST_SHOUT = 2000
_WORDS_IN_A_PIECE = 12
_WHILE_PAUSED = (IntentName.UNPAUSE, IntentName.QUIT, IntentName.WAKE)


def hear(conversation: Conversation, heard: Heard) -> Reply | None:
    return _utterance(conversation, heard.text, keyboard=False, heard=heard)


def read(conversation: Conversation, text: str, *, keyboard: bool) -> Reply | None:
    """A typed line. At the `keyboard` the wake word is optional; otherwise the line counts as speech."""
    table = conversation.table
    context = conversation.context(conversation.view(), keyboard=keyboard)
    if (
        table
        and Situation.ENTER in context.situation
        and not table.timeline.question
        and not is_addressed(text, context)
    ):
        term = seats.with_text(Intent(IntentName.ENTER), text, context)
        return conversation.take(term) if term else None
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


def tap(conversation: Conversation, tapped: Tapped) -> Reply | None:
    intent = seats.tapped_intent(conversation, tapped, conversation.context(conversation.view()))
    if intent is None or intent.name != IntentName.SHOUT:
        return conversation.take(intent, tapped=True) if intent else None
    # The shaper must see who typed the right word, but the word stays secret until someone is credited.
    rung = _shout(conversation, intent.word)
    return replace(rung, heard=tapped.seat) if rung else Reply(heard=f"{tapped.seat}: {intent.word}")


def ring(conversation: Conversation) -> Reply | None:
    table = conversation.table
    return conversation.take(Intent(IntentName.RING)) if table and table.game.stage == "shaping" else None


def _shout(conversation: Conversation, text: str) -> Reply | None:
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
    return ring(conversation) if shouted else None


def _utterance(conversation: Conversation, text: str, *, keyboard: bool, heard: Heard | None) -> Reply | None:
    context = conversation.context(conversation.view(), keyboard=keyboard)
    intent = understand(text, context)
    called = is_addressed(text, context)
    if not (called and intent and intent.name != IntentName.UNKNOWN) and (rung := _shout(conversation, text)):
        return rung
    if heard and not heard.sure and (intent.flaw != Flaw.TALK if intent else not text):
        return Reply(tuple(conversation.lines("control.unsure")), heard="")
    conversation.end_cues()
    if Situation.PAUSED in context.situation and intent and intent.name not in _WHILE_PAUSED:
        return conversation.take(Intent(IntentName.PAUSE))
    if Situation.SHAPING in context.situation and (intent is None or intent.name == IntentName.UNKNOWN):
        # A wrong shout: the host keeps silent.
        return Reply(heard=" ".join(text.split())[:LONGEST_UTTERANCE]) if keyboard else None
    if intent is None and keyboard:
        intent = Intent(IntentName.UNKNOWN, woken=True)
    if intent and intent.word and heard and not heard.word_sure:
        letter = intent.letter or context.marked or language(context.lang).initial(intent.word)
        intent, text = replace(intent, word=UNCAUGHT, letter=letter), text.replace(intent.word, "…")
    reply = conversation.take(replace(intent, spoken=heard is not None)) if intent else None
    return replace(reply, heard=" ".join(text.split())) if reply and reply.heard is None else reply
