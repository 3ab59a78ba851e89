"""From a reading to what the host does about it: act, wait for the next turn, ask, or keep silent.

Every threshold is here. A wrong action costs more than a question, and a question more than a silence.
"""

from collections import defaultdict
from enum import IntEnum, auto
from typing import NamedTuple

from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.understanding.due import is_answer, is_due, may_say
from host.understanding.reading import Reading
from host.understanding.values import SLOTS, is_optional

NEVER = 2.0


class Bar(NamedTuple):
    """The probabilities from which the host does each."""

    act: float
    ask: float = NEVER
    wait: float = NEVER


class Bars(NamedTuple):
    """For one kind of act, by how the line has come."""

    written: Bar
    """As talk at the table, in words that are certain."""
    by_voice: Bar
    """Of a recogniser's text the reader is less sure, but the voice fits the act."""
    by_stranger: Bar
    """In a voice that may be anybody's, garbled talk is easily taken for an act."""
    called: Bar
    """After the wake word. A request that the reader has never met looks like a clue, a guess or an undo."""
    typed: Bar


_MOVE, _COMMAND, _CALLED, _COSTLY = Bar(0.9, 0.6), Bar(NEVER, 0.85), Bar(0.75, 0.35), Bar(0.95, 0.5)
_BARS = {
    "clue": Bars(Bar(0.92, 0.7, 0.25), Bar(0.8, 0.6, 0.15), Bar(0.88), _COSTLY, _CALLED),
    # While a guess is due, which it would cost
    "next clue": Bars(Bar(0.9, 0.72), Bar(0.8, 0.6), Bar(0.9, 0.72), _COSTLY, _CALLED),
    "guess": Bars(Bar(0.965, 0.88), Bar(0.96, 0.9), Bar(0.985, 0.95), _COSTLY, _CALLED),
    "answer": Bars(Bar(0.65), Bar(0.65), Bar(0.92), Bar(0.65), Bar(0.65)),
    "pass": Bars(_MOVE, _MOVE, Bar(0.98, 0.8), _CALLED, _CALLED),
    "show": Bars(_MOVE, _MOVE, Bar(NEVER, 0.97), _CALLED, _CALLED),
    "undo": Bars(_MOVE, _MOVE, Bar(NEVER, 0.995), _COSTLY, _CALLED),
    "move": Bars(_MOVE, _MOVE, _MOVE, _CALLED, _CALLED),
    "asks itself": Bars(Bar(0.6), Bar(0.6), Bar(0.6), Bar(0.35), Bar(0.35)),
    "harmless": Bars(Bar(0.8), Bar(0.8), Bar(0.8), Bar(0.35), Bar(0.35)),
    "command": Bars(_COMMAND, _COMMAND, _COMMAND, _CALLED, _CALLED),
    "grave": Bars(_COMMAND, _COMMAND, _COMMAND, Bar(NEVER, 0.35), Bar(NEVER, 0.35)),
}
_KINDS = {
    **{name: name for name in ("clue", "guess", "pass", "show", "undo")},
    **dict.fromkeys(("choose", "forgot", "mark", "confirm", "verdict", "instead", "not-yet"), "move"),
    **dict.fromkeys(("give-up", "skip"), "asks itself"),
    **dict.fromkeys(("ask", "help", "rules", "repeat", "louder", "quieter"), "harmless"),
    **dict.fromkeys(("cannot", "never-mind", "unpause"), "harmless"),
    **dict.fromkeys(("quit", "leave", "join.me", "catch-up", "set-score", "take-off", "language"), "grave"),
}
"""Any other act is a command, or at set-up a move."""
_ASKED_FOR = {"clue": {Situation.ASK_CLUE, Situation.MARKED}, "guess": {Situation.ASK_GUESS}}
_GARBLED = 0.03
"""From which the sound is searched for a clue or guess that the transcript has lost."""
_RIGHT = 0.35
"""From which the giver may have accepted a word. That counts only if the term has been said."""
_ABOUT_THE_HOST = 0.7
"""That a line with the wake word is talk, from which it gets no "Sorry?"."""
_SELDOM = 0.3
"""Unless the host is called, a request is so much rarer at a table than in the reader's data."""
_EARLY_CLUE = 0.1
"""The same for a clue while a guess is due."""
_AFTER_CHAT = 1, 0.3, 0.1
"""And for an unasked act in an unknown voice, after no, one or more sentences of `chat` in such voices."""
LIKELY_GUESS = 0.6
"""From which a guess that waits is taken on the giver's "no", and asked about if nothing settles it."""
SURE = 0.9
"""From which a line implies a move that the host has missed altogether."""
HAS_VALUE = 0.5
"""From which words are the value of an act that needs none."""

