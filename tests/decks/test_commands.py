"""`gamehost deck` and `gamehost cards`."""

import io
import os
import subprocess
import sys
from random import Random

import pytest
from pypdf import PdfReader

from host.cli.main import main
from host.decks.dealing import deal_cards
from host.decks.loading import load_deck
from host.decks.printing import cards_pdf
from host.decks.printing.faces import fit
from host.decks.printing.pen import load_fonts, width_of
from host.decks.tiles import load_tiles
from host.paths import languages
from tests.decks.samples import TERMS, texts

MM = 72 / 25.4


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
    front, _back = PdfReader("ours.pdf").pages
    assert all(term in front.extract_text() for term in terms)
    assert "fill the cards: 2" in capsys.readouterr().err


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_each_back_lies_behind_its_front(paper, size):
    cards = deal_cards(load_deck("duel", "en"), size=8, count=8, need=8, choose=True, rng=Random(3)).cards
    front, back = PdfReader(io.BytesIO(cards_pdf(cards, game="out-of-words", lang="en", paper=paper))).pages
    width = float(front.mediabox.width) / MM
    assert (round(width), round(float(front.mediabox.height) / MM)) == size
    fronts, backs = {}, []

    def note_text(text, matrix, *_):
        fronts[text.strip()] = matrix[4] / MM, matrix[5] / MM

    def note_back(operator, operands, matrix, _):
        if operator == b"Do":
            backs.append((int(operands[0][-1]), width - matrix[4] / MM - 60, matrix[5] / MM))

    front.extract_text(visitor_text=note_text)
    back.extract_text(visitor_operand_before=note_back)
    for card, (number, left, top) in zip(cards, backs, strict=True):
        assert number == card.back
        assert (left, top) == pytest.approx(fronts[card.terms[0].text], abs=0.01)


@pytest.mark.parametrize(
    "term", ["ox", "Weihnachtsbaumbeleuchtung", "the day we lost the car in Rome", "W" * 100]
)
def test_a_term_fits_its_row_whole(term):
    load_fonts()
    lines, size = fit(term, 8.4)
    assert "".join(lines).replace(" ", "") == term.replace(" ", "")
    assert max(width_of(line, size) for line in lines) < 40.01
    assert len(lines) * size < 8.4
