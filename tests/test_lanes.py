"""These tests have no marker, so the guard keeps everything from them."""

import subprocess

import pytest

from host.engines.registry import find_model
from host.errors import GamehostError


def test_no_model_is_found_or_fetched():
    with pytest.raises(GamehostError, match="needs-the-marker-model"):
        find_model("en", "whisper")


@pytest.mark.parametrize(("program", "marker"), [("chromium", "browser"), ("pulseaudio", "sound_server")])
def test_no_browser_or_sound_server_starts(program, marker):
    done = subprocess.run([program, "--version"], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, f"This test needs the marker {marker}.\n")
