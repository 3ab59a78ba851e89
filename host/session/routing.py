"""From a spoken, typed or tapped input to the host's reply. Text goes no further than here."""

from msgspec.structs import replace

from host.dialogue import rulings
from host.dialogue.asides import Aside, Asks
from host.dialogue.intents import Intent, IntentName, Voiceprint
from host.dialogue.situations import Situation
from host.dialogue.types import Carrier, Context, Reply
from host.dialogue.vocabulary import find_wake_word, keys, spell, tokenise, vocabulary
from host.errors import GamehostError
from host.games.game import secret_terms
from host.games.refusal import RefusedError
from host.games.setup import name_key
from host.referee.mentions import find_mention, is_plain_shout
from host.session import seats
from host.session.conversation import Conversation
from host.session.inputs import Heard, Receipt, Spotted, Tapped, Unsettled
from host.session.wordings import as_phrase
from host.understanding import exact
from host.understanding.follower import LONGEST_LINE, Turn

_LONGEST_SHOUT = 2000
_WORDS_IN_A_PIECE = 12
_WHILE_PAUSED = (IntentName.UNPAUSE, IntentName.QUIT, IntentName.WAKE)
_AT_THE_SECRET = (IntentName.SHOW, IntentName.UNDO, IntentName.HELP, IntentName.RULES, IntentName.QUIT)


def hear(conversation: Conversation, heard: Heard) -> Reply | Unsettled | None:
    context = conversation.context(conversation.view())
    if heard.written and conversation.follower.prefers(heard.written, heard.text, context, sure=heard.sure):
        heard = replace(heard, text=heard.written, written="", sure=True, word=None)
    if not heard.sure:
        return conversation.failed("control.unsure")
    speaker = heard.speaker or _by_voice(conversation, heard.voice, context)
    voice = () if heard.speaker else heard.voice
    turn = Turn(heard.text, speaker, True, heard.word, heard.letter, voice, heard.unbent)
    if heard.early and not conversation.follower.is_plain_move(turn, context):
        return None
    reply = _turn(conversation, turn, context)
    if isinstance(reply, Carrier):
        return Unsettled(heard, reply)
    return (
        conversation.failed("control.unsure") if heard.needs_reply and not (reply and reply.lines) else reply
    )


def _by_voice(conversation: Conversation, voice: Voiceprint, context: Context) -> str:
    """Between a clue and a guess, it matters only whether it was a giver."""
    people = [player.name for player in conversation.view().players if not player.computer]
    guessers = [
        name for name in people if name not in context.givers and Situation.WORDS in context.situation
    ]
    return conversation.voices.speaker(voice, people, guessers)


def read(conversation: Conversation, text: str, *, keyboard: bool) -> Reply | None:
    """A typed line. At the `keyboard` the wake word is optional; otherwise the line counts as speech."""
    table = conversation.table
    context = conversation.context(conversation.view(), keyboard=keyboard)
    turn = Turn(text) if keyboard else _with_speaker(text, context)
    asking = table and (table.timeline.question or conversation.aside)
    if Situation.ENTER in context.situation and not asking and not _calls_the_host(turn.text, context):
        return _secret_entry(conversation, turn.text, context)
    if keyboard and not text.strip():
        if Situation.SHOWING in context.situation:
            return conversation.take(Intent(IntentName.HIDE))
        due = context.situation & {Situation.LOOK, Situation.PEEK, Situation.CHOOSE}
        return conversation.take(Intent(IntentName.SHOW)) if due else None
    if table and Situation.CHOOSE in context.situation and not asking:
        card = [keys(tokenise(term)) for term in secret_terms(table.game)]
        if (word := keys(tokenise(turn.text[:LONGEST_LINE]))) in card:
            return conversation.take(Intent(IntentName.CHOOSE, number=card.index(word) + 1))
    reply = _turn(conversation, turn, context)
    assert not isinstance(reply, Carrier), "a typed word needs no settling"
    return reply


def _with_speaker(text: str, context: Context) -> Turn:
    """`NAME: LINE`, where that is a player's name."""
    for name in sorted(context.names, key=len, reverse=True):
        if text[len(name) :].startswith(":") and name_key(text[: len(name)]) == name_key(name):
            return Turn(text[len(name) + 1 :].strip(), name)
    return Turn(text)


