"""Settings, history and seen terms."""

import json

import pytest

from host.decks.loading import load_deck
from host.games.setup import Setup
from host.storage import history
from host.storage.settings import Settings, default_language, load_settings, remember
from host.storage.shelf import Shelf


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


def test_a_torn_line_costs_no_other_result(home):
    first = history.Result(
        "a", "2026-01-01 20:00", "out-of-words", "en", ("Mia", "Ben"), (), 13, ("Mia", "Ben")
    )
    history.add_result(first)
    with (home / "history.jsonl").open("ab") as file:
        file.write(b'{"id": "b", "end')
    second = history.Result(
        "c", "2026-01-02 20:00", "outlines", "en", ("Mia", "Ben"), (), {"Mia": 1}, ("Mia",)
    )
    history.add_result(second)
    assert history.results() == [first, second]


def test_terms_do_not_repeat_across_evenings_until_the_deck_is_used_up():
    shelf, shown = Shelf(avoid_seen=True, remembering=False), []
    size = len(load_deck("outlines", "en").entries)
    for seed in range(4):
        setup = Setup("outlines", ("Mia", "Ben", "Ana"), seed=seed)
        for card in shelf.deal(setup, ())[0][: size // 20]:
            shelf.note_seen(setup, [term.text for term in card.terms])
            shown += card.terms
    assert len(set(shown)) == len(shown) > 0.95 * size
