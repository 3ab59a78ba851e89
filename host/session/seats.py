"""The phones' side of the conversation: what each seat sees, and what its taps mean."""

from msgspec.structs import replace

from host.dialogue import actions
from host.dialogue.actions import Offer, button
from host.dialogue.intents import Flaw, Form, Intent, IntentName
from host.dialogue.parsing import slots
from host.dialogue.parsing.understand import LONGEST_UTTERANCE
from host.dialogue.situations import LobbyQuestion
from host.dialogue.types import Action, Context
from host.dialogue.vocabulary import tokenise
from host.games.game import seat_terms
from host.games.setup import GAMES
from host.session.conversation import Conversation
from host.session.inputs import Tapped
from host.session.ports import SeatView


def seat_view(conversation: Conversation, seat: str) -> SeatView:
    table, buttons = conversation.table, tuple(offer.action for offer in _offers(conversation, seat))
    if table is None:
        return SeatView(actions=buttons)
    return SeatView(seat_terms(table.game, seat), buttons, table.legal_moves(seat))


def _offers(conversation: Conversation, seat: str) -> list[Offer]:
    lines, table, lobby = conversation.lines, conversation.table, conversation.lobby
    back = [button(lines, Intent(IntentName.UNPAUSE))] if conversation.paused else []
    if conversation.aside and conversation.aside.confirms:
        return [button(lines, Intent(IntentName.YES)), button(lines, Intent(IntentName.NO))]
    if table:
        return [*back, *actions.offers(table.game, table.timeline.question, seat, lines)]
    match lobby.question if lobby else None:
        case LobbyQuestion.GAME:
            return [
                Offer(Action(game, lines(f"name.{game}")[0]), Intent(IntentName.GAME, Form(game)))
                for game in GAMES
            ]
        case LobbyQuestion.NAMES:
            return [
                button(lines, Intent(IntentName.NAMES), kind="text"),
                button(lines, Intent(IntentName.NAMES, Form.ALL), "names-all"),
            ]
        case LobbyQuestion.STARTER:
            names = lobby.setup.players if lobby else ()
            return [
                Offer(Action(f"starter-{name}", name), Intent(IntentName.STARTER, player=name))
                for name in names
            ]
    return [button(lines, Intent(IntentName.YES)), button(lines, Intent(IntentName.NO))]


def tapped_intent(conversation: Conversation, tap: Tapped, context: Context) -> Intent | None:
    """None for a stale tap, and for anything that this seat was not offered."""
    if tap.step != conversation.step or tap.seat not in context.names:
        return None
    for action, intent in _offers(conversation, tap.seat):
        if action.id == tap.action:
            return with_text(intent, tap.text, context) if action.kind.endswith("text") else intent
    return None


def with_text(intent: Intent, text: str, context: Context) -> Intent | None:
    """The intent with what was typed for it; None if that holds no word."""
    tokens = tokenise(text[:LONGEST_UTTERANCE])
    if not tokens:
        return None
    match intent.name:
        case IntentName.NAMES:
            names = slots.read_names(tokens, context)
            return replace(intent, names=names) if names else None
        case IntentName.TILES:
            letters = "".join(token.key for token in tokens).upper()
            return replace(intent, letters=letters) if letters.isascii() and letters.isalpha() else None
        case IntentName.SHOUT | IntentName.ENTER:
            whole = "".join(filter(str.isprintable, " ".join(text[:LONGEST_UTTERANCE].split())))
            return replace(intent, word=whole)
    word, flaw = slots.read_word(
        tokens, context, guess=intent.name not in (IntentName.CLUE, IntentName.INSTEAD)
    )
    if flaw == Flaw.TALK:
        flaw = Flaw.SEVERAL if " " in word and intent.name != IntentName.GUESS else None
    return replace(intent, word=word, flaw=flaw)