def player_named(conversation: Conversation, name: str) -> str:
    """Raises GamehostError if nobody is."""
    for player in conversation.view().players:
        if name_key(player.name) == name_key(name.strip()):
            return player.name
    raise GamehostError(conversation.lines("control.no-such-speaker")[0])


def _calls_the_host(text: str, context: Context) -> bool:
    """The wake word alone may be a term."""
    tokens = tokenise(text[:LONGEST_LINE])
    return any(
        end - start < len(tokens) for start, end in find_wake_word(tokens, context.wake_word, context.lang)
    )


def _turn(conversation: Conversation, turn: Turn, context: Context) -> Reply | Carrier | None:
    table, called = conversation.table, _calls_the_host(turn.text, context)
    intent = conversation.follower.understand(turn, context)
    if isinstance(intent, Carrier):
        return intent
    unknown = intent is None or intent.name == IntentName.UNKNOWN
    if (
        (unknown or not called or (intent and intent.name == IntentName.GUESS))
        and turn.speaker not in context.givers
        and _is_shouted(conversation, turn.text)
    ):
        return (
            conversation.take(Intent(IntentName.CREDIT, player=turn.speaker))
            if turn.speaker
            else ring(conversation)
        )
    conversation.end_cues()
    aside = conversation.aside
    if intent is None and conversation.follower.chat_goes_on and aside and aside.unbidden:
        # A "yes" would now be part of the chat.
        conversation.aside = None
    if intent is None or (unknown and Situation.SHAPING in context.situation and not called):
        return nearly(conversation) if _is_near(conversation, turn.text) else None
    if Situation.PAUSED in context.situation and (intent.unsure or intent.name not in _WHILE_PAUSED):
        return conversation.take(Intent(IntentName.PAUSE))
    word = spell(tokenise(turn.text))
    if table and context.situation & {Situation.KEYBOARD, Situation.ASK_GUESS} and " " not in word:
        # The term may be "pause".
        intent = Intent(IntentName.GUESS, word=word) if table.would_win(word) and not intent.word else intent
    reply = conversation.take(intent)
    if reply is None or reply.heard is not None:
        return reply
    return replace(reply, heard=as_phrase(intent, conversation.view(), conversation.lines))


def tap(conversation: Conversation, tapped: Tapped) -> tuple[Reply | None, Receipt]:
    """The reply for the table, and the receipt for the phone."""
    lines = conversation.lines
    try:
        context = conversation.context(conversation.view(), keyboard=True)
        intent = seats.tapped_intent(conversation, tapped, context)
    except RefusedError as refused:
        return None, Receipt(False, " ".join(lines.refusal(refused)))
    if intent is None:
        return None, Receipt(False)
    if intent.name == IntentName.SHOUT:
        return _typed_shout(conversation, tapped.seat, intent.word)
    reply = conversation.take(intent, tapped=True)
    if reply and reply.refused:
        return reply, Receipt(False, " ".join(line for line in reply.lines if line not in reply.lesson))
    return reply, Receipt(reply is not None, seats.note_on(intent, lines))


def _typed_shout(conversation: Conversation, seat: str, text: str) -> tuple[Reply | None, Receipt]:
    table = conversation.table
    if table is None or conversation.paused:
        # A right word could not ring the bell, and would be shown as a wrong one.
        return None, Receipt(False, conversation.lines("refused.not-now")[0])
    if _is_shouted(conversation, text) and (rung := ring(conversation, seat)):
        if table.game.stage != "who":
            return rung, Receipt(True)
        # The shaper must see who typed the right word, but the word stays secret until someone is credited.
        table.typed_it = seat
        return replace(rung, heard=seat), Receipt(True)
    if not is_plain_shout(text, lang=conversation.lines.lang):
        return None, Receipt(True)
    table.note_shout(f"{seat}: {text}")
    reply = nearly(conversation) if _is_near(conversation, text) else Reply()
    return replace(reply, heard=table.shouts[-1]), Receipt(True, " ".join(reply.lines))


def nearly(conversation: Conversation) -> Reply:
    return Reply(tuple(conversation.lines("computer.nearly")))


def _is_near(conversation: Conversation, text: str) -> bool:
    table = conversation.table
    near = rulings.near_words(table.game) if table and not conversation.paused else ()
    return any(find_mention(word, text, lang=conversation.lines.lang) for word in near)


