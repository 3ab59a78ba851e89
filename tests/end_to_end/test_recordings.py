"""`@FILE` lines: the whole host, with its real recognisers, driven from outside."""

import pytest
import soundfile

from host.audio.samples import RATE
from scripts.rigs.driver import play
from tests.speech import alone, say


@pytest.fixture
def host(home):
    host = play(home, "out-of-words", "--real-tiles", "--real-cards", "--level", "normal")
    for line in ("ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWYZ", "umbrella"):
        host.say(line)
    yield host
    host.close()


@pytest.mark.model
def test_a_round_is_played_by_recordings(host, tmp_path):
    def speak(text):
        soundfile.write(tmp_path / "line.wav", alone(say(text)), RATE)
        return host.say(f"@{tmp_path / 'line.wav'}")

    assert speak("We should order some pizza soon.")["said"] == []
    host.say("mark W")
    assert speak("Weather.")["view"]["clues"] == ["weather"]
    assert speak("Final answer, sunshine.")["said"][0] == "Sunshine. No."
    assert speak("My clue is rain.")["view"]["clues"] == ["weather", "rain"]
    host.say("Referee, final answer")
    assert speak("Umbrella!")["view"]["score"] == 1


def test_a_file_that_is_missing_gets_one_message_and_the_game_goes_on(host, tmp_path):
    before = host.line["view"]
    line = host.say(f"@{tmp_path / 'lost.wav'}")
    assert (len(line["said"]), line["view"]) == (1, before)
    assert "no audio file" in line["said"][0]
    assert host.say("my clue is rain")["view"]["clues"] == ["rain"]


@pytest.mark.model
def test_named_recordings_teach_the_voices_by_which_a_shouter_is_credited(home, tmp_path):
    def speak(text, name, prefix=""):
        voice = "john" if name == "Ben" else "ljspeech"
        soundfile.write(tmp_path / "line.wav", alone(say(text, voice)), RATE)
        return host.say(f"{prefix}@{tmp_path / 'line.wav'}")

    host = play(home, "outlines", "--real-cards", "--players", "Mia,Ben,Ana")
    for name in ("Ben", "Ana"):
        for text in ("We should order some pizza soon.", "It has been raining all week."):
            assert speak(text, name, f"{name}: ")["said"] == []
    for shouter in ("Ana", "Ben"):
        if host.say("Referee, rematch")["view"]["question"]:
            host.say("yes")
        host.say("umbrella")
        scores = speak("I think it is an umbrella!", shouter)["view"]["score"]
        assert {name for name, points in scores.items() if points} == {"Mia", shouter}
    host.close()


def test_a_recording_by_nobody_at_the_table_is_refused(host, tmp_path):
    assert host.say(f"Zed: @{tmp_path / 'line.wav'}")["said"] == ["No player has the name before the colon."]
