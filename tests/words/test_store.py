"""The store's life in the cache. A short list stands in for the packages, which are slow to read."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from host.errors import GamehostError
from host.words import en
from host.words.store import Store, WordFacts

ENTRIES = {f"word{n}": WordFacts(zipf=3, classes="n", sounds=("wˈɚd",), meaning="x" * 50) for n in range(500)}


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """Grows by one with each compile."""
    calls = []

    def read_entries(progress):
        calls.append(progress("reading"))
        time.sleep(0.05)
        return ENTRIES

    monkeypatch.setenv("GAMEHOST_CACHE", str(tmp_path))
    monkeypatch.setattr(en, "read_entries", read_entries)
    return calls


def test_it_is_compiled_once_with_progress_on_stderr(compiles, capsys):
    assert Store("en", []).entry("word1") == ENTRIES["word1"]
    out, err = capsys.readouterr()
    assert (out, "reading" in err) == ("", True)
    assert Store("en", []).entry("other") == WordFacts()
    assert (len(compiles), capsys.readouterr().err) == (1, "")


def test_stores_that_start_together_compile_once(compiles):
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda _: Store("en", []).entry("word1"), range(4)))
    assert (found, len(compiles)) == ([ENTRIES["word1"]] * 4, 1)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"no database" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:20480] + bytes(len(data) - 20480),
    ],
)
def test_a_damaged_store_is_compiled_again(compiles, tmp_path, damage):
    Store("en", []).prepare().close()
    (path,) = tmp_path.glob("words/*.sqlite")
    path.write_bytes(damage(path.read_bytes()))
    store = Store("en", [])
    assert {word: store.entry(word) for word in ENTRIES} == ENTRIES
    assert len(compiles) == 2


def test_other_sources_replace_the_store(compiles, tmp_path):
    Store("en", []).prepare().close()
    Store("en", ["emoji"]).prepare().close()
    assert (len(compiles), len(list(tmp_path.glob("words/*.sqlite")))) == (2, 1)


def test_an_interrupted_compile_leaves_no_store(compiles, tmp_path):
    def interrupt(step):
        if "saving" in step:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Store("en", []).prepare(interrupt)
    assert not list(tmp_path.glob("words/*.sqlite"))
    assert Store("en", []).entry("word1") == ENTRIES["word1"]


def test_trouble_is_named(compiles, tmp_path):
    with pytest.raises(GamehostError, match="no_such_package"):
        Store("en", ["no_such_package"]).prepare()
    (tmp_path / "words").write_text("in the way")
    with pytest.raises(GamehostError, match="Cannot prepare the dictionary"):
        Store("en", []).prepare()
