"""Clues and guesses that read just as well as talk, so that the host asks before it takes them."""

from host.dialogue.intents import Form, Intent, IntentName
from host.dialogue.parsing import slots
from host.dialogue.parsing.fitting import Tokens
from host.dialogue.types import Context
from host.dialogue.vocabulary import find_phrases, keys, tokenise, vocabulary


def may_be_talk(intent: Intent, request: Tokens, context: Context) -> bool:
    """As "my clue is rubbish" and "Referee, is it bedtime?" may. With its letter, a clue is beyond doubt."""
    if intent.name not in (IntentName.CLUE, IntentName.GUESS) or intent.form == Form.BARE:
        return False
    vocab, words, word = vocabulary(context.lang), keys(request), keys(tokenise(intent.word))
    places = find_phrases(words, {word})
    if intent.letter or intent.flaw or intent.typed or context.marked or not places:
        return False
    lead = words[: places[-1][0]]
    describes = slots.is_no_noun(intent.word, context)
    if lead[:1] in vocab.question_starts:
        return word in vocab.table_matters or word in vocab.opinions or describes
    if find_phrases(lead, vocab.forecasts):
        return word in vocab.opinions or describes
    return word in vocab.opinions and bool(find_phrases(lead[-2:], vocab.copulas))
