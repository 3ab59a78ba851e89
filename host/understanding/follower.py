"""Follows the table from turn to turn. Nothing here knows the term."""

import re
from collections import deque
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import UNCAUGHT, Intent, IntentName, Voiceprint
from host.dialogue.lines import capitalised
from host.dialogue.situations import Situation
from host.dialogue.types import Carrier, Context
from host.dialogue.vocabulary import Token, find_wake_word, fold, keys, spell, tokenise, vocabulary
from host.understanding import exact, policy
from host.understanding.cues import RECENT, Earlier, Scene, cues_of
from host.understanding.due import may_say
from host.understanding.policy import Decision, Do
from host.understanding.reading import Reading
from host.understanding.values import Words, is_optional, with_values
from host.understanding.waiting import Waiting
from host.words import language
from host.words.rude import is_rude

if TYPE_CHECKING:
    from host.understanding.model import Reader

LONGEST_LINE = 200
"""In characters. Of a longer one nothing is meant for the host."""
_SENTENCE = 4
"""In words. A shorter transcript is too often a garbled phrase."""
_BARE = 2
"""In words: a clue, and at most a "no" or an "um" before it."""
_WITH_A_WORD = (IntentName.CLUE, IntentName.GUESS, IntentName.INSTEAD)

_WHOLE_MOVES = ("show", "choose", "clue", "guess", "pass")


class Turn(NamedTuple):
    text: str
    speaker: str = ""
    """Empty if nobody knows."""
    spoken: bool = False
    word: str | None = ""
    """Its clue or guess as it was settled on the sound, if it was. None while that can still be done."""
    letter: str = ""
    """Of a clue whose word was not caught."""
    voice: Voiceprint = ()
    """If `speaker` was told by this, it may be wrong."""
    unbent: str = ""
    """The `word` as settled without the term. Only this may decide whether the line is a move."""


class _Line(NamedTuple):
    """What a line means by itself."""

    intent: Intent | None
    decision: Decision
    likeliest: str = "talk"
    slot: Intent | None = None
    """The clue or guess to settle on the sound, as it was written. A line that reads as talk may have one."""


class Follower:
    def __init__(self, reader: Callable[[], "Reader | None"] = lambda: None) -> None:
        """Without a reader, only the exact phrases are understood."""
        self._reader = reader
        self._earlier: deque[Earlier] = deque(maxlen=RECENT)
        self._waiting, self._moment = Waiting(), tuple[int, ...]()
        self._chat = 0
        """How many sentences in unknown voices there have been since the last act or known voice."""
        self.chat_goes_on = False
        """The last line was one of those, and not the first."""

    def waiting(self, context: Context) -> Waiting:
        if context.moment != self._moment:
            self._waiting, self._moment = Waiting(), context.moment
        return self._waiting

    def understand(self, turn: Turn, context: Context) -> Intent | Carrier | None:
        """The act; or, for a spoken turn, the words round the one that must first be settled on the sound."""
        tokens = tokenise(turn.text) if len(turn.text) <= LONGEST_LINE else ()
        if not tokens:
            return None
        intent, decision, likeliest, slot = self._read(tokens, turn.speaker, context, turn.spoken)
        if slot and turn.word is None:
            before, _, after = _around(turn.text, slot.word)
            blank = Intent(slot.name, letter=slot.letter, woken=slot.woken)
            return Carrier(before.strip(), blank, after if tokenise(after) else "", decision.do is Do.NOTHING)
        if slot and turn.unbent not in ("", UNCAUGHT) and fold(turn.unbent) != fold(slot.word):
            before, _, after = _around(turn.text, slot.word)
            tokens = tokenise(before + (turn.unbent if before else capitalised(turn.unbent)) + after)
            mended = self._read(tokens, turn.speaker, context, turn.spoken)
            if mended.decision.do <= decision.do:
                intent, decision, likeliest, _ = mended
        decision = decision._replace(faint=turn.unbent == UNCAUGHT and not turn.speaker)
        if decision.faint and (self._chat or len(tokens) > _BARE) and _is_unlettered_clue(intent, context):
            # Nothing would speak for it but that it stands alone.
            intent, decision, likeliest = None, Decision(Do.NOTHING), "talk"
        if turn.voice and turn.speaker and decision.do is not Do.ACT:
            # A mistaken voice must not make the host deaf to a player.
            anyones = self._read(tokens, "", context, turn.spoken)
            likely = anyones.intent if anyones.decision.do <= Do.ASK else None
            if likely and not may_say(likely.entry, turn.speaker, context):
                intent, decision = replace(likely, unsure=True), anyones.decision
                # More often a guesser is answering a clue that the host has missed, so it takes no tile.
                lost = likely.overheard and likely.name == IntentName.CLUE
                turn = turn._replace(speaker="", word=UNCAUGHT if lost else turn.word)
        if intent and intent.name in _WITH_A_WORD:
            intent = replace(_as_settled(intent, turn, context), player=turn.speaker)
        if intent and intent.entry == "verdict.no" and Situation.WON in context.situation:
            intent = replace(intent, unsure=intent.unsure or not turn.speaker)
        typed = Situation.KEYBOARD in context.situation
        intent = intent and replace(intent, spoken=turn.spoken, typed=typed, voice=turn.voice)
        self._earlier.append(Earlier(likeliest, turn.speaker, keys(tokens)))
        waiting = self.waiting(context)
        if turn.speaker not in context.givers:
            waiting.note(turn.text, turn.word or "")
        meant = waiting.settle(intent, decision, turn.speaker, context)
        chatting = turn.spoken and not (turn.speaker or (meant and decision.do is Do.ACT))
        chat = self._chat + (len(tokens) >= _SENTENCE) if chatting else 0
        self._chat, self.chat_goes_on = chat, chat > self._chat > 0
        unclear = _is_addressed(context) or decision.do is Do.SAY_SORRY or (intent and intent.woken)
        return meant or (Intent(IntentName.UNKNOWN, woken=True) if unclear else None)

    def is_plain_move(self, turn: Turn, context: Context) -> bool:
        """Whether the host need not wait for the speaker to go on."""
        tokens = tokenise(turn.text[:LONGEST_LINE])
        intent, decision, *_ = self._read(tokens, turn.speaker, context, heard=True)
        return bool(intent and intent.entry in _WHOLE_MOVES and decision.do is Do.ACT)

    def in_field(self, text: str, entries: Collection[str], context: Context) -> Intent | None:
        """A line typed into a phone's field, if it is one of these acts."""
        tokens = tokenise(text[:LONGEST_LINE])
        intent = self._read(tokens, "", context).intent if len(tokens) > 1 else exact.parse(tokens, context)
        return intent if intent and intent.entry in entries else None

    def prefers(self, written: str, expected: str, context: Context, *, sure: bool) -> bool:
        """Whether a free transcript is plainly another act than the expected phrase that it sounded like."""
        tokens, listed = tokenise(written[:LONGEST_LINE]), exact.parse(tokenise(expected), context)
        brief = len(tokens) < _SENTENCE and not find_wake_word(tokens, context.wake_word, context.lang)
        if brief and not exact.parse(tokens, context):
            return False
        own, decision, *_ = self._read(tokens, "", context, heard=True)
        same = sure and listed and own and own.entry == listed.entry
        return bool(own and decision.probability >= policy.SURE and not same)

    def _read(self, tokens: tuple[Token, ...], speaker: str, context: Context, heard: bool = False) -> _Line:
        if intent := exact.parse(tokens, context, speaker):
            accepts = intent.entry in ("confirm", "verdict.yes") and speaker in ("", *context.givers)
            return _Line(intent, Decision(Do.ACT, intent.entry, 1.0, accepts), intent.entry, _slot(intent))
        called = bool(find_wake_word(tokens, context.wake_word, context.lang)) or _is_addressed(context)
        reader = self._reader()
        if reader is None:
            return _Line(None, Decision(Do.SAY_SORRY if called else Do.NOTHING))
        tokens, waits = _with_usual_wake_word(tokens, context), self.waiting(context).kind(context)
        scene = Scene(context.situation, speaker, context.givers, context.names, context.clues)
        scene = scene._replace(earlier=[*self._earlier], waiting=waits, heard=heard)
        reading = reader.read(tokens, cues_of(tokens, scene))
        decision = policy.decide(reading, context, speaker, called=called, heard=heard, chat=self._chat)
        intent = _intent(decision, reading, tokens, speaker, context)
        if intent is None and called and decision.do is not Do.NOTHING:
            decision = Decision(Do.SAY_SORRY)
        intent = intent and replace(intent, woken=called, overheard=not called, unsure=decision.do is Do.ASK)
        slot = _slot(intent)
        if intent and intent.word and intent.letter and not _begins(intent, context):
            # The sound is still searched with that letter: it is the word that may be misheard.
            intent = replace(intent, letter="")
        if heard and not intent and decision.entry in ("clue", "guess"):
            slot = Intent(IntentName(decision.entry), word=spell(tokens[slice(*reading.first[-1])]))
        return _Line(intent, decision, max(reading.acts, key=reading.acts.__getitem__), slot)


def _is_addressed(context: Context) -> bool:
    return not context.situation.isdisjoint((Situation.KEYBOARD, Situation.ADDRESSED))


def _is_unlettered_clue(intent: Intent | None, context: Context) -> bool:
    if not intent or intent.letter or context.marked:
        return False
    return intent.name == IntentName.CLUE and intent.overheard


def _with_usual_wake_word(tokens: tuple[Token, ...], context: Context) -> tuple[Token, ...]:
    """The reader has learned only the language's own. Where that is not the wake word, it is hidden."""
    usual = vocabulary(context.lang).wake_word
    others = [token if token.key != fold(usual) else Token("x", "X", token.after) for token in tokens]
    for start, end in reversed(find_wake_word(tokens, context.wake_word, context.lang)):
        written = usual.title() if tokens[start].text[0].isupper() else usual.lower()
        others[start:end] = [Token(fold(usual), written, tokens[end - 1].after)]
    return tuple(others)


def _intent(
    decision: Decision, reading: Reading, tokens: Words, speaker: str, context: Context
) -> Intent | None:
    if decision.do in (Do.NOTHING, Do.SAY_SORRY):
        return None
    if speaker and decision.entry == "credit.me":
        return Intent(IntentName.CREDIT, player=speaker)
    marked = () if is_optional(decision.entry) and reading.first_sure < policy.HAS_VALUE else reading.first
    first, second = ([tokens[start:end] for start, end in spans] for spans in (marked, reading.second))
    return with_values(decision.entry, first, second, context)


def _begins(intent: Intent, context: Context) -> bool:
    return bool(language(context.lang).spelling_for(intent.word, intent.letter))


def _slot(intent: Intent | None) -> Intent | None:
    return intent if intent and intent.name in _WITH_A_WORD and intent.word else None


def _around(text: str, word: str) -> tuple[str, str, str]:
    """The text in three parts, of which the second is the word where it last stands."""
    found = re.fullmatch(rf"(.*)\b({re.escape(word)})\b(.*)", text, re.IGNORECASE | re.DOTALL)
    return (found[1], found[2], found[3]) if found else ("", text, "")


def _as_settled(intent: Intent, turn: Turn, context: Context) -> Intent:
    # At a family's table a rude word has been misheard, and the host would repeat it aloud.
    rude = turn.spoken and not turn.word and is_rude(intent.word, context.lang)
    if turn.word != UNCAUGHT and not rude:
        return replace(intent, word=turn.word, flaw=None) if turn.word else intent
    # In a set phrase the search has weighed the initial too.
    initial = "" if intent.overheard else language(context.lang).initial(intent.word)
    return replace(intent, word=UNCAUGHT, letter=intent.letter or context.marked or turn.letter or initial)
