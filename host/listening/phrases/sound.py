"""What the recogniser makes of an utterance."""

import math

from host.dialogue.types import Expectation
from host.dialogue.vocabulary import keys, tokenise
from host.engines.interface import Recogniser
from host.listening.likeness import length
from host.listening.phrases import expected, tuning
from host.listening.phrases.finding import find_readings
from host.listening.phrases.readings import Reading, bare
from host.listening.phrases.utterances import Utterance
from host.listening.priors import priors


class Sound:
    """An utterance, as it is heard after the scene's prompt. It is analysed once."""

    def __init__(self, recogniser: Recogniser, utterance: Utterance, expectation: Expectation) -> None:
        self.recogniser, self.utterance = recogniser, utterance
        samples, listed = samples_for(expectation), {phrase.text for phrase in expectation.phrases}
        self._prompt = " ".join(samples)
        self._clip = recogniser.hear(utterance.audio, self._prompt)
        # In doubt Whisper copies its prompt.
        copies = [keys(tokenise(each)) for each in samples if each not in listed]
        if keys(tokenise(self._clip.transcribe().text)) in copies:
            self._clip, self._prompt = recogniser.hear(utterance.audio, ""), ""

    def readings(self, expectation: Expectation) -> list[Reading]:
        """The free transcript comes first; without one there are none."""
        readings, lang = find_readings(self._clip, expectation, self.utterance.seconds), self.recogniser.lang
        fixed = [bare(each.fixed) if each.intent else "" for each in readings]
        words = [f"{each.intent.word}." if each.intent and each.intent.word else "" for each in readings]
        of_fixed = priors(self.recogniser, self._prompt).of(fixed)
        of_words = priors(self.recogniser, "").of(words)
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


def samples_for(expectation: Expectation) -> list[str]:
    """A term in the prompt would be heard in any noise."""
    term = set(keys(tokenise(expectation.secret.text))) if expectation.secret else None
    samples = expected.samples(expectation.context)
    return [each for each in samples if term is None or not term <= set(keys(tokenise(each)))]


def _by_length(text: str, lang: str) -> float:
    each, lowest = tuning.PRIOR_BY_LENGTH
    return max(each * length(text, lang), lowest)
