"""`gamehost deck` and `gamehost cards`."""

import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from host.cli.main import main
from host.decks.loading import load_deck, load_tiles
from host.paths import languages
from tests.decks.samples import TERMS, texts


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def save(folder, *lines):
    (folder / "words.txt").write_text("\n".join(lines), encoding="utf-8")
    return "words.txt"


def test_show_prints_the_built_in_deck(capsys):
    assert main(["deck", "show", "--game", "outlines", "--lang", "de"]) == 0
    assert capsys.readouterr().out.splitlines() == texts(load_deck("outlines", "de"))


def test_show_keeps_notes_apart_and_letters_whole_in_any_locale(folder):
    command = [sys.executable, "-m", "host", "deck", "show", save(folder, *TERMS, "Ice Cream")]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}, check=True
    )
    assert done.stdout.decode().splitlines() == TERMS
    assert b"repeats line 6" in done.stderr


def test_check_warns_of_terms_that_are_hard_to_hear(folder, capsys):
    words = save(folder, "umbrella", "Zxqwibble", "flour", "flower", "the day we lost the car")
    assert main(["deck", "check", words]) == 0
    report = capsys.readouterr().out
    assert "will top the deck up" in report
    warnings = [line for line in report.splitlines() if line.startswith("warning: ")]
    expected = (
        'line 2: "Zxqwibble" is not in the dictionary',
        'line 4: "flower" sounds like "flour"',
        "is long",
    )
    assert all(part in warning for part, warning in zip(expected, warnings, strict=True))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("deck check gone.txt", "no such file"),
        ("cards --count 0", "at least 1"),
        ("cards --count 9999 --game outlines", "cards only"),
        ("cards --count 1 -o gone/cards.pdf", "Cannot write"),
        ("cards --count 1 -o words.txt", "not a PDF"),
        ("cards --deck words.txt", 'Cannot print "寿司"'),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(folder, capsys, arguments, message):
    save(folder, "寿司")
    assert main(arguments.split()) == 2
    assert message in capsys.readouterr().err
    assert {path.name: path.read_text("utf-8") for path in folder.glob("*.[pt]??")} == {"words.txt": "寿司"}


@pytest.mark.parametrize("lang", languages())
def test_cards_end_with_a_page_of_pieces(lang):
    assert main(["cards", "--lang", lang, "--count", "10"]) == 0
    pages = PdfReader("out-of-words.pdf").pages
    assert len(pages) == 5
    assert "".join(pages[-1].extract_text().split()).count(load_tiles(lang) + "12345") == 1


def test_every_own_word_is_printed(folder, capsys):
    terms = [*TERMS, "Łódź", "Бабушка"]
    assert main(["cards", "--game", "outlines", "--deck", save(folder, *terms), "-o", "ours.pdf"]) == 0
    fronts = "".join(page.extract_text() for page in PdfReader("ours.pdf").pages[::2])
    assert all(term in fronts for term in terms)
    assert f"fill the cards: {12 * 5 - len(terms)}" in capsys.readouterr().err