_EVERY_ROUND = {"talk", "muse", "clue", "guess", "confirm", "verdict.yes", "verdict.no", "show", "yes", "no"}

# Acts that come to the same, where this situation holds. Of several, the first counts.
_SAME: dict[Situation | None, dict[str, str]] = {
    Situation.VERDICT: {"yes": "verdict.yes", "confirm": "verdict.yes", "no": "verdict.no"},
    Situation.GIVE_UP: {"give-up": "yes"},
    Situation.FOUL: {"yes": "yes", "no": "no", "allow": "no"},
    Situation.STEAL: {"no": "steal.none", "pass": "steal.none", "mark": "steal", "tiles": "steal"},
    Situation.NAMES: {"join": "names", "join.me": "names", "no": "names.all"},
    Situation.BOX: {"yes": "box.real", "no": "box.none"},
    Situation.CONFIRM: dict.fromkeys(("yes", "right", "confirm"), "yes")
    | dict.fromkeys(("no", "wrong", "not-yet"), "no"),
    Situation.WHO: {"no": "credit.nobody", "starter": "credit", "recredit": "credit"},
    Situation.STARTER: {"credit": "starter"},
    Situation.ASK_CLUE: {"tell": "clue", "instead": "clue"},
    Situation.ASK_GUESS: {"muse": "guess", "tell": "guess"},
    Situation.LOOK: {"forgot": "show"},
    Situation.LOBBY: {"join.me": "join"},
    Situation.SHAPING: {"skip": "give-up", "pass": "give-up"},
    Situation.GUESS: {"yes": "confirm", "no": "verdict.no"},
    None: {"right": "verdict.yes", "wrong": "verdict.no", "not-yet": "undo"},
}
_CLOSE = ({"confirm", "verdict.yes"}, {"quit", "quit.done"}, {"swap", "swap.another", "swap.puzzled"})
"""Doubt between these is no doubt that something was meant."""


class Do(IntEnum):
    """The boldest first."""

    ACT = auto()
    ASK = auto()
    WAIT = auto()
    SAY_SORRY = auto()
    NOTHING = auto()


class Decision(NamedTuple):
    do: Do
    entry: str = "talk"
    probability: float = 0.0
    accepts: bool = False
    """Whatever else it is, the line may be the giver's "that's it"."""
    faint: bool = False
    """The host knows neither the voice nor the word. Most such clues and guesses are garbled talk."""


def _shares(reading: Reading, context: Context, called: bool, chat: int) -> dict[str, float]:
    tables = [same for now, same in _SAME.items() if now is None or now in context.situation]
    # Whoever muses to the host means it.
    tables.insert(0, {"muse": "guess"} if called else {})
    found: dict[str, float] = defaultdict(float)
    for act, probability in reading.acts.items():
        found[next((same[act] for same in tables if act in same), act)] += probability
    after_chat = _AFTER_CHAT[min(chat, len(_AFTER_CHAT) - 1)]
    for entry in () if called else found:
        usual = entry in _EVERY_ROUND or (
            is_due(entry, context.situation) and not entry.startswith("instead")
        )
        found[entry] *= 1 if usual else _SELDOM
        found[entry] *= 1 if entry == "talk" else after_chat
    found["clue"] *= _EARLY_CLUE if Situation.GUESS in context.situation else 1
    total = sum(found.values())
    return defaultdict(float, {entry: share / total for entry, share in found.items()})


