"""The benchmark's lines, room and judge."""

from pathlib import Path

import numpy as np
import pytest

from host.audio.samples import RATE
from host.session.inputs import Heard
from scripts.benchmarks import phrase_trials
from scripts.benchmarks.phrase_trials import outcome, read_trials
from scripts.rigs import phrase_room


@pytest.fixture(scope="module")
def trials():
    return read_trials(Path(phrase_trials.__file__).with_name("phrase_lines_en.yaml"), "en")


def test_the_lines_mean_something_as_written(trials):
    assert len(trials) >= 300
    assert len({trial.voice for trial in trials if trial.half == "report"}) >= 6
    acting = [trial for trial in trials if trial.kind != "talk"]
    assert [t.text for t in acting if not t.meant or t.meant.name == "unknown" or t.meant.flaw] == []


@pytest.mark.parametrize(
    ("line", "heard", "result"),
    [
        ("T for tiger.", Heard("My clue is Tiger", 0), "right"),
        ("T for tiger.", Heard("T for timer", 0), "wrong"),
        ("T for tiger.", Heard("T for tiger", 0, sure=False), "asked"),
        ("T for tiger.", Heard("Teef or tiger", 0), "missed"),
        ("Wait for me.", Heard("Wait for me.", 0), "right"),
        ("Wait for me.", Heard("Referee, undo.", 0), "wrong"),
        ("Wait for me.", Heard("Referee.", 0), "asked"),
    ],
)
def test_the_judge(trials, line, heard, result):
    assert outcome(next(trial for trial in trials if trial.text == line), [heard]) == result


def test_the_room_has_its_reverberation_time():
    energy = np.cumsum(phrase_room.response(0, 1.0)[::-1] ** 2)[::-1]
    fall = np.argmax(energy < energy[0] * 10**-2.5) - np.argmax(energy < energy[0] * 10**-0.5)
    assert 3 * fall / RATE == pytest.approx(0.45, abs=0.03)
