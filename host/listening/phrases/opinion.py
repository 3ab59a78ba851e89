"""What the recognisers make of an utterance, alone and together."""

import math
from collections import defaultdict
from collections.abc import Sequence

from host.dialogue.types import Expectation
from host.dialogue.vocabulary import keys, tokenise
from host.engines.interface import Clip, Recogniser
from host.listening.likeness import length
from host.listening.phrases import expected, tuning
from host.listening.phrases.finding import find_readings
from host.listening.phrases.readings import Reading, bare, rescored
from host.listening.phrases.scoring import hypotheses, probabilities
from host.listening.phrases.utterances import Utterance
from host.listening.priors import priors

_UNSCORED = 30.0
"""In nats below the transcript: what a recogniser cannot write at all."""


class Sound:
    """An utterance, as each recogniser hears it after the scene's prompt. Each analyses it once."""

    def __init__(self, utterance: Utterance, expectation: Expectation) -> None:
        self.utterance = utterance
        self._samples = samples_for(expectation)
        listed = {phrase.text for phrase in expectation.phrases}
        self._copies = [keys(tokenise(each)) for each in self._samples if each not in listed]
        self._clips: dict[Recogniser, tuple[Clip, str]] = {}

    def heard_by(self, recogniser: Recogniser, likely: Sequence[str] = ()) -> tuple[Clip, str]:
        """With the prompt."""
        if recogniser not in self._clips:
            prompt = " ".join(self._samples)
            clip = recogniser.hear(self.utterance.audio, prompt)
            # One pass over what is likely spares the transcript and the search most of their own.
            rescored(clip, likely)
            # In doubt Whisper copies its prompt.
            if keys(tokenise(clip.transcribe().text)) in self._copies:
                clip, prompt = recogniser.hear(self.utterance.audio, ""), ""
            self._clips[recogniser] = clip, prompt
        return self._clips[recogniser]


def samples_for(expectation: Expectation) -> list[str]:
    """A term in the prompt would be heard in any noise."""
    term = set(keys(tokenise(expectation.secret.text))) if expectation.secret else None
    samples = expected.samples(expectation.context)
    return [each for each in samples if term is None or not term <= set(keys(tokenise(each)))]


class Opinion:
    """One recogniser's readings of a sound."""

    def __init__(self, recogniser: Recogniser, sound: Sound, expectation: Expectation) -> None:
        self._recogniser, self._sound, self._expectation = recogniser, sound, expectation
        self._utterance, (self._clip, self._prompt) = sound.utterance, sound.heard_by(recogniser)
        self.readings = self._read(self._clip, share=1.0)

    def checked_by(self, second: Recogniser) -> list[Reading]:
        """The best readings of both, scored by both. The second's transcript comes first."""
        ours = self._shortlist(self.readings)
        clip, _ = self._sound.heard_by(second, likely=[each.written for each in ours])
        theirs = self._shortlist(self._read(clip, tuning.SECOND_OPINION_STEPS))
        if not theirs:
            return []
        both = list({(each.key, each.intent): each for each in (*theirs, *ours, *theirs)}.values())
        first, last = _logprobs(self._clip, both, self.readings), _logprobs(clip, both, theirs)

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
        return self._with_priors(find_readings(clip, self._expectation, self._utterance.seconds, share))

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
        shares = probabilities(found, self._expectation.context.lang)
        ranked = sorted(zip(shares, found, strict=True), key=lambda pair: -pair[0])
        return list(dict.fromkeys([readings[0], *(each.reading for _, each in ranked)]))[: tuning.SHORTLIST]


def _by_length(text: str, lang: str) -> float:
    each, lowest = tuning.PRIOR_BY_LENGTH
    return max(each * length(text, lang), lowest)


def _logprobs(clip: Clip, wanted: Sequence[Reading], known: Sequence[Reading]) -> dict[str, float]:
    found = {each.key: each.logprob for each in known}
    found |= rescored(clip, (each.written for each in wanted if each.key not in found))
    return defaultdict(lambda: clip.transcribe().logprob - _UNSCORED, found)