def decide(
    reading: Reading, context: Context, speaker: str, *, called: bool, heard: bool, chat: int
) -> Decision:
    """`called`: the line holds the wake word, or was typed. `heard`: a recogniser wrote it."""
    unasked = Situation.QUESTION not in context.situation
    in_chat = unasked and _way(context, speaker, called, heard) == "by_stranger"
    found = _shares(reading, context, called, chat * in_chat)
    accepting = found["verdict.yes"] + found["confirm"] * (speaker in context.givers)
    accepts = accepting >= _RIGHT and speaker in ("", *context.givers)
    # The next player's turn settles a round too.
    accepts |= (
        Situation.GUESS in context.situation and found["show"] >= SURE and speaker not in context.givers
    )
    return _decide(found, reading, context, speaker, called, heard)._replace(accepts=accepts)


def _decide(
    found: dict[str, float], reading: Reading, context: Context, speaker: str, called: bool, heard: bool
) -> Decision:
    possible = [
        entry
        for entry in found
        if entry not in ("talk", "muse") and _is_possible(entry, context, speaker, called)
    ]
    entry = max(possible, key=found.__getitem__)
    probability = sum(found[each] for each in next((each for each in _CLOSE if entry in each), {entry}))
    if entry in SLOTS and not is_optional(entry):
        # The sound settles a word's place, and names are read back.
        probability *= reading.first_sure ** (0.5 if heard or entry == "names" else 1)
    way = _way(context, speaker, called, heard)
    bar: Bar = getattr(_bars(entry, context), way)
    for do, least in ((Do.ACT, bar.act), (Do.ASK, bar.ask)):
        if probability >= least:
            return Decision(do, entry, probability)
    if called and found["talk"] + found["muse"] < _ABOUT_THE_HOST:
        return Decision(Do.SAY_SORRY)
    if found["muse"] + found["guess"] > max(found["talk"], found["clue"]) and may_say(
        "guess", speaker, context
    ):
        return Decision(Do.WAIT, "guess", found["guess"])
    waits_from = (_BARS["clue"].by_voice if heard else _BARS["clue"].written).wait
    if found["clue"] >= waits_from and may_say("clue", speaker, context):
        return Decision(Do.WAIT, "clue", found["clue"])
    words = {"clue": found["clue"], "guess": found["guess"] + found["muse"]}
    lost = max(((share, entry) for entry, share in words.items() if entry in possible), default=(0, ""))
    return Decision(Do.NOTHING, lost[1], lost[0]) if heard and lost[0] >= _GARBLED else Decision(Do.NOTHING)


def _is_possible(entry: str, context: Context, speaker: str, called: bool) -> bool:
    if Situation.PAUSED in context.situation and not called:
        return entry == "unpause"
    if not may_say(entry, speaker, context):
        return False
    only_when_due = is_answer(entry) or (not called and entry in ("clue", "guess", "mark", "pass", "show"))
    return is_due(entry, context.situation) or not (
        only_when_due or (not called and entry in ("cannot", "never-mind"))
    )


def _way(context: Context, speaker: str, called: bool, heard: bool) -> str:
    """A field of `Bars`."""
    if called:
        return "typed" if Situation.KEYBOARD in context.situation else "called"
    if not heard or Situation.LOBBY in context.situation:
        return "written"
    return "by_voice" if speaker else "by_stranger"


def _bars(entry: str, context: Context) -> Bars:
    name, now = entry.partition(".")[0], context.situation
    kind = _KINDS.get(entry) or _KINDS.get(name) or "command"
    if kind not in ("harmless", "grave") and is_due(entry, now):
        # Most questions leave the usual moves open, and those are no answer to them.
        asking = {Situation.QUESTION, Situation.MARKED, Situation.SHOWING}
        wanted = asking if kind == "command" else _ASKED_FOR.get(kind, {Situation.VERDICT, Situation.FOUL})
        kind = "answer" if now & asking and now & wanted else kind
    if kind == "command" and Situation.LOBBY in now:
        kind = "move"
    if kind == "clue" and Situation.GUESS in now:
        kind = "next clue"
    return _BARS[kind]
