"""The clue or guess that a later turn may settle, and what each act comes to in its light."""

from collections import deque
from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import UNCAUGHT, Form, Intent, IntentName
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import fold
from host.understanding import policy
from host.understanding.policy import Decision, Do
from host.words import language

_PATIENCE = 3
"""After so many lines of other talk, a word no longer waits."""
_MOST_SAID = 40
_AGREES = ("confirm", "verdict.yes")


class _Word(NamedTuple):
    intent: Intent
    probability: float
    faint: bool = False
    age: int = 0

    @property
    def likely(self) -> bool:
        return not self.age and self.probability >= policy.LIKELY_GUESS


class Waiting:
    """For one clue of one round."""

    def __init__(self) -> None:
        self._clue: _Word | None = None
        self._guess: _Word | None = None
        self._said: deque[str] = deque(maxlen=_MOST_SAID)
        self._just_guessed = False

    def kind(self, context: Context) -> str:
        """The move that is due, if a word waits to be it."""
        if Situation.GUESS in context.situation:
            return "guess" * bool(self._guess)
        return "clue" * bool(self._clue)

    def note(self, *texts: str) -> None:
        """What a guesser has said."""
        self._said += filter(None, texts)

    def forget(self) -> None:
        self._clue = self._guess = None

    def unanswered(self, context: Context) -> Intent | None:
        """The last line, to ask about, if it may well have been the move that is due. Only once."""
        if Situation.GUESS in context.situation:
            word = self._guess if self._guess and self._guess.likely and not self._guess.faint else None
        else:
            word = self._clue if self._clue and not self._clue.age else None
        self._grow_older()
        return replace(word.intent, unsure=True) if word else None

    def settle(
        self, intent: Intent | None, decision: Decision, speaker: str, context: Context
    ) -> Intent | None:
        if context.situation.isdisjoint((Situation.CLUE, Situation.GUESS)):
            return None if decision.do is Do.WAIT else intent
        word = self._guess.intent.word if self._guess else ""
        meant = self._by_itself(intent, decision, speaker, context)
        self._just_guessed = bool(intent and intent.name in (IntentName.GUESS, IntentName.CONFIRM))
        if not (decision.accepts and (context.clues or Situation.GUESS in context.situation)):
            return meant
        # Only the session can tell whether the term was among the words said. If not, `then` is meant.
        firm = intent is not None and intent.entry in _AGREES and not intent.unsure
        spoken = bool(intent and intent.spoken)
        if spoken and speaker and not word and self._said and intent and intent.entry == "verdict.yes":
            # The guess itself was not heard as one, so the giver is to be asked.
            word, speaker = UNCAUGHT, ""
        accepted = Intent(IntentName.VERDICT, Form.YES, word * firm, player=speaker, said=tuple(self._said))
        return replace(accepted, then=meant, spoken=spoken, overheard=True)

    def _by_itself(
        self, intent: Intent | None, decision: Decision, speaker: str, context: Context
    ) -> Intent | None:
        guess_due = Situation.GUESS in context.situation
        if intent is None or _repeats_a_clue(intent, context):
            if guess_due and Situation.QUESTION not in context.situation and not decision.accepts:
                return self.unanswered(context)
            self._grow_older()
            return None
        if intent.name == IntentName.CLUE:
            return self._new_clue(intent, decision, context)
        if decision.do is Do.WAIT:
            waits = guess_due or self._clue or intent.spoken
            self._guess = _Word(intent, decision.probability, decision.faint) if waits else None
            return None
        if intent.entry == "verdict.no":
            turned_down = self._guess and self._guess.likely and not intent.unsure
            return replace(intent, word=self._guess.intent.word) if self._guess and turned_down else None
        if intent.entry in _AGREES:
            if self._clue and not (self._guess or intent.overheard):
                return self._clue.intent
            by_giver = speaker in context.givers or (not speaker and intent.entry == "verdict.yes")
            if not self._guess or (guess_due and by_giver):
                return (
                    Intent(IntentName.OFFER, Form.GUESS, woken=True) if intent.woken and guess_due else None
                )
            intent = replace(self._guess.intent, unsure=intent.unsure)
        if intent.entry not in ("guess", "pass", "offer.guess"):
            return intent
        self._guess = _Word(replace(intent, unsure=False), 0.0) if intent.unsure and intent.word else None
        return intent if guess_due else self._after_its_clue(intent, decision)

    def _new_clue(self, clue: Intent, decision: Decision, context: Context) -> Intent | None:
        if (
            clue.overheard
            and clue.word == UNCAUGHT
            and not (clue.letter and clue.player and decision.do is Do.ACT)
        ):
            due = clue.player and Situation.CLUE in context.situation
            asks = decision.do is Do.ACT or (decision.do is Do.ASK and due)
            return Intent(IntentName.WHICH_CLUE) if asks else None
        if clue.overheard and not _has_tile(clue, context):
            return clue if decision.probability >= policy.SURE else None
        waits = Situation.CLUE in context.situation and (decision.do is Do.WAIT or clue.unsure)
        # The answer to a clue that waits may look like a clue itself.
        if waits and (not self._clue or self._clue.age or self._clue.probability <= decision.probability):
            self._clue, self._guess = _Word(replace(clue, unsure=False), decision.probability), None
        return None if decision.do is Do.WAIT else clue

    def _after_its_clue(self, answer: Intent, decision: Decision) -> Intent | None:
        """An answer while a clue is due: the host has missed that clue, unless the answer is one too many."""
        if self._clue and not answer.unsure:
            return replace(self._clue.intent, then=answer)
        late = answer.overheard and (self._just_guessed or answer.name == IntentName.PASS)
        missed = (answer.spoken or decision.probability >= policy.SURE) and not late
        return Intent(IntentName.WHICH_CLUE, then=answer) if missed else None

    def _grow_older(self) -> None:
        self._clue, self._guess = (
            word._replace(age=word.age + 1) if word and word.age < _PATIENCE else None
            for word in (self._clue, self._guess)
        )


def _repeats_a_clue(intent: Intent, context: Context) -> bool:
    """Only in a set phrase, when it is due, may a word be a clue or a guess for a second time."""
    again = intent.word and fold(intent.word) in map(fold, context.clues)
    undue = intent.name == IntentName.CLUE and Situation.GUESS in context.situation
    return bool(again and (intent.overheard or undue))


def _has_tile(clue: Intent, context: Context) -> bool:
    words, letters = language(context.lang), context.marked or set(context.letters)
    fits = not clue.flaw and any(words.spelling_for(clue.word, letter) for letter in letters)
    return fits or clue.word == UNCAUGHT
