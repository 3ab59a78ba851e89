import io
from random import Random

import pytest
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from host.decks.dealing import deal_cards
from host.decks.loading import load_deck
from host.decks.printing import TEXT, cards_pdf, fit, load_fonts

MM = 72 / 25.4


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
    assert max(stringWidth(line, TEXT, size) for line in lines) < 40.01
    assert len(lines) * size < 8.4
