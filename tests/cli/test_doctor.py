import subprocess
import sys
from contextlib import closing

import pytest

from host.audio.loudspeaker import Sound
from host.cli.main import main
from host.engines.registry import find_model
from host.voice.rendering import Renderer, choose_speaker


def test_each_failure_comes_with_its_remedy_for_each_system(odd_device, empty_cache, capsys):
    odd_device("no-portaudio")
    assert main(["doctor", "--lang", "en"]) == 1
    failures = capsys.readouterr().out.split("FAIL  ")[1:]
    assert [each.split(":")[0] for each in failures] == ["sounddevice", "Model", "Loudspeaker", "Microphone"]
    assert all(system in each for each in failures for system in ("Linux", "macOS", "Windows"))
    assert "apt install libportaudio2" in failures[0]
    assert "gamehost models fetch whisper-" in failures[1]


@pytest.mark.model
def test_three_words_are_heard_in_the_room(room):
    find_model("en", "whisper")
    with closing(Renderer(choose_speaker("en", "player"))) as renderer:
        words = renderer.render("Apple window garden.")
    command = [sys.executable, "-m", "host", "doctor", "--lang", "en", "--engine", "whisper"]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as doctor:
        lines = []
        for line in doctor.stdout:
            lines.append(line)
            if line.startswith("Say three words"):
                room.speak(words)
    report = "".join(lines)
    assert doctor.returncode == 0, report
    assert "[####" in report
    assert "window" in report.split("Hearing: heard")[1].lower()


def test_a_mute_voice_and_a_missing_runtime_are_found_in_german(
    odd_device, empty_cache, tmp_path, monkeypatch, capsys
):
    odd_device("no-portaudio")
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('DLL load failed while importing _ext')")
    sounds = iter([Sound(b"\1\1" * 9000, 22050), Sound(b"", 22050)])
    monkeypatch.setattr(Renderer, "_ask", lambda *_: next(sounds))
    assert main(["doctor", "--lang", "de"]) == 1
    report = capsys.readouterr().out
    assert "Stimme: Die Stimme bleibt stumm." in report
    assert "start https://aka.ms/" in report
    assert "reinstall onnxruntime" not in report
    assert not {"FAIL", "and", "the", "is", "has", "not"} & set(
        report.replace("library not found", "").split()
    )
