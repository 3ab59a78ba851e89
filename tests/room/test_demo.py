import subprocess
import sys

from host.cli.demo import ROUNDS
from host.cli.main import main
from host.speech import rendering
from host.speech.troupe import material


def test_the_demo_needs_no_device_and_leaves_nothing_behind(home, monkeypatch, tmp_path):
    (tmp_path / "alsa.conf").write_text("pcm.default { type hw card 31 }\n")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    done = subprocess.run([sys.executable, "-m", "host", "demo"], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"Score: {ROUNDS}" in done.stdout
    assert "Heard: " in done.stdout
    assert not list(home.iterdir())


def test_the_demo_works_in_the_system_voice(monkeypatch, capsys):
    monkeypatch.setattr(rendering, "has_piper", lambda: False)
    monkeypatch.setattr("host.cli.demo.ROUNDS", 1)
    assert main(["demo", "outlines", "--mute"]) == 0
    shown = capsys.readouterr().out
    assert "Who got it?" in shown
    assert shown.endswith(material("en").closing + "\n")
