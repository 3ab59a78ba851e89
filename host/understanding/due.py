"""When each act is possible, and for whom. The exact phrases and the reader's acts are both held to it."""

from host.dialogue.situations import Situation
from host.dialogue.types import Context

_DUE = {
    Situation.LOOK: "show",
    Situation.PEEK: "show",
    Situation.SHOWING: "hide",
    Situation.CHOOSE: "choose show",
    # A guess implies the clue that the host has missed, and a clue the guess.
    Situation.CLUE: "clue mark offer.clue show guess confirm verdict.yes pass",
    Situation.MARKED: "clue",
    Situation.GUESS: "guess offer.guess confirm verdict.yes verdict.no pass clue",
    Situation.TILE: "tile tile.row tile.column no",
    Situation.VERDICT: "verdict.yes verdict.no tell clue guess",
    Situation.WORD: "tell no",
    Situation.STEAL: "steal steal.none",
    Situation.WHO: "credit credit.me credit.tie credit.nobody no",
    Situation.BLIND_SHAPING: "credit",
    Situation.CONFIRM: "yes no",
    Situation.FOUL: "allow instead instead.spelled",
    Situation.UNDO: "reopen replay no",
    Situation.ECHO: "instead instead.spelled not-yet",
    Situation.WON: "verdict.no",
    Situation.OVER: "rematch",
    Situation.OUTLINES: "ask.chain",
    Situation.GRID: "tiles",
    Situation.REFILL: "tiles",
    Situation.QUESTION: "help",
    Situation.WHICH_GAME: "game.out-of-words game.duel game.outlines ask.chain",
    Situation.NAMES: "names names.all",
    Situation.BOX: "box.real box.none box.score box.cards box.tiles box.blind",
    Situation.STARTER: "starter starter.any",
}
_ANSWERS = frozenset(
    {"yes", "no", "names", "names.all", "tile", "tile.row", "tile.column", "reopen", "replay", "tell"}
    | {"choose", "tiles", "hide", "confirm", "verdict.yes", "verdict.no", "credit.nobody", "starter.any"}
)
_GIVERS = frozenset({"show", "forgot", "hide", "choose", "clue", "mark", "offer.clue", "verdict.no"})
_GUESSERS = frozenset({"guess", "offer.guess"})


def is_due(entry: str, situation: frozenset[Situation]) -> bool:
    return any(entry in _DUE.get(now, "").split() for now in situation)


def is_answer(entry: str) -> bool:
    """It means nothing unless it is due, even after the wake word."""
    return entry in _ANSWERS


def may_say(entry: str, speaker: str, context: Context) -> bool:
    """Only the giver gives clues, and only the others guess."""
    if not (speaker and context.givers):
        return True
    if entry == "verdict.no" and Situation.WON in context.situation:
        return speaker in context.last_givers
    if entry in ("yes", "no", "verdict.yes") and Situation.VERDICT in context.situation:
        return speaker in context.givers
    if entry.startswith("instead") and context.situation & {Situation.GUESS, Situation.FOUL}:
        return speaker in context.givers
    return entry not in (_GUESSERS if speaker in context.givers else _GIVERS)
