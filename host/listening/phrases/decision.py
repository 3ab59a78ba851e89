"""From an utterance to the one text that the session gets, and how sure that is."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.intents import Intent, IntentName
from host.dialogue.parsing.musing import musing_in
from host.dialogue.parsing.understand import is_addressed
from host.dialogue.situations import Situation
from host.dialogue.types import Context, Expectation
from host.engines.interface import Recogniser
from host.games.cards import Term
from host.listening.likeness import length
from host.listening.panel import Panel
from host.listening.phrases import expected, tuning
from host.listening.phrases.lexicon import lexicon
from host.listening.phrases.opinion import Opinion, Sound, samples_for
from host.listening.phrases.readings import Reading, is_clue, meaning
from host.listening.phrases.scoring import Hypothesis, hypotheses, probabilities
from host.listening.phrases.utterances import Utterance
from host.listening.priors import priors
from host.referee import match_guess
from host.session.inputs import Heard
from host.words import language

_ASKED = frozenset({Situation.WORDS, Situation.GUESS, Situation.ASK_GUESS, Situation.QUESTION})


class Verdict(NamedTuple):
    heard: Heard
    certainty: float
    """Of all that it rests on."""


def prepare(recogniser: Recogniser, expectation: Expectation) -> None:
    """Do now, while nobody speaks, what would otherwise delay the reply."""
    context, secret = expectation.context, expectation.secret
    lexicon(context.lang).choices("", secret.text if secret else "")
    meaning(next(iter(expectation.phrases[-1:]), context.wake_word), context)
    for text in expectation.phrases:
        length(text, context.lang)
    for prompt in ("", " ".join(samples_for(expectation))):
        priors(recogniser, prompt).of([context.wake_word])


def hear_phrase(panel: Panel, utterance: Utterance, expectation: Expectation) -> Heard | None:
    """None if there were no words."""
    sound = Sound(utterance, expectation)
    heard = _hear(panel, sound, expectation)
    return heard and _as_held(panel, sound, expectation, heard)


def _hear(panel: Panel, sound: Sound, expectation: Expectation) -> Heard | None:
    opinion, utterance = Opinion(panel.first, sound, expectation), sound.utterance
    if not opinion.readings:
        return None
    verdict = decide(hypotheses(opinion.readings, expectation, utterance), expectation)
    doubtful = is_doubtful(verdict, opinion.readings[0], utterance, expectation)
    if (second := panel.second(doubtful=doubtful)) and (readings := opinion.checked_by(second)):
        verdict = decide(hypotheses(readings, expectation, utterance), expectation)
    return verdict.heard


def _as_held(panel: Panel, sound: Sound, expectation: Expectation, heard: Heard) -> Heard:
    """A bare word is heard as if it had been asked for. Only `as_guess` may depend on the term."""
    context = expectation.context
    musing = musing_in(heard.text, context) if expected.holds_words(context) else None
    if not musing or len(musing.words) != 1 or musing.words[0].everyday or meaning(heard.text, context):
        return heard
    asked = replace(expectation, context=replace(context, situation=_ASKED), phrases=())

    def word(secret: Term | None) -> str:
        found = _hear(panel, sound, replace(asked, secret=secret))
        intent = meaning(found.text, asked.context) if found and found.sure and found.word_sure else None
        return intent.word if intent else ""

    written, text, secret = musing.words[0].word, heard.text, expectation.secret
    if better := word(None):
        text = re.sub(rf"\b{re.escape(written)}\b", lambda _: better, text, flags=re.IGNORECASE)
    checked = word(secret) if secret else ""
    right = (
        secret and checked and match_guess(secret.text, checked, lang=context.lang, aliases=secret.aliases)
    )
    return replace(heard, text=text, as_guess=checked if right else "")


def is_doubtful(verdict: Verdict, free: Reading, utterance: Utterance, expectation: Expectation) -> bool:
    """Whether a second opinion is worth its time. It is quicker than asking the table again."""
    context = expectation.context
    if intent := meaning(verdict.heard.text, context):
        return verdict.certainty < tuning.SETTLED or _is_final(intent)
    doubtful = verdict.certainty < tuning.SETTLED_TALK
    return doubtful or is_an_answer(utterance, context) or is_addressed(free.text, context)


def _is_final(intent: Intent | None) -> bool:
    """No word can take it back, and "save the game" sounds much like "say it again"."""
    return intent is not None and intent.name == IntentName.QUIT


def is_an_answer(utterance: Utterance, context: Context) -> bool:
    """Whatever its words: one is due, and somebody near has spoken briefly."""
    brief = utterance.whole and utterance.seconds <= tuning.BRIEF
    return brief and utterance.above_room >= tuning.NEAR and expected.answer_is_due(context)


def decide(found: Sequence[Hypothesis], expectation: Expectation) -> Verdict:
    ranked = sorted(
        zip(probabilities(found, expectation.context.lang), found, strict=True), key=lambda pair: -pair[0]
    )
    shares: dict[Hashable, float] = defaultdict(float)
    for probability, each in ranked:
        shares[each.action] += probability
    talk = shares.pop(None)
    action = max(shares, key=shares.__getitem__, default=None)
    if action is None or (shares[action] < tuning.ACT and 1 - talk < tuning.ASK):
        free = found[0].reading
        return Verdict(Heard("" if free.intent else free.text, expectation.step), talk)
    own = [(probability / shares[action], each) for probability, each in ranked if each.action == action]
    best = own[0][1].reading
    needed = tuning.QUIT if _is_final(best.intent) else tuning.ACT
    heard = Heard(best.text, expectation.step, sure=shares[action] >= needed)
    if not (best.intent and best.intent.word):
        return Verdict(heard, shares[action])
    clue = is_clue(best.intent, expectation.context)
    text, word_sure, certainty = _choose_word(own, clue, expectation.context.lang)
    return Verdict(Heard(text, heard.step, heard.sure, word_sure), min(shares[action], certainty))


def _choose_word(ranked: list[tuple[float, Hypothesis]], clue: bool, lang: str) -> tuple[str, bool, float]:
    """The text, whether its word is sure enough to count, and how certain that is."""
    right = sum(probability for probability, each in ranked if each.evidence.term)
    if right >= tuning.RIGHT_GUESS:
        return next(each for _, each in ranked if each.evidence.term).reading.text, True, right
    # Whether a wrong guess is repeated must not tell how near it was.
    words = [
        (probability / (1 - right), each)
        for probability, each in ranked
        if each.word and not each.evidence.term
    ]
    if not words:
        return ranked[0][1].reading.text, False, 0.0
    best, same = words[0][1], language(lang).same_sounds
    share = sum(
        probability for probability, each in words if each.word == best.word or same(each.word, best.word)
    )
    needed = tuning.CALL_FOUL if best.foul else tuning.SAY_CLUE if clue else tuning.SAY_GUESS
    return best.reading.text, share >= needed, min(share, 1 - right)
