"""From an utterance to what it means, or to nothing: table talk gets silence."""

from msgspec.structs import replace

from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.parsing import clauses, slots
from host.dialogue.parsing.fitting import Fit, Meaning, Tokens, best_meaning, ends_in_idiom
from host.dialogue.parsing.musing import within_a_sentence
from host.dialogue.parsing.wake import Call, WakeWord, find_call
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import keys, run_ends, spell, tokenise, vocabulary
from host.words import language

LONGEST_UTTERANCE = 200
MOST_WORDS = 30
_DESPITE_GOSSIP = (IntentName.ASK, IntentName.JOIN, IntentName.GUESS)


def understand(text: str, context: Context) -> Intent | None:
    """What the text means now. `unknown` is for the host but fits nothing; `wake` is the wake word alone."""
    tokens = tokenise(text) if len(text) <= LONGEST_UTTERANCE else ()
    if not 0 < len(tokens) <= MOST_WORDS:
        return None
    call, vocab = find_call(tokens, context), vocabulary(context.lang)
    rest = call.rest
    woken = bool(call.place) or not context.situation.isdisjoint((Situation.KEYBOARD, Situation.ADDRESSED))
    if not call.place and (answer := _bare_answer(tokens, context)):
        return replace(answer, woken=woken)
    if not call.gossip and clauses.is_taken_back(rest, context, woken):
        return Intent(IntentName.NEVER_MIND, woken=True) if woken else None
    best = _meaning(call, context, woken)
    if best and (not call.gossip or (best.rank.fit == Fit.FILLED and best.intent.name in _DESPITE_GOSSIP)):
        return replace(best.intent, woken=woken)
    if call.gossip or not call.place:
        asked = Situation.ADDRESSED in context.situation and not call.gossip
        return Intent(IntentName.UNKNOWN, woken=True) if asked else None
    if len(rest) in run_ends(keys(rest), vocab.openers | vocab.hesitations):
        return Intent(IntentName.WAKE, woken=True) if call.place == WakeWord.BEFORE else None
    called = call.place == WakeWord.BEFORE or "," in rest[-1].after
    return Intent(IntentName.UNKNOWN, woken=True) if called else None


def prepare(context: Context) -> None:
    """Do now what the first utterance would otherwise wait for."""
    from host.dialogue.parsing.matching import compile_all

    compile_all(context.lang)
    # Any request will do: it makes the dictionary read its lists.
    understand(f"{context.wake_word}, {context.wake_word} {next(iter(context.names), '')} 1", context)


def is_addressed(text: str, context: Context) -> bool:
    return bool(find_call(tokenise(text[:LONGEST_UTTERANCE]), context).place)


def request_in(text: str, context: Context) -> Tokens:
    """The utterance without the wake word."""
    return find_call(tokenise(text[:LONGEST_UTTERANCE]), context).rest


def _meaning(call: Call, context: Context, woken: bool) -> Meaning | None:
    best = best_meaning(call.rest, context, woken, loosely=woken and call.place != WakeWord.AFTER)
    if best and best.intent.name == IntentName.SHOW and not woken and ends_in_idiom(call.rest, context):
        # "Let me see now" is thinking aloud.
        return None
    whole = best and best.rank.fit >= Fit.BARE and not best.intent.loose
    if not whole and not call.gossip and (left := clauses.after_an_about_turn(call.rest, context, woken)):
        return left if woken or left.intent.name != IntentName.NEVER_MIND else None
    if best and best.rank.fit > Fit.FLAWED:
        return best
    return clauses.beside_a_remark(call.rest, context) or best


def _bare_answer(tokens: Tokens, context: Context) -> Intent | None:
    """Where the host has asked for a clue or a guess, one word is that, even if it could be a command."""
    vocab, said, now = vocabulary(context.lang), keys(tokens), context.situation
    asks_clue = not now.isdisjoint((Situation.ASK_CLUE, Situation.MARKED))
    if Situation.CONFIRM in now or not (asks_clue or Situation.ASK_GUESS in now):
        return None
    if said in vocab.shrugs:
        return Intent(IntentName.HELP) if asks_clue else Intent(IntentName.PASS, Form.PUZZLED)
    if len(said) > 1:
        return (
            Intent(IntentName.NEVER_MIND) if said in vocab.retractions and Situation.ECHO not in now else None
        )
    if said in vocab.small_words or said in vocab.hesitations or said in vocab.letters:
        return None
    typed = Situation.KEYBOARD in now
    word = spell(tokens) if typed else within_a_sentence(spell(tokens), context)
    if context.marked and not typed:
        fits = language(context.lang).spelling_for(word, context.marked)
        return Intent(IntentName.CLUE, Form.BARE, word) if fits else None
    if said in vocab.commands or said in vocab.denials:
        return None
    if not typed and (said in vocab.exclamations or slots.is_name(said, context)):
        return None
    return Intent(IntentName.CLUE if asks_clue else IntentName.GUESS, Form.BARE, word)
