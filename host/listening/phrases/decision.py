"""From an utterance to the one text that the session gets, and how sure that is."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from host.dialogue.types import Context, Expectation
from host.dialogue.vocabulary import keys, tokenise
from host.engines.interface import Clip, Recogniser
from host.listening.likeness import length
from host.listening.panel import Panel
from host.listening.phrases import expected, tuning
from host.listening.phrases.lexicon import lexicon
from host.listening.phrases.readings import Reading, bare, find_readings, is_clue, meaning, rescored
from host.listening.phrases.scoring import Hypothesis, hypotheses, probabilities
from host.listening.phrases.utterances import Utterance
from host.listening.priors import priors
from host.session.inputs import Heard
from host.words import language

_UNSCORED = 30.0
"""In nats below the transcript: what a recogniser cannot write at all."""


class Verdict(NamedTuple):
    heard: Heard
    certainty: float
    """Of all that it rests on."""


def prepare(expectation: Expectation) -> None:
    """Do now what would otherwise delay the first reply by a second or two."""
    context = expectation.context
    lexicon(context.lang)
    meaning(next(iter(expectation.phrases[-1:]), context.wake_word), context)
    for text in expectation.phrases:
        length(text, context.lang)


def hear_phrase(panel: Panel, utterance: Utterance, expectation: Expectation) -> Heard | None:
    """None if there were no words."""
    opinion = Opinion(panel.first, utterance, expectation)
    if not opinion.readings:
        return None
    verdict = decide(hypotheses(opinion.readings, expectation, utterance), expectation)
    doubtful = is_doubtful(verdict, utterance, expectation)
    if (second := panel.second(doubtful=doubtful)) and (readings := opinion.checked_by(second)):
        verdict = decide(hypotheses(readings, expectation, utterance), expectation)
    return verdict.heard


def is_doubtful(verdict: Verdict, utterance: Utterance, expectation: Expectation) -> bool:
    """Whether a second opinion is worth its time. It is quicker than asking the table again."""
    context = expectation.context
    unanswered = is_an_answer(utterance, context) and not meaning(verdict.heard.text, context)
    return verdict.certainty < tuning.SETTLED or unanswered


def is_an_answer(utterance: Utterance, context: Context) -> bool:
    """Whatever its words: one is due, and somebody near has spoken briefly."""
    brief = utterance.whole and utterance.seconds <= tuning.BRIEF
    return brief and utterance.above_room >= tuning.NEAR and expected.answer_is_due(context)


class Opinion:
    """One recogniser's readings of an utterance."""

    def __init__(self, recogniser: Recogniser, utterance: Utterance, expectation: Expectation) -> None:
        self._recogniser, self._utterance, self._expectation = recogniser, utterance, expectation
        self._samples = [
            each for each in expected.samples(expectation.context) if not _tells(each, expectation)
        ]
        self._prompt = " ".join(self._samples)
        self._clip = recogniser.hear(utterance.audio, self._prompt)
        self.readings = self._read(self._clip, share=1.0)

    def checked_by(self, second: Recogniser) -> list[Reading]:
        """The best readings of both, scored by both. The second's transcript comes first."""
        ours = self._shortlist(self.readings)
        clip = second.hear(self._utterance.audio, self._prompt)
        # One pass over what is likely spares the search most of its own.
        rescored(clip, (each.written for each in ours))
        theirs = self._shortlist(self._read(clip, tuning.SECOND_OPINION_STEPS))
        both = list({(each.key, each.intent): each for each in (*theirs, *ours, *theirs)}.values())
        first, last = _logprobs(self._clip, both, self.readings), _logprobs(clip, both, theirs)
        if not theirs:
            return []

        def behind(each: Reading, logprobs: dict[str, float], free: Reading) -> float:
            return max(logprobs[each.key] - free.logprob, -tuning.FURTHEST)

        return [
            each._replace(
                logprob=max(last[each.key], theirs[0].logprob - 2 * tuning.FURTHEST),
                first_opinion=behind(each, first, self.readings[0]) - behind(each, last, theirs[0]),
            )
            for each in both
        ]

    def _read(self, clip: Clip, share: float) -> list[Reading]:
        said = keys(tokenise(clip.transcribe().text))
        # In doubt Whisper copies its prompt.
        copied = len(said) > 1 and any(
            said == keys(tokenise(each)) and each not in self._expectation.phrases for each in self._samples
        )
        return (
            []
            if copied
            else self._with_priors(find_readings(clip, self._expectation, self._utterance.seconds, share))
        )

    def _with_priors(self, readings: list[Reading]) -> list[Reading]:
        lang = self._expectation.context.lang
        fixed = [bare(each.fixed) if each.intent else "" for each in readings]
        words = [f"{each.intent.word}." if each.intent and each.intent.word else "" for each in readings]
        of_fixed, of_words = (
            priors(self._recogniser, self._prompt).of(fixed),
            priors(self._recogniser, "").of(words),
        )
        # Where a recogniser cannot say, a phrase goes by its length, and a word is a usual one.
        return [
            each._replace(
                fixed_prior=max(
                    _by_length(text, lang) if phrase == -math.inf else phrase, tuning.LOWEST_PRIOR
                ),
                word_prior=0.0 if word == -math.inf else max(word, tuning.LOWEST_PRIOR) - tuning.USUAL_PRIOR,
            )
            for each, text, phrase, word in zip(readings, fixed, of_fixed, of_words, strict=True)
        ]

    def _shortlist(self, readings: list[Reading]) -> list[Reading]:
        if not readings:
            return []
        found = hypotheses(readings, self._expectation, self._utterance)
        ranked = sorted(zip(probabilities(found), found, strict=True), key=lambda pair: -pair[0])
        return list(dict.fromkeys([readings[0], *(each.reading for _, each in ranked)]))[: tuning.SHORTLIST]


def _by_length(text: str, lang: str) -> float:
    each, lowest = tuning.PRIOR_BY_LENGTH
    return max(each * length(text, lang), lowest)


def _tells(sample: str, expectation: Expectation) -> bool:
    """A term in the prompt would be heard in any noise."""
    secret = expectation.secret
    return secret is not None and set(keys(tokenise(secret.text))) <= set(keys(tokenise(sample)))


def _logprobs(clip: Clip, wanted: Sequence[Reading], known: Sequence[Reading]) -> dict[str, float]:
    found = {each.key: each.logprob for each in known}
    found |= rescored(clip, (each.written for each in wanted if each.key not in found))
    return defaultdict(lambda: clip.transcribe().logprob - _UNSCORED, found)


def decide(found: Sequence[Hypothesis], expectation: Expectation) -> Verdict:
    ranked = sorted(zip(probabilities(found), found, strict=True), key=lambda pair: -pair[0])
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
    heard = Heard(best.text, expectation.step, sure=shares[action] >= tuning.ACT)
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
