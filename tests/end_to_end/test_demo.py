import pytest

from host.cli.main import main
from host.players.demo_players import material
from host.voice import rendering

pytestmark = pytest.mark.model


def test_the_demo_needs_no_device_and_leaves_nothing_behind(home, monkeypatch, tmp_path, capsys):
    (tmp_path / "alsa.conf").write_text("pcm.default { type hw card 31 }\n")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    assert main(["demo", "--rounds", "1"]) == 0
    shown = capsys.readouterr().out
    assert "Score: 1" in shown
    assert "Heard: " in shown
    assert not list(home.iterdir())


def test_the_demo_works_in_the_system_voice(monkeypatch, capsys):
    monkeypatch.setattr(rendering, "has_piper", lambda: False)
    assert main(["demo", "outlines", "--mute", "--rounds", "1"]) == 0
    shown = capsys.readouterr().out
    assert "Who got it?" in shown
    assert shown.endswith(material("en").closing + "\n")
