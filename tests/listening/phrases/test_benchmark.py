"""The benchmark's lines, room and judge."""

import numpy as np
import pytest

from host.audio.samples import RATE
from scripts.benchmarks.hearing.phrase_measures import judge
from scripts.benchmarks.hearing.phrase_trials import synthetic_trials
from scripts.benchmarks.hearing.phrases import Bench
from scripts.benchmarks.hearing.regression import Example, fit
from scripts.rigs import phrase_room


@pytest.fixture(scope="module")
def trials():
    return list(synthetic_trials("en"))


@pytest.mark.model
def test_the_lines_mean_something_as_written(trials):
    assert len(trials) >= 300
    acting = [trial for trial in trials if trial.kind != "talk"]
    assert [t.spoken for t in acting if not t.meant or t.meant.name == "unknown" or t.meant.flaw] == []


@pytest.mark.model
def test_the_judge(trials):
    cases = [
        ("T for tiger.", "My clue is Tiger", "right"),
        ("T for tiger.", "T for timer", "wrong word"),
        ("T for tiger.", "Pass me the tiger, would you", "silence"),
        ("T for tiger.", "My clue is diver", "wrong"),
        ("T for tiger.", None, "asked"),
        ("Wait for me.", "Wait for me.", "right"),
        ("Wait for me.", "Referee, undo.", "wrong"),
        ("Final answer, moon.", "Final answer, spoon", "wrong word"),
        ("Number two.", "I'll take number two", "right"),
        ("Number two.", "Number three", "wrong"),
    ]
    bench, outcomes = Bench([], "en", preload=False), []
    for line, heard, _ in cases:
        trial = next(trial for trial in trials if trial.spoken == line)._replace(term="volcano")
        typed = bench.effect(trial, [line] if trial.meant else [])
        outcomes.append(judge(trial, bench.effect(trial, [heard]), typed).outcome)
    bench.close()
    assert outcomes == [outcome for _, _, outcome in cases]


def test_the_fit_finds_the_weights_that_made_its_examples():
    rng, weights = np.random.default_rng(0), np.array([2.0, -1.0])
    rivals = rng.normal(size=(800, 3, 2))
    winners = (rivals @ weights + rng.gumbel(size=(800, 3))).argmax(axis=1)
    examples = [Example(each, np.arange(3) == winner) for each, winner in zip(rivals, winners, strict=True)]
    assert fit(examples, [0, 0]) == pytest.approx(weights, abs=0.25)


def test_the_room_has_its_reverberation_time():
    energy = np.cumsum(phrase_room.response(0, 1.0)[::-1] ** 2)[::-1]
    fall = np.argmax(energy < energy[0] * 10**-2.5) - np.argmax(energy < energy[0] * 10**-0.5)
    assert 3 * fall / RATE == pytest.approx(0.45, abs=0.03)
