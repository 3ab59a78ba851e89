"""`gamehost spot`."""

import json

import numpy as np
import pytest
import soundfile

from host.audio.recordings import resample
from host.audio.samples import RATE
from host.cli.commands.spot import known_term
from host.cli.main import main
from host.decks.loading import load_deck
from tests.speech import alone, say


@pytest.fixture
def recording(tmp_path):
    """In stereo at 44.1 kHz, as a phone or an editor would save it."""
    sound = resample(alone(say("Umbrella!")), RATE, 44_100)
    soundfile.write(tmp_path / "shout.flac", np.stack([sound, sound], axis=1), 44_100)
    return tmp_path / "shout.flac"


@pytest.mark.model
def test_the_exit_status_tells_whether_the_term_is_said(recording, capsys):
    assert main(["spot", "umbrella", str(recording), "--engine", "whisper"]) == 0
    assert "heard at" in capsys.readouterr().out
    assert main(["spot", "tiger", str(recording), "--engine", "whisper"]) == 1


@pytest.mark.model
def test_a_batch_gives_a_line_for_each_row_in_order(recording, capsys):
    batch = recording.with_name("trials.tsv")
    batch.write_text(
        "note\tterm\tfile\nx\tumbrella\tshout.flac\nx\tumbrella\tlost.flac\nx\ttiger\tshout.flac\n"
    )
    assert main(["spot", "--batch", str(batch), "--engine", "whisper"]) == 0
    hit, lost, miss = map(json.loads, capsys.readouterr().out.splitlines())
    assert list(hit) == list(miss) == ["file", "term", "hit", "at", "cpu"]
    assert (hit["file"], hit["term"], hit["hit"]) == ("shout.flac", "umbrella", True)
    assert hit["at"] > 0.9
    assert (miss["hit"], miss["at"]) == (False, None)
    assert miss["cpu"] > 0
    assert not lost["hit"]
    assert "no audio file" in lost["error"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "TERM and AUDIO"),
        (["cat"], "TERM and AUDIO"),
        (["cat", "--batch", "{text}"], "TERM and AUDIO"),
        (["cat", "{text}.wav"], "no audio file"),
        (["cat", "{text}"], "as audio"),
        (["?!", "{text}"], "no letter"),
        (["cat", "{text}", "--sensitivity", "nan"], "sensitivity"),
        (["cat", "{text}", "--lang", "xx"], "no language"),
    ],
)
def test_bad_input_gets_one_message(arguments, cause, tmp_path, capsys):
    text = tmp_path / "notes.txt"
    text.write_text("no sound")
    assert main(["spot", *(each.format(text=text) for each in arguments)]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert cause in message


def test_a_term_of_a_built_in_deck_brings_its_aliases():
    term = next(entry.term for entry in load_deck("outlines", "en").entries if entry.term.aliases)
    assert known_term(f" {term.text.upper()} ", "en").aliases == term.aliases
