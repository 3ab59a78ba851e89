import json

import pytest

from host.storage.settings import Settings, default_language, load_settings, remember


def test_settings_keep_what_a_newer_version_added(home):
    (home / "settings.json").write_text('{"format": 2, "level": "tones", "theme": "dark"}')
    remember(players=("Mia", "Jürgen"))
    assert load_settings() == Settings(level="tones", players=("Mia", "Jürgen"))
    assert json.loads((home / "settings.json").read_bytes())["theme"] == "dark"


@pytest.mark.parametrize("content", [b"{", b"[]", b'{"volume": 11}', b"\xff\xfe\x00"])
def test_unreadable_settings_are_named_and_left_alone(home, capsys, content):
    (home / "settings.json").write_bytes(content)
    remember(level="normal")
    assert load_settings() == Settings()
    assert "settings.json cannot be read" in capsys.readouterr().err
    assert (home / "settings.json").read_bytes() == content


def test_the_language_follows_the_system_until_one_is_asked_for(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for system, lang in (("de_AT.UTF-8", "de"), ("fr_FR", "en"), ("C.UTF-8", "en"), ("de", "de")):
        monkeypatch.setenv("LANG", system)
        assert default_language() == lang
    remember(lang="en")
    assert default_language() == "en"
