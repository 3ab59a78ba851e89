"""Fits the weights in host/listening/spotting/tuning.py, on the tuning half of the trials.

    python -m scripts.benchmarks.hearing.fit_spotter SPEECH_FOLDER --keep suspects.pickle [--lang L]

It prints the weights, and for some thresholds how the tuning half fares. The weights are those of English;
for another language it only tries thresholds. What the recogniser found is kept in the file.
"""

import argparse
import pickle
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from host.audio.activity import Activity, silence_after
from host.audio.recordings import read_audio
from host.audio.samples import Audio
from host.cli.commands.spot import known_term
from host.engines.interface import Recogniser
from host.engines.registry import load_recogniser
from host.listening.listener import DEFAULT_SENSITIVITY
from host.listening.spotting import tuning
from host.listening.spotting.target import Target
from host.listening.spotting.tuning import Evidence
from host.listening.spotting.windows import Window, WindowCutter
from host.words import language
from scripts.benchmarks.hearing.phrase_trials import in_room
from scripts.benchmarks.hearing.regression import Example, fit
from scripts.benchmarks.hearing.remembering import Remembering
from scripts.benchmarks.hearing.spotting import Trial, read_trials

_MORE_TERMS = 6
"""Unrelated terms for each recording, since false bells are too rare to learn from one."""
_EXAMPLE_WEIGHTS = {"said": 1.0, "near": 0.7, "other": 1.0}


class Sample(NamedTuple):
    condition: str
    kind: str
    words: int
    transcribed: bool
    suspects: list[Evidence]


def windows(audio: Audio) -> Iterator[Window]:
    cutter = WindowCutter()
    for frame in Activity().feed(np.concatenate([audio, *silence_after()])):
        cutter.add(frame)
        if window := cutter.take():
            yield window


def recordings(folder: Path, lang: str) -> Iterator[tuple[Audio, list[Trial]]]:
    """Words that were said close to the microphone come again in a kitchen."""
    trials, words = read_trials(folder / "trials.tsv", lang, "tuning", 1), language(lang)
    terms = sorted({trial.term for trial in trials if trial.kind == "said"})
    for file, same in groupby(trials, key=lambda trial: trial.file):
        group = list(same)
        spoken = group[0].spoken.split()
        unrelated = [
            t
            for t in terms
            if not any(words.sounds_alike(t, w) or words.rhyme(t, w) or t in w for w in spoken)
        ]
        if group[0].condition != "talk":
            more = random.Random(file.name).sample(unrelated, _MORE_TERMS)
            group += [group[0]._replace(kind="other", term=term) for term in more]
        yield read_audio(file), group
        if group[0].condition in ("quiet", "voices") and lang == "en":
            yield (
                in_room(file, kitchen=True),
                [each._replace(condition=f"{each.condition} in a kitchen") for each in group],
            )


def sample(trial: Trial, cut: Sequence[Window], first: Recogniser) -> Sample:
    target = Target(first, known_term(trial.term, first.lang), (), DEFAULT_SENSITIVITY)
    transcribed, found = False, []
    for window in cut:
        clip = target.hear(window.audio)
        words = clip.transcribe().words
        whole = window.whole(words)
        transcribed |= target.is_mentioned(" ".join(word.text for word in words[:whole]))
        for suspect in () if transcribed else target.suspects(clip, words, whole):
            if target.is_mentioned(suspect.reading):
                found.append(suspect.evidence)
    return Sample(trial.condition, trial.kind, trial.words, transcribed, found)


def collect(folder: Path, lang: str) -> Iterator[Sample]:
    first = Remembering(load_recogniser(lang, "whisper"))
    for audio, trials in recordings(folder, lang):
        cut = list(windows(audio))
        yield from (sample(trial, cut, first) for trial in trials)


def fitted(samples: Sequence[Sample]) -> Evidence:
    """Each suspect competes with there being none."""
    examples = [
        Example(
            np.array([np.zeros(len(tuning.WEIGHTS)), *each.suspects]),
            np.array([each.kind != "said", *[each.kind == "said"] * len(each.suspects)]),
            _EXAMPLE_WEIGHTS[each.kind],
        )
        for each in samples
        if each.suspects and not each.transcribed
    ]
    return Evidence(*map(float, fit(examples, tuning.WEIGHTS).round(2)))


def rings(each: Sample, threshold: float) -> bool:
    return each.transcribed or any(np.dot(suspect, tuning.WEIGHTS) >= threshold for suspect in each.suspects)


def report(samples: Sequence[Sample], threshold: float) -> None:
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for each in samples:
        name = each.condition if each.kind == "said" or each.condition == "talk" else each.kind
        name += ", kitchen" * (each.kind != "said" and "kitchen" in each.condition)
        counts[name][0] += rings(each, threshold)
        counts[name][1] += each.words if name == "other" else 1
    print(
        f"{threshold:4}:",
        "; ".join(f"{name} {hits / count:.1%}" for name, (hits, count) in sorted(counts.items())),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--keep", type=Path, required=True, metavar="FILE")
    parser.add_argument("--lang", default="en")
    args = parser.parse_args()
    if not args.keep.exists():
        args.keep.write_bytes(pickle.dumps([tuple(each) for each in collect(args.speech, args.lang)]))
    samples = [Sample(*each) for each in pickle.loads(args.keep.read_bytes())]
    if args.lang == "en":
        tuning.WEIGHTS = fitted(samples)
        print(tuning.WEIGHTS)
    for threshold in np.arange(-2, 2.1, 0.5):
        report(samples, float(threshold))


if __name__ == "__main__":
    main()
