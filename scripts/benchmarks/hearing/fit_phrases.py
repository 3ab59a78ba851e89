"""Fits the weights in host/listening/phrases/tuning.py, on the tuning half of the trials.

    python -m scripts.benchmarks.hearing.fit_phrases SPEECH_FOLDER --keep readings.pickle

It prints the weights, and how the tuning half fares with them. The readings are kept in the file,
so a change to the evidence or to a threshold takes seconds to try.
"""

import argparse
import pickle
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from host.audio.activity import FRAME_SECONDS, Activity, silence_after
from host.audio.samples import RATE, Audio
from host.dialogue.intents import UNCAUGHT, IntentName
from host.dialogue.situations import Situation
from host.engines.hearing import hearing_of
from host.listening.phrases import tuning
from host.listening.phrases.decision import decide, is_doubtful
from host.listening.phrases.expected import answer_is_due
from host.listening.phrases.lexicon import lexicon
from host.listening.phrases.opinion import Opinion, Sound
from host.listening.phrases.readings import Reading, intent_in
from host.listening.phrases.scoring import Hypothesis, action_of, hypotheses
from host.listening.phrases.utterances import PAUSE, Cutter, Utterance
from host.listening.recognisers import open_recognisers
from host.referee import match_guess
from host.words import language
from scripts.benchmarks.hearing.phrase_trials import (
    SCENES,
    Trial,
    real_trials,
    request_trials,
    reseated_trials,
    synthetic_trials,
    word_trials,
)
from scripts.benchmarks.hearing.regression import Example, fit
from scripts.benchmarks.hearing.remembering import Remembering
from scripts.rigs.phrase_room import BEFORE, TUNING_VOICES

_START = tuning.Evidence(logprob=0.7, related=6.0)
_LANGUAGES = ("en", "de")
_VOICES, _TAKES = (*TUNING_VOICES, "en_US-norman-medium"), 3
_PULL, _WORTH_A_LINE = 3.0, 0.05
"""German has few recordings, so its weights stay near the English ones."""
_EXAMPLE_WEIGHTS = {
    "stray": 0.5,
    "near": 0.8,
    "foul": 0.05,
    "wrong letter": 0.3,
    "talk": 2.0,
    "answer": 3.0,
    "wake": 6.0,
}
"""At a real table most clues have to do with the term, and there is much more talk than in the trials.
The wake word alone has few recordings."""
_STRAY_WORD_AT_A_QUESTION = 0.25


class Sample(NamedTuple):
    """One utterance of a trial."""

    trial: Trial
    utterance: Utterance
    first: list[Reading]
    both: list[Reading]
    """Empty if there was no second opinion."""


def tuning_trials(folder: Path) -> list[Trial]:
    trials = [
        *real_trials(folder),
        *reseated_trials(folder),
        *word_trials(folder, "en", "voices"),
        *(trial for take in range(_TAKES) for trial in synthetic_trials("en", take, _VOICES)),
    ]
    # One unrelated term for each sound and scene is enough.
    trials = [t for t in trials if t.kind != "other"]
    trials = [trial for trial in trials if trial.half == "tune" and " ... " not in trial.spoken]
    trials += request_trials("en", _VOICES)
    clues = [trial for trial in trials if trial.kind == "clue"]
    trials += [trial._replace(kind="foul", term=trial.spoken) for trial in clues[::5]]
    for trial in clues[2::5]:
        other = next(letter for letter in trial.context.letters if letter != trial.context.marked)
        trials.append(trial._replace(kind="wrong letter", context=replace(trial.context, marked=other)))
    # A word that is said to nobody must not be taken for an answer or a command.
    for place, trial in enumerate(clues):
        scene = SCENES[("confirm", "choose", "who", "guess", "clue")[place % 5]]
        context = replace(trial.context, situation=frozenset(map(Situation, scene.split())), marked="")
        if not intent_in(trial.spoken, trial._replace(context=context).expectation):
            trials.append(trial._replace(kind="talk", source="word", context=context))
    for trial in [trial for trial in trials if trial.source == "voices" and trial.kind == "right"]:
        for scene in ("confirm", "choose", "who"):
            context = replace(trial.context, situation=frozenset(map(Situation, SCENES[scene].split())))
            trials += (
                [trial._replace(kind="answer", context=context)]
                if intent_in(trial.spoken, trial._replace(context=context).expectation)
                else []
            )
    return sorted(trials, key=lambda trial: trial.recording)


def german_trials(folder: Path) -> list[Trial]:
    trials = word_trials(folder, "de", "quiet")
    return [trial for trial in trials if trial.half == "tune" and trial.kind != "other"]


def utterances(audio: Audio) -> Iterator[tuple[Utterance, bool]]:
    """Each with whether it is the speaker's, and not the room's murmur."""
    cutter, found = Cutter(), []
    for count, frame in enumerate(Activity().feed(np.concatenate([audio, *silence_after()]))):
        cutter.feed(frame)
        if cutter.pause >= PAUSE:
            if utterance := cutter.utterance():
                found.append((utterance, count * FRAME_SECONDS - tuning.PAUSE > BEFORE))
            cutter.close()
    loudest = max((utterance.level for utterance, _ in found), default=0)
    return ((utterance, late and utterance.level > loudest - 6) for utterance, late in found)


