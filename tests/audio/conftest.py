import os
import shutil
from pathlib import Path

import pytest

from scripts.room import open_room


@pytest.fixture
def room(monkeypatch):
    """A virtual room with echo, which this process and its children are in."""
    with open_room() as room:
        for name, value in room.env.items():
            if os.environ.get(name) != value:
                monkeypatch.setenv(name, value)
        yield room


@pytest.fixture
def no_devices(monkeypatch, tmp_path):
    """A machine with no sound, whatever this one has."""
    (tmp_path / "alsa.conf").write_text("pcm.default { type hw card 31 }\n")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")


@pytest.fixture
def odd_device(no_devices, monkeypatch, tmp_path):
    """Stands in for the hardware that the room cannot imitate. Call it with the kind of oddness."""
    shutil.copy(Path(__file__).with_name("odd_device.py"), tmp_path / "sounddevice.py")
    monkeypatch.syspath_prepend(tmp_path)
    return lambda kind: monkeypatch.setenv("ODD_DEVICE", kind)


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("GAMEHOST_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
