import subprocess
import sys
from pathlib import Path

import pytest

# In a process of its own, since eSpeak keeps its state for as long as one lives.
SPEAK_WHILE_BUSY = """
from pyttsx3.drivers import _espeak
from host.voice.synthesis import Speaker, _system
_espeak.IsPlaying = lambda: 1
_espeak.Cancel = lambda: print("cancelled")
_, speak = _system(Speaker("de"))
for text in ("Zeig mir mein Wort.", "Nummer eins."):
    print("spoken" if len(speak(text)[0]) else "empty")
"""


def test_a_busy_espeak_is_not_cancelled_which_would_drop_its_voice_its_rate_and_a_line():
    shown = subprocess.check_output([sys.executable, "-c", SPEAK_WHILE_BUSY], text=True, timeout=60)
    assert [word for word in shown.split() if word in ("cancelled", "spoken", "empty")] == ["spoken"] * 2


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_the_voice_of_another_system_speaks_every_sentence(system):
    command = [sys.executable, "-m", "tests.voice.other_systems", system]
    shown = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True, timeout=60)
    assert shown.split() == ["Sam", "spoken", "spoken", "spoken"]
