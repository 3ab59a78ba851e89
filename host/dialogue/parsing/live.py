"""When each entry of the grammar is live, with the wake word and without."""

from collections.abc import Mapping
from enum import StrEnum

from host.dialogue.intents import IntentName
from host.dialogue.situations import Situation


class Tier(StrEnum):
    """How an entry's templates are matched; phrases.yaml explains each."""

    PLAIN = "plain"
    WOKEN = "woken"
    KEYWORDS = "keywords"


def _by_entry(live: Mapping[Situation, str]) -> dict[str, frozenset[Situation]]:
    entries: dict[str, set[Situation]] = {}
    for situation, listed in live.items():
        for entry in listed.split():
            entries.setdefault(entry, set()).add(situation)
    return {entry: frozenset(found) for entry, found in entries.items()}


_SET_CLUES = "clue clue.quoted clue.for"
_NEW_CLUES = "clue clue.for clue.lettered"

# Where an entry needs no wake word. A test checks the entries in these tables against each grammar.
PLAIN_IN = _by_entry(
    {
        Situation.LOOK: "show",
        Situation.PEEK: "show",
        Situation.SHOWING: "hide",
        Situation.CHOOSE: "choose show",
        Situation.CLUE: f"{_SET_CLUES} clue.lettered mark offer.clue show.again",
        Situation.MARKED: f"{_SET_CLUES} clue.lettered clue.bare",
        Situation.UNCAUGHT: _SET_CLUES,
        Situation.ASK_CLUE: "clue.bare mark.bare",
        Situation.TILE: "tile tile.row tile.column no",
        Situation.GUESS: f"guess offer.guess pass {_NEW_CLUES}",
        Situation.HELD: "commit commit.clue commit.guess commit.praise guess pass",
        Situation.QUESTION: "help",
        Situation.PLAYED: "yes.done no.done",
        Situation.ASK_GUESS: "guess.bare",
        Situation.VERDICT: "verdict.yes verdict.no tell",
        Situation.WORD: "tell tell.bare no",
        Situation.STEAL: "steal steal.none",
        Situation.WHO: "credit credit.me credit.tie credit.nobody no",
        Situation.BLIND_SHAPING: "credit.called",
        Situation.CONFIRM: "yes no",
        Situation.FOUL: "yes.foul no.foul instead instead.spelled",
        Situation.GIVE_UP: "yes.give-up",
        Situation.UNDO: "reopen replay no",
        Situation.ECHO: "instead instead.spelled not-yet",
        Situation.OVER: "rematch",
        Situation.GRID: "tiles",
        Situation.REFILL: "tiles",
        Situation.WHICH_GAME: "game.out-of-words game.duel game.outlines",
        Situation.NAMES: "names names.all",
        Situation.BOX: "box.real box.none",
        Situation.STARTER: "starter starter.any",
    }
)

# After the wake word these are understood in any phase, so that the host can say why they do not fit.
SET_PHRASES = frozenset(f"{_SET_CLUES} show mark guess instead instead.spelled".split())

SELDOM = {
    IntentName.GAME,
    IntentName.VARIANT,
    IntentName.PLAIN,
    IntentName.CHILDREN,
    IntentName.BOX,
    IntentName.BRIEFER,
    IntentName.QUIETER,
    IntentName.WORDIER,
    IntentName.REMATCH,
    IntentName.THEME,
    IntentName.SHORT,
}
"""Commands that yield to a typed clue or guess of the same word."""

# Commands are live at any time, but for these.
WOKEN_IN = _by_entry(
    {
        Situation.WORDS: f"{_SET_CLUES} mark burn guess offer.clue offer.guess pass ask.chances "
        "instead instead.spelled mend-tile",
        Situation.OUTLINES: "credit.called recredit ring",
        Situation.OVER: "rematch.over",
    }
)


def is_live(entry: str, tier: Tier, situation: frozenset[Situation], woken: bool) -> bool:
    commanded = woken and not WOKEN_IN.get(entry, situation).isdisjoint(situation)
    if tier != Tier.PLAIN:
        return commanded
    if entry == "clue.quoted" and Situation.GUESS in situation:
        # "The clue is cheating" is about the clue that was given.
        return Situation.UNCAUGHT in situation
    explained = commanded and entry in SET_PHRASES and Situation.PAUSED not in situation
    return explained or not situation.isdisjoint(PLAIN_IN.get(entry, ()))
