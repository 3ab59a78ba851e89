import pytest


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees the saved games or the language of whoever runs it."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GAMEHOST_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder
