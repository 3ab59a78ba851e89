"""From frames to what was said to the host: when to decode, and when to wait for the rest."""

from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from host.audio.activity import AudioFrame, frames_in
from host.audio.samples import RATE
from host.dialogue.intents import IntentName
from host.dialogue.parsing.understand import is_addressed, understand
from host.dialogue.situations import Situation
from host.dialogue.types import Context, Expectation
from host.dialogue.vocabulary import keys, tokenise
from host.listening.likeness import likeness
from host.listening.panel import Panel
from host.listening.phrases import expected, tuning
from host.listening.phrases.decision import hear_phrase, is_an_answer, prepare
from host.listening.phrases.readings import bare, meaning
from host.listening.phrases.utterances import BREATH, PAUSE, Cutter, Utterance
from host.session.inputs import Heard

_HESITATION, _COMMA = frames_in(tuning.HESITATION), frames_in(tuning.COMMA)
_AFTER_A_WORD = frames_in(tuning.AFTER_A_WORD)
_SEAM = int(tuning.SEAM * RATE)


class _Said(NamedTuple):
    utterance: Utterance
    heard: Heard | None
    expectation: Expectation
    ended: int
    """The last frame of its voice, counted from the start of the stream."""


class PhraseListener:
    def __init__(self, panel: Panel) -> None:
        self._panel, self._cutter = panel, Cutter()
        self._count = self._drafts = self._held_until = 0
        self._began: Expectation | None = None
        self._draft: _Said | None = None
        self._held: _Said | None = None
        self._remark: _Said | None = None
        """The last utterance, if it meant nothing."""
        self._doubted: Heard | None = None
        self._asked_in: int | None = None
        """The step in which an utterance that meant nothing got a reply."""
        self._prepared: Expectation | None = None

    @property
    def open(self) -> bool:
        """Somebody is talking."""
        return self._cutter.open

    def reset(self, *, room: bool = False) -> None:
        self._cutter.reset()
        if room:
            self._cutter = Cutter()
        self._began = self._draft = self._held = self._remark = None

    def feed(
        self, frame: AudioFrame, expectation: Expectation | None, *, behind: bool = False
    ) -> list[Heard]:
        """Decoding starts at a breath, before the pause is sure to end the utterance, unless it is `behind`.

        What begins without an `expectation` is not decoded, nor what ends without one.
        """
        self._count += 1
        if expectation and expectation is not self._prepared and not self.open:
            self._prepared = expectation
            prepare(self._panel.first, expectation)
        if self._cutter.feed(frame):
            self._began, self._drafts = expectation, 0
        if not expectation or (self._began and self._began.step == expectation.step):
            self._began = expectation
        if self._cutter.pause >= (_AFTER_A_WORD if _ends_in_its_word(self._draft) else PAUSE):
            return self._close()
        if self._cutter.pause < BREATH:
            self._draft = None
        elif not (self._draft or behind) and self._drafts < tuning.MOST_DRAFTS:
            utterance = self._cutter.utterance()
            if utterance and len(utterance.audio) <= tuning.LONGEST_DRAFT * RATE:
                self._draft, self._drafts = self._hear(utterance), self._drafts + 1
        return self._release() if not self.open and self._count >= self._held_until else []

    def flush(self) -> list[Heard]:
        return self._close() + self._release()

    def _close(self) -> list[Heard]:
        utterance = self._cutter.utterance()
        said = self._draft or (utterance and self._hear(utterance))
        self._cutter.close()
        self._draft = None
        if not said:
            return []
        earlier: list[Heard] = []
        if self._held and self._continues(self._held, utterance) and not _is_talk(said):
            self._held = None
        else:
            earlier = self._release()
        self._held, self._held_until = said, said.ended + _patience(said)
        return earlier + (self._release() if self._count >= self._held_until else [])

    def _continues(self, held: _Said, utterance: Utterance | None) -> bool:
        return (
            utterance is not None
            and _one_voice(held.utterance, utterance)
            and len(held.utterance.audio) + len(utterance.audio) <= tuning.LONGEST_JOINED * RATE
        )

    def _hear(self, utterance: Utterance) -> _Said | None:
        expectation, held = self._began, self._held
        if not expectation:
            return None
        if held and self._continues(held, utterance):
            audio = np.concatenate([held.utterance.audio[:-_SEAM], utterance.audio[_SEAM:]])
            seconds = held.utterance.seconds + utterance.seconds
            utterance, expectation = replace(utterance, audio=audio, seconds=seconds), held.expectation
        heard = hear_phrase(self._panel, utterance, expectation)
        if heard and not utterance.whole and not is_addressed(heard.text, expectation.context):
            heard = None
        return _Said(utterance, heard, expectation, self._count - self._cutter.pause)

    def _release(self) -> list[Heard]:
        held, self._held = self._held, None
        if not held:
            return []
        if not held.heard:
            return [
                each for each in [self._answered(held, Heard("", held.expectation.step))] if each.needs_reply
            ]
        heard = replace(held.heard, text=_with_lead_in(self._remark, held, held.heard.text))
        context = held.expectation.context
        if not understand(heard.text, context):
            self._remark = held
            return [self._answered(held, heard)]
        # Asked again, and heard much the same: asking a third time would lead nowhere.
        doubted, self._remark = self._doubted, None
        if (
            doubted
            and doubted.step == heard.step
            and likeness(doubted.text, heard.text, context.lang) >= tuning.SAME_TEXT
        ):
            heard = replace(heard, sure=True)
        self._doubted = None if heard.sure else heard
        return [heard if meaning(heard.text, context) else self._answered(held, heard)]

    def _answered(self, said: _Said, heard: Heard) -> Heard:
        """Where an answer is due, the first brief utterance from near by is not met with silence."""
        if not is_an_answer(said.utterance, said.expectation.context) or self._asked_in == heard.step:
            return heard
        self._asked_in = heard.step
        return replace(heard, needs_reply=True)


