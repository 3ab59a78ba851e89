"""What the ears are told to listen for."""

from host.dialogue import prompts, rulings
from host.dialogue.per_game import dialogue_of
from host.dialogue.situations import Situation
from host.dialogue.types import Expectation
from host.games.game import secret_terms
from host.games.views import TableView
from host.session.conversation import Conversation


def expectation(talk: Conversation, view: TableView) -> Expectation:
    context = talk.context(view)
    if talk.table is None:
        return Expectation(talk.step, context, prompts.expected_phrases(context, 0))
    game, question = talk.table.game, talk.table.timeline.question
    tiles = dialogue_of(game).cells_of(question.letter) if question else ()
    phrases = prompts.expected_phrases(context, len(tiles or secret_terms(game)))
    if game.stage != "shaping" or question or talk.paused or talk.table.awaits_look:
        guessed = game.term if Situation.WORDS in context.situation else None
        return Expectation(talk.step, context, phrases, secret=guessed)
    return Expectation(talk.step, context, phrases, game.term, rulings.other_words(game))