def collect(trials: list[Trial]) -> Iterator[Sample]:
    """The trials are of one language."""
    recognisers = open_recognisers(trials[0].context.lang, "whisper")
    first, better = Remembering(recognisers.first), recognisers.second
    second = better and Remembering(better)
    for _, same in groupby(trials, key=lambda trial: trial.recording):
        group = list(same)
        found = list(utterances(group[0].audio()))
        # The listener joins the pieces of a phrase with a pause in it. Alone they are no examples.
        whole = sum(own for _, own in found) == 1 or group[0].kind == "talk"
        for utterance, own in found if whole else ():
            for trial in group if own else [group[0]._replace(kind="talk", source="murmur")]:
                expectation, both = trial.expectation, []
                opinion = Opinion(first, Sound(utterance, expectation), expectation)
                if opinion.readings:
                    verdict = decide(hypotheses(opinion.readings, expectation, utterance), expectation)
                    doubtful = is_doubtful(verdict, opinion.readings[0], utterance, expectation)
                    if second and doubtful:
                        both = opinion.checked_by(second)
                    soundless = replace(utterance, audio=utterance.audio[: RATE // 100])
                    yield Sample(trial._replace(audio=list), soundless, opinion.readings, both)  # type: ignore[arg-type]


def same_word(trial: Trial, word: str) -> bool:
    meant, words = trial.meant, language(trial.context.lang)
    assert meant
    if meant.name == IntentName.GUESS and match_guess(meant.word, word, lang=trial.context.lang):
        return True
    return words.key(meant.word) == words.key(word) or words.same_sounds(meant.word, word)


def right_ones(trial: Trial, found: list[Hypothesis]) -> list[bool]:
    # To the ears, a wording that is not listed is talk.
    meant = trial.meant and intent_in(trial.spoken, trial.expectation)
    action = action_of(meant, trial.context) if meant else None
    own = [each.action == action for each in found]
    if not (meant and meant.word):
        return own
    words = [
        ours and bool(each.word) and same_word(trial, each.word)
        for ours, each in zip(own, found, strict=True)
    ]
    return words if any(words) else [ours and not each.word for ours, each in zip(own, found, strict=True)]


def examples(samples: list[Sample]) -> Iterator[Example]:
    for trial, utterance, *opinions in samples:
        for readings in filter(None, opinions):
            found = hypotheses(readings, trial.expectation, utterance)
            right = np.array(right_ones(trial, found))
            if right.any() and len(found) > 1:
                weight = _EXAMPLE_WEIGHTS.get(trial.kind, 1.0) / sum(map(bool, opinions))
                if trial.source == "word" and answer_is_due(trial.context):
                    weight *= _STRAY_WORD_AT_A_QUESTION
                yield Example(np.array([each.evidence for each in found], np.float64), right, weight)


def outcome(sample: Sample) -> tuple[str, str, bool]:
    """What came of it, the text, and whether it took a second opinion."""
    trial, expectation = sample.trial, sample.trial.expectation
    verdict = decide(hypotheses(sample.first, expectation, sample.utterance), expectation)
    doubtful = is_doubtful(verdict, sample.first[0], sample.utterance, expectation) and bool(sample.both)
    heard = (
        decide(hypotheses(sample.both, expectation, sample.utterance), expectation) if doubtful else verdict
    ).heard
    intent, meant = intent_in(heard.text, expectation), trial.meant
    if not intent or not heard.sure:
        result = "asked" if intent else "silence"
    elif not meant or action_of(intent, trial.context) != action_of(meant, trial.context):
        result = "wrong"
    elif heard.word == UNCAUGHT:
        result = "uncaught"
    elif intent.name == IntentName.GUESS and match_guess(trial.term, intent.word, lang=trial.context.lang):
        result = "term"
    else:
        result = "right" if not intent.word or same_word(trial, intent.word) else "wrong word"
    return result, heard.text, doubtful


def report(samples: list[Sample], errors: bool = False) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    seconds: Counter[str] = Counter()
    for sample in samples:
        trial, (result, text, second) = sample.trial, outcome(sample)
        name = f"{trial.context.lang}: {trial.kind}, {trial.source}"
        counts[name][result] += 1
        seconds[name] += second
        wanted = {"talk": ("silence",), "right": ("term",), "guesses": ("term", "right")}.get(
            trial.kind, ("right",)
        )
        if errors and result not in wanted and trial.kind not in ("stray", "other", "near", "foul"):
            print(f"{name}: {trial.spoken} -> {result} {text!r};", [r[0].written for r in sample[2:] if r])
    for name, count in sorted(counts.items()):
        shares = ", ".join(f"{result} {n / count.total():.0%}" for result, n in count.most_common())
        print(f"{name} ({count.total()}): {shares}; second opinions {seconds[name] / count.total():.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--keep", type=Path, required=True, metavar="FILE")
    parser.add_argument("--errors", action="store_true", help="list what went wrong")
    args = parser.parse_args()
    for lang in _LANGUAGES:
        lexicon(lang).load_meanings()
    if not args.keep.exists():
        found = [*collect(tuning_trials(args.speech)), *collect(german_trials(args.speech))]
        args.keep.write_bytes(pickle.dumps(list(map(tuple, found))))
    samples = [Sample(*each) for each in pickle.loads(args.keep.read_bytes())]
    english, german = ([each for each in samples if each.trial.context.lang == lang] for lang in _LANGUAGES)
    tuning.WEIGHTS = tuning.Evidence(*map(float, fit(list(examples(english)), _START).round(2)))
    own = zip(tuning.Evidence._fields, fit(list(examples(german)), tuning.WEIGHTS, _PULL), strict=True)
    changed = hearing_of("de").phrase_weights
    changed.clear()
    changed |= {
        name: round(float(weight), 2)
        for name, weight in own
        if abs(weight - getattr(tuning.WEIGHTS, name)) > _WORTH_A_LINE
    }
    print(tuning.WEIGHTS, f"German: {changed}", sep="\n")
    report(samples, args.errors)


if __name__ == "__main__":
    main()