def _ends_in_its_word(said: _Said | None) -> bool:
    """A clue or a guess is over with its word. After "yes" or "okay", people often go on."""
    if not (said and said.heard and said.heard.sure and said.heard.word_sure):
        return False
    intent = meaning(said.heard.text, said.expectation.context)
    return bool(intent and intent.word)


def _is_talk(said: _Said) -> bool:
    return not said.heard or not (understand(said.heard.text, said.expectation.context) or _patience(said))


def _one_voice(first: Utterance, second: Utterance) -> bool:
    return first.whole and second.whole and abs(first.level - second.level) <= tuning.SAME_VOICE


def _with_lead_in(before: _Said | None, said: _Said, text: str) -> str:
    """As in "Zebra, ... final answer": a beginning that nothing followed may have been an end."""
    if not before or not before.heard or not _one_voice(before.utterance, said.utterance):
        return text
    gap = said.ended - frames_in(said.utterance.seconds) - before.ended
    joined, context = f"{bare(before.heard.text)}, {text}", said.expectation.context
    fits = (
        gap <= _COMMA and not before.heard.text.endswith("?") and before.heard.step == said.expectation.step
    )
    return joined if fits and _only_begins(text, context) and meaning(joined, context) else text


def _only_begins(text: str, context: Context) -> bool:
    intent = meaning(text, context)
    return intent is None or intent.name in (IntentName.WAKE, IntentName.OFFER)


def _patience(said: _Said) -> int:
    """How many frames after its end an utterance may still go on."""
    if not said.heard:
        return 0
    text, context = said.heard.text, said.expectation.context
    intent = understand(text, context)
    if intent and intent.name in (IntentName.WAKE, IntentName.OFFER):
        return _HESITATION
    if intent and meaning(text, context):
        return (
            _COMMA
            if intent.name == IntentName.NAMES
            or (intent.name == IntentName.NO and Situation.FOUL in context.situation)
            else 0
        )
    words = keys(tokenise(text))
    begun = any(keys(tokenise(phrase))[: len(words)] == words for phrase in said.expectation.phrases)
    beginnings = (context.wake_word, *(each.text for each in expected.carriers(context) if each.text))
    if begun or any(likeness(each, text, context.lang) >= tuning.SAME_TEXT for each in beginnings):
        return _HESITATION
    return _COMMA if intent and intent.name == IntentName.UNKNOWN else 0
