"""Fits the weights of the spotter's sliding windows, in host/listening/spotting/tuning.py.

    python -m scripts.benchmarks.hearing.fit_sliding SPEECH_FOLDER --keep slices.pickle

It learns from children's sentences, words under another voice and overlapping words, none of which is
reported on. It prints the weights, and what some thresholds would add, in talk too.
"""

import argparse
import pickle
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from host.audio.recordings import read_audio, resample
from host.audio.samples import RATE, Audio
from host.cli.commands.spot import known_term
from host.engines.registry import load_recogniser
from host.listening.listener import DEFAULT_SENSITIVITY
from host.listening.spotting import tuning
from host.listening.spotting.sliding import handicap
from host.listening.spotting.target import Target
from host.listening.spotting.tuning import SlidingEvidence
from scripts.benchmarks.hearing.fit_spotter import windows
from scripts.benchmarks.hearing.regression import Example, fit
from scripts.benchmarks.hearing.remembering import Remembering
from scripts.benchmarks.hearing.speakers import fitting_speakers, real_murmur
from scripts.benchmarks.hearing.spotting import read_trials
from scripts.rigs.phrase_room import shouted_over, trimmed

_MIXTURES, _OVERLAPS, _TALKS, _OTHER_TERMS = 70, 12, 6, 4


class Sample(NamedTuple):
    condition: str
    said: bool
    rang: bool
    """Without the sliding windows."""
    slices: list[SlidingEvidence]


def recordings(folder: Path) -> Iterator[tuple[str, str, str, Audio]]:
    """The condition, the term if it is said, all that is said, and the sound."""
    rng, murmur = random.Random(0), real_murmur(folder)
    sentences = [(each.age, sentence) for each in fitting_speakers(folder) for sentence in each.sentences]
    # The encoder has learned the fitting speakers' sentences, and hears them too well.
    for trial in read_trials(folder / "people.tsv", "en", "tuning", 1):
        if (trial.condition, trial.kind) == ("children", "said"):
            yield "children", trial.term, trial.spoken, read_audio(trial.file)
    trials = read_trials(folder / "trials.tsv", "en", "tuning", 1)
    said = [each for each in trials if each.kind == "said"]
    single = rng.sample([each for each in said if each.condition in ("quiet", "voices")], _MIXTURES)
    shouts = [s for age, s in sentences if age > 15 and 1.6 < len(s.audio) / RATE < 2.6]
    for seed, (trial, shout) in enumerate(zip(single, rng.sample(shouts, _MIXTURES), strict=True)):
        raised = resample(shout.audio, round(1.1 * RATE), RATE)
        mixed = shouted_over(trimmed(read_audio(trial.file)), raised, murmur, seed)
        yield "shouted-over", trial.term, f"{trial.spoken} {shout.text}", mixed
    for trial in [each for each in said if each.condition == "overlap"][:_OVERLAPS]:
        yield "overlap", trial.term, trial.spoken, read_audio(trial.file)
    for file in sorted({each.file for each in trials if each.condition == "talk"})[:_TALKS]:
        yield "talk", "", "", read_audio(file)


def collect(folder: Path) -> Iterator[Sample]:
    first, found, rng = (
        Remembering(load_recogniser("en", "whisper")),
        list(recordings(folder)),
        random.Random(0),
    )
    terms = sorted({term for _, term, *_ in found if term})
    for condition, term, spoken, audio in found:
        others = rng.sample([each for each in terms if each not in spoken], _OTHER_TERMS * (1 if term else 4))
        tried = [each for each in (term, *others) if each]
        targets = [Target(first, known_term(each, "en"), (), DEFAULT_SENSITIVITY) for each in tried]
        slices: dict[Target, list[SlidingEvidence]] = defaultdict(list)
        rang = set()
        for window, target in ((window, target) for window in windows(audio) for target in targets):
            clip = target.hear(window.audio)
            heard = clip.transcribe()
            if target.is_in(heard.text) or any(target.readings(clip, heard.words, window.whole(heard.words))):
                rang.add(target)
            elif len(heard.words) > 1:
                slices[target].append(target.sliding_evidence(window, clip, target.best_slice(window.audio)))
        for each, target in zip(tried, targets, strict=True):
            yield Sample(condition, each == term, target in rang, slices[target])


def fitted(samples: Sequence[Sample], start: SlidingEvidence) -> SlidingEvidence:
    examples = [
        Example(
            np.array([np.zeros(len(start)), *each.slices]),
            np.array([not each.said, *[each.said] * len(each.slices)]),
        )
        for each in samples
        if each.slices and not each.rang and each.condition != "talk"
    ]
    return SlidingEvidence(*map(float, fit(examples, start).round(2)))


def report(samples: Sequence[Sample], weights: SlidingEvidence) -> None:
    print(weights)
    for needed in (np.inf, 1.0, 0.5, 0.0, -0.5, -1.0):
        rings = defaultdict(list)
        for each in samples:
            hit = each.rang or any(
                np.dot(one, weights) >= needed + handicap(n) for n, one in enumerate(each.slices)
            )
            rings[each.condition, "found" if each.said else "false"].append(hit)
        print(needed, "; ".join(f"{' '.join(key)} {sum(each)}/{len(each)}" for key, each in rings.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--keep", type=Path, required=True, metavar="FILE")
    args = parser.parse_args()
    if not args.keep.exists():
        args.keep.write_bytes(pickle.dumps([tuple(each) for each in collect(args.speech)]))
    samples = [Sample(*each) for each in pickle.loads(args.keep.read_bytes())]
    report(samples, fitted(samples, tuning.SLIDING_WEIGHTS))


if __name__ == "__main__":
    main()
