"""Own word lists in .xlsx."""

import datetime
import io
import zipfile

import pytest

from host.decks.reading import MOST_BYTES, MOST_ROWS
from host.errors import GamehostError
from tests.decks.samples import CLEAN, TABLE, TERMS, described, read, texts, workbook

SHEET = "xl/worksheets/sheet1.xml"
NOTES = [["Ask Mia before you add anything to this list."]]


def edited(data: bytes, old: bytes, new: bytes) -> bytes:
    output = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(SHEET)
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new) if name == SHEET else source.read(name))
    return output.getvalue()


@pytest.mark.parametrize(
    "sheets",
    [
        {"Sheet1": TABLE},
        {"Sheet1": TABLE[1:]},
        {"Sheet1": [["Holiday"], [], *[["", *row] for row in TABLE]]},
        {"Start": NOTES, "Deck": TABLE, "Empty": []},
        {"Ours": TABLE[:3], "Theirs": TABLE[:1] + TABLE[3:]},
        {"Deck": TABLE, "Old": [["term"], ["cat"]], "hidden": "Old"},
    ],
    ids=["plain", "no header", "moved", "notes first", "two sheets", "hidden sheet"],
)
def test_an_ordinary_workbook_gives_the_clean_deck(tmp_path, sheets):
    assert described(read(tmp_path, workbook(**sheets))) == CLEAN


def test_sheets_without_headers_are_joined_but_notes_are_not(tmp_path):
    rows = [[term] for term in TERMS]
    deck = read(tmp_path, workbook(Notes=[["by Mia"]], A=rows[:2], B=rows[2:], C=NOTES))
    assert texts(deck) == TERMS
    assert 'sheet "C" was left out.' in deck.notes


def test_a_sheet_named_after_the_game_is_that_games_deck(tmp_path):
    data = workbook(**{"Out of Words": [["luck"]], "Outlines": [["kite"]]})
    assert texts(read(tmp_path, data, "duel")) == ["luck"]
    assert texts(read(tmp_path, data, "outlines")) == ["kite"]


def test_numbers_read_as_they_were_typed(tmp_path):
    assert texts(read(tmp_path, workbook(A=[["cat"], [1984], [42.0], [True]]))) == [
        "cat",
        "1984",
        "42",
        "true",
    ]


def test_a_wrong_declared_size_loses_no_row(tmp_path):
    assert described(read(tmp_path, edited(workbook(A=TABLE), b'ref="A1:D7"', b'ref="A1"'))) == CLEAN


def test_a_term_that_became_a_date_is_refused(tmp_path):
    with pytest.raises(GamehostError, match=r'sheet "A", row 2: .* is a date'):
        read(tmp_path, workbook(A=[["cat"], [datetime.date(2024, 5, 4)]]))


def test_the_size_limit_holds_unpacked(tmp_path):
    data = edited(workbook(A=TABLE), b"<sheetData>", b"<sheetData>" + b" " * MOST_BYTES)
    with pytest.raises(GamehostError, match="unpacks to more than 10 MB"):
        read(tmp_path, data)


def test_the_limit_on_terms(tmp_path):
    rows = b"<row><c><v>1</v></c></row>" * MOST_ROWS
    with pytest.raises(GamehostError, match="more than 100,000 terms"):
        read(tmp_path, edited(workbook(A=TABLE), b"</sheetData>", rows + b"</sheetData>"))


def test_a_cell_far_from_the_others_is_refused(tmp_path):
    with pytest.raises(GamehostError, match="spread too far"):
        read(tmp_path, edited(workbook(A=TABLE), b'<c r="D7"', b'<c r="AF1000000"'))


def test_an_open_document_sheet_is_read(tmp_path):
    def cell(text):
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in TABLE)
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f'<doc><table:table table:name="A">{rows}</table:table></doc>')
    assert described(read(tmp_path, data.getvalue())) == CLEAN


def test_a_cut_off_workbook_and_another_archive(tmp_path):
    with pytest.raises(GamehostError, match="damaged"):
        read(tmp_path, workbook(A=TABLE)[:-200])
    other = io.BytesIO()
    with zipfile.ZipFile(other, "w") as archive:
        archive.writestr("content.xml", "<document/>")
    with pytest.raises(GamehostError, match="no workbook"):
        read(tmp_path, other.getvalue())
