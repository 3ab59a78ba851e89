"""The phones' side of the conversation: what each seat sees, and what its taps mean."""

from msgspec.structs import replace

from host.dialogue import actions
from host.dialogue.actions import Offer, button
from host.dialogue.intents import Intent
from host.dialogue.parsing import slots
from host.dialogue.parsing.understand import LONGEST_UTTERANCE
from host.dialogue.types import Action, Context
from host.dialogue.vocabulary import tokenise
from host.games.setup import GAMES
from host.session.conversation import Conversation
from host.session.inputs import Tapped
from host.session.ports import SeatView


def seat_view(conversation: Conversation, seat: str) -> SeatView:
    terms = actions.seat_terms(conversation.table.game, seat) if conversation.table else ()
    return SeatView(terms, tuple(action for action, _ in _offers(conversation, seat)))


def _offers(conversation: Conversation, seat: str) -> list[Offer]:
    lines, table, lobby = conversation.lines, conversation.table, conversation.lobby
    back = [button(lines, "unpause")] if conversation.paused else []
    if table:
        return [*back, *actions.offers(table.game, table.timeline.question, seat, lines)]
    match lobby and lobby.question:
        case "game":
            return [(Action(game, lines(f"name.{game}")[0]), Intent("game", game)) for game in GAMES]
        case "names":
            return [button(lines, "names", kind="text"), button(lines, "names-all", Intent("names", "all"))]
        case "starter":
            names = lobby.setup.players if lobby else ()
            return [(Action(f"starter-{name}", name), Intent("starter", player=name)) for name in names]
    return [button(lines, "yes"), button(lines, "no")]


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
        case "names":
            names = slots.read_names(tokens, context)
            return replace(intent, names=names) if names else None
        case "tiles":
            letters = "".join(token.key for token in tokens).upper()
            return replace(intent, letters=letters) if letters.isascii() and letters.isalpha() else None
        case "shout" | "enter":
            whole = "".join(filter(str.isprintable, " ".join(text[:LONGEST_UTTERANCE].split())))
            return replace(intent, word=whole)
    word, flaw = slots.read_word(tokens, context, guess=intent.name not in ("clue", "instead"))
    if flaw == "talk":
        flaw = "several" if " " in word and intent.name != "guess" else ""
    return replace(intent, word=word, flaw=flaw)
