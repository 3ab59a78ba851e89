"""What the session adds to the templates: matching by meaning, held words, two questions in one breath."""

from msgspec.structs import replace

from host.dialogue.intents import UNCAUGHT, Flaw, Form, Intent, IntentName
from host.dialogue.parsing.clauses import questions_in
from host.dialogue.parsing.doubt import may_be_talk
from host.dialogue.parsing.musing import musing_in
from host.dialogue.parsing.slots import is_plainly_a_name
from host.dialogue.parsing.understand import request_in
from host.dialogue.situations import Situation
from host.dialogue.types import Context, Reply
from host.dialogue.vocabulary import spell
from host.session.conversation import Conversation
from host.session.inputs import Heard
from host.words import language


def refine(conversation: Conversation, intent: Intent | None, text: str, context: Context) -> Intent | None:
    """The intent, or what a request means that no template fits whole. Only a doubtful one stays `loose`."""
    table, request = conversation.table, request_in(text, context)
    if intent is None or not intent.woken or not request:
        return intent and replace(intent, loose=False)
    asked = Situation.ASK_GUESS in context.situation and len(request) == 1
    if table and asked and intent.word != UNCAUGHT and table.would_win(spell(request)):
        # The term may be "pause".
        return replace(intent, name=IntentName.GUESS, form=None, word=spell(request), flaw=None, loose=False)
    talk = intent.flaw == Flaw.TALK and not (table and table.would_win(intent.word))
    unknown = talk or intent.name == IntentName.UNKNOWN
    examples = (
        conversation.meanings.examples() if conversation.meanings and (unknown or intent.loose) else None
    )
    if examples is None or (intent.name == IntentName.ASK and len(questions_in(request, context)) > 1):
        return replace(intent, loose=False)
    return examples.interpret(request, None if unknown else intent, context)


def with_held_words(
    conversation: Conversation, intent: Intent | None, text: str, context: Context, heard: Heard | None
) -> Intent | None:
    """What the utterance means in the light of the bare words before it. It may be one itself."""
    table, held = conversation.table, conversation.held
    if table is None or Situation.PAUSED in context.situation or table.view().phase not in ("clue", "guess"):
        return intent
    view, sure = table.view(), not heard or (heard.sure and heard.word_sure)
    if intent is None or (intent.name == IntentName.COMMIT and len(text.split()) > 1):
        musing = musing_in(text, context)
        if musing and heard and len(musing.words) == 1:
            musing = musing._replace(words=(musing.words[0]._replace(as_guess=heard.as_guess),))
        if (
            musing
            and sure
            and {Situation.UNCAUGHT, Situation.ECHO} <= context.situation
            and len(musing.words) == 1
        ):
            # Straight after the host's "B.", the word is said again.
            bare = musing.words[0]
            if not bare.asked and language(context.lang).spelling_for(bare.word, view.clues[-1].letter):
                return Intent(IntentName.CLUE, word=bare.word)
        again = held.hear(musing, view, sure=sure) if musing or not intent else None
        intent = intent or again or (musing.commit if musing and musing.words and sure else None)
    if intent is None:
        return None
    if intent.name == IntentName.COMMIT:
        # "That's right" is said of many things, so it counts only for a right guess.
        if intent.form == Form.PRAISE and not table.is_right(held.last_as_guess):
            return None
        return held.commit(intent, view) or (Intent(IntentName.OFFER, Form.GUESS) if intent.woken else None)
    if intent.name == IntentName.OFFER and intent.form == Form.GUESS and held and view.phase == "clue":
        return held.with_clue(intent, view)
    if (
        intent.name in (IntentName.GUESS, IntentName.PASS)
        and view.phase == "clue"
        and held
        and not intent.loose
    ):
        vague = intent.flaw == Flaw.TALK and not table.is_right(intent.word)
        return None if vague else held.with_clue(intent, view)
    return intent


def answer(conversation: Conversation, intent: Intent, text: str, context: Context) -> Reply | None:
    if intent.name == IntentName.PASS and intent.form == Form.PUZZLED:
        intent = replace(intent, form=None, loose=True)
    if may_be_talk(intent, request_in(text, context), context):
        letter = language(context.lang).initial(intent.word) if intent.name == IntentName.CLUE else ""
        intent = replace(intent, letter=letter, loose=True)
    introduced = (intent.name, intent.form) == (IntentName.JOIN, Form.ME) and conversation.table
    doubtful = intent.loose or (introduced and not is_plainly_a_name(intent.names[0], context))
    if doubtful and (question := conversation.check(intent)):
        return question
    questions = questions_in(request_in(text, context), context) if intent.name == IntentName.ASK else []
    if len(questions) < 2:
        return conversation.take(intent)
    replies = filter(None, (conversation.take(question) for question in questions))
    return Reply(tuple(line for reply in replies for line in reply.lines))
