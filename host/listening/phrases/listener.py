"""From frames to what was said to the host: when to decode, and when to wait for the rest."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from host.audio.activity import AudioFrame, frames_in
from host.audio.samples import RATE
from host.dialogue.intents import Intent, IntentName
from host.dialogue.situations import Situation
from host.dialogue.types import Expectation
from host.dialogue.vocabulary import keys, tokenise
from host.listening.likeness import likeness
from host.listening.phrases import expected, tuning
from host.listening.phrases.decision import hear_phrase, is_an_answer, prepare, settle_word
from host.listening.phrases.opinion import Sound
from host.listening.phrases.readings import intent_in
from host.listening.phrases.utterances import BREATH, PAUSE, Cutter, Utterance
from host.listening.recognisers import Recognisers
from host.session.inputs import Heard, Unsettled

_HESITATION, _COMMA = frames_in(tuning.HESITATION), frames_in(tuning.COMMA)
_AFTER_A_WORD, _GOES_ON = frames_in(tuning.AFTER_A_WORD), frames_in(tuning.GOES_ON_WITHIN)
_SEAM = int(tuning.SEAM * RATE)


class _Said(NamedTuple):
    sound: Sound
    heard: Heard | None
    expectation: Expectation
    ended: int
    """The last frame of its voice, counted from the start of the stream."""
    joined: bool
    """It holds the one before it."""

    @property
    def utterance(self) -> Utterance:
        return self.sound.utterance

    @property
    def intent(self) -> Intent | None:
        return intent_in(self.heard.text, self.expectation) if self.heard else None

    @property
    def addressed(self) -> bool:
        return bool(self.heard and expected.is_addressed(self.heard.text, self.expectation.context))


class PhraseListener:
    def __init__(self, recognisers: Recognisers) -> None:
        self._recognisers, self._cutter = recognisers, Cutter()
        self._count = self._drafts = self._held_until = 0
        self._began: Expectation | None = None
        self._draft: _Said | None = None
        self._held: _Said | None = None
        self._passed_on: deque[_Said] = deque(maxlen=2)
        """Their words may yet have to be settled."""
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
        self._began = self._draft = self._held = None

    def feed(
        self, frame: AudioFrame, expectation: Expectation | None, *, behind: bool = False
    ) -> list[Heard]:
        """Decoding starts at a breath, before the pause is sure to end the utterance, unless it is `behind`.

        What begins without an `expectation` is not decoded, nor what ends without one.
        """
        self._count += 1
        if expectation and expectation is not self._prepared and not self.open:
            self._prepared = expectation
            prepare(self._recognisers.first, expectation)
        if self._cutter.feed(frame):
            self._began, self._drafts = expectation, 0
        if not expectation or (self._began and self._began.step == expectation.step):
            self._began = expectation
        pause = self._cutter.pause
        if pause >= PAUSE or (pause >= _AFTER_A_WORD and _may_be_passed_on(self._draft)):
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

    def settle(self, asked: Unsettled) -> Heard:
        for said in self._passed_on:
            if said.heard and asked.heard.text in (said.heard.text, said.heard.written):
                # The host moves on it, so it must not come again.
                self._held = None if self._held is said else self._held
                return settle_word(self._recognisers, said.sound, said.expectation, asked)
        return replace(asked.heard, word="", early=False)

    def _close(self) -> list[Heard]:
        utterance = self._cutter.utterance()
        said = self._draft or (utterance and self._hear(utterance))
        self._cutter.close()
        self._draft = None
        if not said:
            return []
        if self._held and said.joined and (_is_talk(self._held) or not _is_talk(said)):
            self._held = None
        earlier = self._release()
        self._held, self._held_until = said, said.ended + _patience(said)
        if self._count >= self._held_until:
            return earlier + self._release()
        if said.heard and _is_talk(said):
            self._passed_on.appendleft(said)
            return [*earlier, replace(said.heard, early=True)]
        return earlier

    def _hear(self, utterance: Utterance) -> _Said | None:
        expectation, held = self._began, self._held
        if not expectation:
            return None
        if not (held and _may_continue(held, utterance)):
            return self._said(utterance, expectation, joined=False)
        if _is_talk(held):
            alone = self._said(utterance, expectation, joined=False)
            if not (
                _is_talk(alone) and expectation.step == held.expectation.step and _one_sentence(held, alone)
            ):
                return alone
        audio = np.concatenate([held.utterance.audio[:-_SEAM], utterance.audio[_SEAM:]])
        seconds = held.utterance.seconds + utterance.seconds
        return self._said(replace(utterance, audio=audio, seconds=seconds), held.expectation, joined=True)

    def _said(self, utterance: Utterance, expectation: Expectation, *, joined: bool) -> _Said:
        sound = Sound(utterance, expectation)
        heard = hear_phrase(self._recognisers, sound, expectation)
        said = _Said(sound, heard, expectation, self._count - self._cutter.pause, joined)
        return said if utterance.whole or said.addressed else said._replace(heard=None)

    def _release(self) -> list[Heard]:
        held, self._held = self._held, None
        if not held:
            return []
        if not held.heard:
            return [
                each for each in [self._answered(held, Heard("", held.expectation.step))] if each.needs_reply
            ]
        heard, context = held.heard, held.expectation.context
        self._passed_on.appendleft(held)
        if not held.intent:
            return [self._answered(held, heard)]
        # Asked again, and heard much the same: asking a third time would lead nowhere.
        doubted = self._doubted
        if (
            doubted
            and doubted.step == heard.step
            and likeness(doubted.text, heard.text, context.lang) >= tuning.SAME_TEXT
        ):
            heard = replace(heard, sure=True)
        self._doubted = None if heard.sure else heard
        return [heard]

    def _answered(self, said: _Said, heard: Heard) -> Heard:
        """Where an answer is due, the first brief utterance from near by is not met with silence."""
        brief = len(heard.text.split()) <= tuning.BRIEF_WORDS
        if (
            not (brief and is_an_answer(said.utterance, said.expectation.context))
            or self._asked_in == heard.step
        ):
            return heard
        self._asked_in = heard.step
        return replace(heard, needs_reply=True)


def _may_be_passed_on(said: _Said | None) -> bool:
    """A clue or a guess is over with its word, and talk is heard again if it goes on.

    After "yes" or "okay", people often go on.
    """
    if not (said and said.heard):
        return False
    return said.heard.sure and said.heard.word != "" if said.intent else _is_unasked_talk(said)


def _is_talk(said: _Said) -> bool:
    return not (said.intent or said.addressed or _waits_for_the_rest(said))


def _is_unasked_talk(said: _Said) -> bool:
    return bool(said.heard and _is_talk(said) and not expected.answer_is_due(said.expectation.context))


def _may_continue(held: _Said, more: Utterance) -> bool:
    first, longest = held.utterance, tuning.LONGEST if _is_talk(held) else tuning.LONGEST_JOINED
    alike = first.whole and more.whole and abs(first.level - more.level) <= tuning.SAME_VOICE
    return alike and len(first.audio) + len(more.audio) <= longest * RATE


def _one_sentence(first: _Said, second: _Said) -> bool:
    """In one voice. A word that stands apart stays so: beside a sentence, Whisper leaves it out."""
    one, other = (
        said.heard.voice if said.heard and " " in said.heard.text else () for said in (first, second)
    )
    return bool(
        one and other and np.dot(one, other) >= tuning.OTHER_VOICE * math.hypot(*one) * math.hypot(*other)
    )


def _patience(said: _Said) -> int:
    """How many frames after its end an utterance may still go on."""
    return _GOES_ON if _is_unasked_talk(said) else _waits_for_the_rest(said)


def _waits_for_the_rest(said: _Said) -> int:
    """Of a phrase that has only begun."""
    if not said.heard:
        return 0
    text, context, intent = said.heard.text, said.expectation.context, said.intent
    if intent and intent.name in (IntentName.WAKE, IntentName.OFFER):
        return _HESITATION
    if intent:
        return _COMMA if intent.name == IntentName.NO and Situation.FOUL in context.situation else 0
    words = keys(tokenise(text))
    begun = any(keys(tokenise(phrase.text))[: len(words)] == words for phrase in said.expectation.phrases)
    beginnings = (context.wake_word, *(each.text for each in said.expectation.carriers if each.text))
    if begun or any(likeness(each, text, context.lang) >= tuning.SAME_TEXT for each in beginnings):
        return _HESITATION
    unfinished = said.addressed and not text.endswith((".", "?", "!"))
    return _COMMA if unfinished or Situation.NAMES in context.situation else 0
