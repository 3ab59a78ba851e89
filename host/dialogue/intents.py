"""What an utterance can mean, and in which situations each entry of the grammar is live."""

from msgspec import Struct


class Intent(Struct, frozen=True):
    name: str
    form: str = ""
    """What follows the dot in the grammar's entry: `variant.pairs` has the form `pairs`."""
    word: str = ""
    letter: str = ""
    old_letter: str = ""
    letters: str = ""
    player: str = ""
    names: tuple[str, ...] = ()
    number: int = 0
    places: tuple[str, ...] = ()
    cell: int | None = None
    flaw: str = ""
    """Of `word`: `several` words, `either` of two, or `talk`, which counts only as a right guess."""
    woken: bool = False
    spoken: bool = False
    """The spelling is a recogniser's, so a word that sounds the same may have been meant."""


def _table(**situations: str) -> dict[str, frozenset[str]]:
    entries: dict[str, set[str]] = {}
    for situation, names in situations.items():
        for name in names.split():
            entries.setdefault(name, set()).add(situation.replace("_", "-"))
    return {name: frozenset(found) for name, found in entries.items()}


_SET_CLUES = "clue clue.quoted clue.for"

# A situation is a stage of the rules, an open question, or a passing moment such as `echo`.
PLAIN_IN = _table(
    look="show",
    peek="show",
    showing="hide",
    choose="choose show",
    clue=f"{_SET_CLUES} mark offer.clue",
    marked=f"{_SET_CLUES} clue.bare",
    ask_clue="clue.bare mark.bare",
    tile="tile tile.row tile.column no",
    guess="guess offer.guess",
    ask_guess="guess.bare",
    verdict="verdict.yes verdict.no tell",
    word="tell tell.bare no",
    steal="steal steal.none",
    who="credit credit.me credit.tie credit.nobody no",
    blind_shaping="credit.called",
    confirm="yes no",
    foul="yes.foul no.foul instead instead.spelled",
    give_up="yes.give-up",
    undo="reopen replay no",
    echo="instead instead.spelled not-yet",
    over="rematch",
    grid="tiles",
    refill="tiles",
    which_game="game.out-of-words game.duel game.outlines",
    names="names names.all",
    box="box.real box.none",
    starter="starter starter.any",
)

# After the wake word these are understood in any phase, so that the host can say why they do not fit.
SET_PHRASES = frozenset(f"{_SET_CLUES} show mark guess instead instead.spelled".split())

SELDOM = {"game", "variant", "plain", "children", "box", "briefer", "quieter", "wordier", "rematch"}
"""Commands that yield to a typed clue or guess of the same word."""

# Commands are live at any time, but for these.
WOKEN_IN = _table(
    words=f"{_SET_CLUES} mark burn guess offer.clue offer.guess pass instead instead.spelled mend-tile",
    outlines="credit.called recredit ring",
    over="rematch.over",
)


def is_live(entry: str, tier: str, situation: frozenset[str], woken: bool) -> bool:
    commanded = woken and not WOKEN_IN.get(entry, situation).isdisjoint(situation)
    if tier != "plain":
        return commanded
    explained = commanded and entry in SET_PHRASES and "paused" not in situation
    return explained or not situation.isdisjoint(PLAIN_IN.get(entry, ()))