def spotted(conversation: Conversation, shout: Spotted, *, at_once: bool) -> Reply | None:
    """A shouter whom the host knows by voice is named, or credited `at_once`."""
    table = conversation.table
    if table is None or shout.speaker in table.game.givers:
        return None
    if shout.nearly:
        return nearly(conversation)
    people = [name for name in table.game.players if name not in table.game.setup.computers]
    name = shout.speaker or conversation.voices.speaker(shout.voice, people)
    credit = Intent(IntentName.CREDIT, player=name)
    if name in table.game.guessers and (at_once or shout.speaker):
        return conversation.take(credit)
    reply = ring(conversation, voice=shout.voice)
    if not (reply and table.game.stage == "who" and name in table.game.guessers):
        return reply
    conversation.aside = Aside(Asks.WHO, tuple(conversation.lines("control.was-it", name=name)), credit, True)
    return replace(reply, lines=conversation.aside.lines, lesson=())


def unopposed(conversation: Conversation) -> Reply | None:
    aside = conversation.aside
    stands = aside and aside.assumed and not conversation.paused
    return conversation.take(Intent(IntentName.YES)) if stands else None


def ring(conversation: Conversation, seat: str = "", voice: Voiceprint = ()) -> Reply | None:
    """A computer that shapes asks who it was only if it cannot know."""
    table = conversation.table
    if table is None or table.game.stage != "shaping":
        return None
    conversation.voices.shout = voice
    guessers = (seat,) if seat else table.game.guessers
    if table.game.setup.computers and len(guessers) == 1:
        return conversation.take(Intent(IntentName.CREDIT, player=guessers[0]))
    return conversation.take(Intent(IntentName.RING))


def _is_shouted(conversation: Conversation, text: str) -> bool:
    table = conversation.table
    if table is None or table.game.stage != "shaping" or conversation.paused:
        return False
    # The referee takes short texts, so a long run of shouts goes to it in overlapping pieces.
    words = text[:_LONGEST_SHOUT].split()
    starts = range(0, len(words), _WORDS_IN_A_PIECE // 2)
    pieces = (
        [text] if len(text) <= LONGEST_LINE else [" ".join(words[i : i + _WORDS_IN_A_PIECE]) for i in starts]
    )
    return any(rulings.is_shouted(table.game, piece[:LONGEST_LINE]) for piece in pieces)


def replace_term(conversation: Conversation) -> Reply | None:
    """Someone else may know it. Once the round has begun, the table is asked."""
    reply = conversation.take(Intent(IntentName.REDRAW))
    return reply and replace(reply, lines=(*conversation.lines("told.peeked"), *reply.lines), routine=False)


def after_silence(conversation: Conversation) -> Reply | None:
    """Nothing has followed what may have been the clue or the guess."""
    if conversation.paused or conversation.aside:
        return None
    context = conversation.context(conversation.view())
    waiting = conversation.follower.waiting(context).unanswered(context)
    return conversation.take(waiting) if waiting else None


def _secret_entry(conversation: Conversation, text: str, context: Context) -> Reply | None:
    """A line at the secret's prompt is the term, unless it is plainly a command. Quotes make it the term."""
    term, tokens = text.strip().strip('"„“”'), tokenise(text[:LONGEST_LINE])
    plainly = term == text.strip() and (len(tokens) > 1 or keys(tokens) in vocabulary(context.lang).commands)
    asked = replace(context, situation=context.situation | {Situation.KEYBOARD})
    intent = exact.parse(tokens, asked) if plainly else None
    if intent and intent.name in _AT_THE_SECRET:
        reply = conversation.take(intent)
        return reply and replace(reply, heard="")
    if not tokenise(term[:LONGEST_LINE]):
        return None
    entered = seats.as_typed(Intent(IntentName.ENTER), term, context)
    reply = conversation.take(entered)
    warning = seats.note_on(entered, conversation.lines) if Situation.KEYBOARD in context.situation else ""
    if not (reply and warning and conversation.table) or reply.refused:
        return reply
    # It depends on the term, so it is neither spoken nor put on a shared screen.
    conversation.table.look.show()
    return replace(reply, private=(warning,))
