import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the saved games or the language of whoever runs it."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GAMEHOST_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


def pytest_collection_modifyitems(items):
    """The slowest files start first, so that no core is idle at the end."""
    slow = ("room/test_games.py", "web/test_whole_games.py", "packaging/test_installs.py")
    items.sort(key=lambda item: not item.path.as_posix().endswith(slow))
