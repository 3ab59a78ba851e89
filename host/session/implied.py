"""The moves that an act implies, where only the game's secret or its past can tell.

Whatever follows from the term here is a right guess, or a question to the giver about one.
"""

from msgspec.structs import replace

from host.dialogue import rulings
from host.dialogue.intents import UNCAUGHT, Form, Intent, IntentName
from host.dialogue.per_game import dialogue_of
from host.dialogue.situations import Situation
from host.dialogue.vocabulary import fold
from host.session.table import Table

_GUESSED = Intent(IntentName.CATCH_UP, Form.WON)


def implied(table: Table, intent: Intent) -> Intent | None:
    """The act to carry out in its place, which most often is the act itself."""
    game = table.game
    if dialogue_of(game).situation != Situation.WORDS:
        return Intent(IntentName.RING) if intent.name == IntentName.CATCH_UP else intent
    match intent.name:
        case IntentName.VERDICT if game.stage != "verdict":
            return _right(table, intent) if intent.form == Form.YES else _wrong(table, intent)
        case IntentName.CLUE | IntentName.INSTEAD if _is_the_answer(table, intent):
            guess = replace(intent, name=IntentName.GUESS, letter="", then=None)
            return guess if game.stage == "guess" else Intent(IntentName.WHICH_CLUE, then=guess)
        case IntentName.ALLOW if game.stage == "guess" and not table.has_refused_clue:
            return replace(_GUESSED, unsure=True)
        case IntentName.CATCH_UP:
            return _caught_up(table, intent)
    return intent


def _is_the_answer(table: Table, intent: Intent) -> bool:
    """No giver says the term in passing, so it was a guesser, and a guesser's word is never a foul."""
    due = table.game.stage == "guess" or (intent.name == IntentName.CLUE and table.game.stage == "clue")
    return due and intent.overheard and not intent.player and table.is_right(intent.word)


def _right(table: Table, intent: Intent) -> Intent | None:
    """The giver may have said that they have it. With a `word`, that is sure."""
    game = table.game
    # The giver's word counts for more than the host's ears.
    if rulings.was_said(game, intent.said) or (intent.word == UNCAUGHT and intent.player):
        return _GUESSED
    if game.stage == "guess" and intent.word and intent.player and game.term is None:
        return Intent(IntentName.TELL, word=intent.word)
    if game.stage == "guess" and intent.word and (intent.player or intent.spoken):
        return Intent(IntentName.GUESS, Form.PUZZLED, intent.word)
    return intent.then


def _wrong(table: Table, intent: Intent) -> Intent | None:
    if table.game.stage == "guess":
        return Intent(IntentName.GUESS, Form.NO, intent.word) if intent.word else None
    # The host has told the term, so the round begins again with another.
    return Intent(IntentName.REPLAY)


def _caught_up(table: Table, intent: Intent) -> Intent | None:
    """Each clue that the host lacks, and then the right guess."""
    given = {fold(clue.word or "") for clue in table.view().clues}
    chain = _GUESSED if intent.form == Form.WON else None
    for word in reversed([word for word in intent.words if fold(word) not in given]):
        if not (chain == _GUESSED and table.is_right(word)):
            chain = Intent(IntentName.CLUE, word=word, spoken=intent.spoken, then=chain)
    if chain == _GUESSED and table.game.stage == "clue" and not given:
        return Intent(IntentName.WHICH_CLUE, then=chain)
    return chain
