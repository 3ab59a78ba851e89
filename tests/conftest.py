import os
import shutil
import tempfile
from pathlib import Path

import pytest

from host.messages import use_language
from scripts.rigs.room import open_room
from tests.lanes import Guard, mark_by_fixtures

_GUARD = pytest.StashKey[Guard]()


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
    shutil.copy(Path(__file__).parent / "audio" / "odd_device.py", tmp_path / "sounddevice.py")
    monkeypatch.syspath_prepend(tmp_path)
    return lambda kind: monkeypatch.setenv("ODD_DEVICE", kind)


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("GAMEHOST_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the saved games or the language of whoever runs it."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GAMEHOST_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language(lambda: "en")
    return folder


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="gamehost-tests-")
    config.add_cleanup(folder.cleanup)
    config.stash[_GUARD] = Guard(Path(folder.name))


def pytest_itemcollected(item):
    mark_by_fixtures(item)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A hook and no fixture, so that it also covers the fixtures of a wider scope."""
    with pytest.MonkeyPatch.context() as patch:
        item.config.stash[_GUARD].withhold(item, patch)
        return (yield)


def pytest_collection_modifyitems(items):
    """The slowest files start first, so that no core is idle at the end."""
    slow = ("end_to_end/test_room_games.py", "web/test_whole_games.py", "end_to_end/test_installs.py")
    items.sort(key=lambda item: not item.path.as_posix().endswith(slow))
