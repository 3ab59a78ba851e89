"""A running host that is brought to a trial's scene by typed lines, as another program would do it."""

import re
import tempfile
from pathlib import Path
from typing import Any

from host.dialogue.intents import IntentName
from host.dialogue.situations import Situation
from host.words import language
from scripts.benchmarks.hearing.phrase_trials import Trial
from scripts.rigs.driver import Host, Line

GRID = "ABCDEFGHIJKLMNOPQRSTUVWYZ"
UNREACHED = {Situation.LOBBY, Situation.STEAL, Situation.OVER, Situation.SHOWING}
"""`--json` asks no set-up questions, and the other scenes would take a game of their own for a few lines."""

_LINES = {
    "en": {
        "clue": "my clue is {}",
        "mark": "mark {}",
        "guess": "final answer {}",
        "offer": "{wake}, final answer",
        "undo": "{wake}, undo",
        "replay": "replay",
        "back": "{wake}, we're back",
        "pause": "{wake}, pause",
        "give up": "{wake}, we give up",
        "challenge": "{wake}, challenge",
        "pass": "{wake}, we pass",
    },
    "de": {
        "clue": "mein Hinweis ist {}",
        "mark": "ich nehme das {}",
        "offer": "{wake}, endgültige Antwort",
        "undo": "{wake}, rückgängig",
        "replay": "neu spielen",
        "back": "{wake}, weiter",
    },
}
_FILLERS = ("zqjk", "yqjk", "qzjk")
"""Clues that are no foul and that nobody says."""
_MOST_UNDONE = 14
_LASTING = (IntentName.LOUDER, IntentName.QUIETER, IntentName.CHILDREN)
"""Undo does not take these back, and the host would answer them differently the second time."""


class Scene:
    def __init__(self, trial: Trial, flags: list[str]) -> None:
        self.key, self._context = key_of(trial), trial.context
        outlines, dealt = self.key[:2]
        self._home = tempfile.TemporaryDirectory()
        box = [] if dealt else ["--real-tiles", "--real-cards"]
        self.host = Host(
            Path(self._home.name),
            *("play", "outlines" if outlines else "out-of-words", "--players", ",".join(trial.context.names)),
            *(
                "--lang",
                trial.context.lang,
                "--wake-word",
                trial.context.wake_word,
                "--level",
                "normal",
                "--seed",
                "1",
                *box,
                *flags,
            ),
        )
        for row in () if dealt else range(0, len(GRID), 5):
            self.host.say(GRID[row : row + 5])
        self._start = self.host.line["view"]
        self._card: list[str] = []
        self._spoilt = False

    def close(self) -> None:
        self.host.close()
        self._home.cleanup()

    def enter(self, trial: Trial) -> None:
        live, meant = trial.context.situation, trial.meant
        self._spoilt = bool(meant and meant.name in _LASTING)
        if Situation.PAUSED in live:
            self._say("pause")
        elif Situation.OUTLINES in live:
            self._enter_outlines(live)
        elif Situation.LOOK not in live:
            self._enter_words(trial)

    def _enter_outlines(self, live: frozenset[Situation]) -> None:
        if Situation.LOOK not in live:
            self._card = self.host.say("show me")["private"]
        if Situation.WHO in live:
            self.host.say("number one")
            self.host.say(self._card[0])

    def _enter_words(self, trial: Trial) -> None:
        live = trial.context.situation
        self.host.say(trial.term)
        if Situation.MARKED in live:
            self._say("mark", trial.context.marked)
        elif Situation.FOUL in live:
            self._say("clue", language(trial.context.lang).spoken_forms(trial.term)[-1])
        elif Situation.CLUE not in live:
            for filler in _FILLERS[1:] if Situation.GIVE_UP in live else ():
                self._say("clue", filler)
                self._say("pass")
            self._say("clue", _FILLERS[0])
            if Situation.ASK_GUESS in live:
                self._say("offer")
            elif Situation.GIVE_UP in live:
                self._say("give up")
            elif Situation.UNDO in live:
                self._say("guess", trial.term)
                self._say("undo")

    def effect(self, before: Line, replies: list[Line]) -> dict[str, Any]:
        """What the replies did, in a form that does not depend on the deal."""
        view, said = (
            replies[-1]["view"] if replies else before["view"],
            [s for each in replies for s in each["said"]],
        )
        effect = {"view": view, "said": said, "changed": view != before["view"]}
        effect["shown"] = any(each["private"] for each in replies)
        if view["phase"] == "shaping" and before["view"]["phase"] == "secret":
            self._say("give up")
            told = " ".join(self.host.say("yes")["said"]).casefold()
            effect["chosen"] = [
                bool(re.search(rf"\b{re.escape(word.casefold())}\b", told)) for word in self._card
            ]
        return effect

    def leave(self) -> bool:
        """Whether it is back at its start."""
        if self._spoilt or self.host.process.poll() is not None or not self._try("back"):
            return False
        for _ in range(_MOST_UNDONE):
            view = self.host.line["view"]
            # A card that has been looked at shows in no view.
            if view == self._start and not self._card:
                return True
            self._card = [] if view == self._start else self._card
            self._say("replay" if view["question"] == "undo" else "undo")
        return False

    def _try(self, name: str) -> bool:
        try:
            self._say(name)
        except (AssertionError, OSError):
            return False
        return True

    def _say(self, name: str, *values: str) -> None:
        self.host.say(_LINES[self._context.lang][name].format(*values, wake=self._context.wake_word))


def key_of(trial: Trial) -> tuple[bool, bool, tuple[str, ...], str]:
    """Trials with one key can share a host."""
    live = trial.context.situation
    outlines = Situation.OUTLINES in live
    return outlines, outlines or Situation.LOOK in live, trial.context.names, trial.context.wake_word
