"""Files that do not say where their terms are: the reader tells what it took, and can be overruled."""

import pytest

from host.decks.loading import load_deck
from host.errors import GamehostError
from tests.decks.samples import described, read, texts

WHEN = "2024/05/01 10:00:00"


@pytest.mark.parametrize(
    ("content", "terms", "note"),
    [
        ("Name,Suggestion\nMia,sofa\nBen,lamp", "sofa lamp", ""),
        ("Name;Vorschlag\nXiu;Sofa\nOle;Lampe", "Sofa Lampe", ""),
        ("Card,Taboo word 1,Taboo word 2\nPirate,ship,parrot", "Pirate", ""),
        (f"Timestamp,Your word\n{WHEN},sofa\n{WHEN},lamp", "sofa lamp", ""),
        (f"Timestamp,Email,Your name,What shall we draw?\n{WHEN},a@b.example,Xiu,sofa", "sofa", ""),
        (f"Zeitstempel,Dein Name,Dein Begriff\n{WHEN},Ole,Sofa", "Sofa", ""),
        ("sofa, lamp, dog and cat", "sofa lamp dog cat", "as two terms"),
        ("Suggestion\nsofa\nlamp", "sofa lamp", "was read as the header"),
        ("Dein Begriff\nSofa\nLampe", "Sofa Lampe", "was read as the header"),
        ("sofa, lamp, and cat.", "sofa lamp cat", ""),
        ("Sofa, Lampe, Hund und Katze", "Sofa Lampe Hund Katze", "as two terms"),
        ("Xa\ncat\ndog\n\nyb\npie", "Xa cat dog yb pie", ""),
        ('["sofa", "lamp", null]', "sofa lamp", ""),
        ('```json\n// ours\n["sofa", "lamp"]\n```', "sofa lamp", ""),
        ("Name,Thing\nXiu,sofa\nOle,lamp", "sofa lamp", ""),
        ("name,aliases,who\nBen,Benny,Xiu\nAnna,Ann,Ole", "Ben Anna", ""),
        ("cat\ndog\n\nfood\npie", "cat dog food pie", ""),
        ('{"version": 1, "words": ["sofa", "lamp"]}', "sofa lamp", ""),
        ('[{"word": "sofa", "taboo": ["sit"]}, {"word": "lamp"}]', "sofa lamp", ""),
    ],
)
def test_the_terms_are_found(tmp_path, content, terms, note):
    deck = read(tmp_path, content)
    assert texts(deck) == terms.split()
    assert note in "\n".join(deck.notes)


@pytest.mark.parametrize(
    ("content", "first", "second"),
    [
        ("Animals\ncat\ndog\n\nFood\npie\njam", "Animals", "Food"),
        ("Furry\n\ncat\ndog\n\nTasty\n\npie\njam", "Furry", "Tasty"),
        ("Animals,Things\ncat,pie\ndog,jam", "Animals", "Things"),
        ("Animals,Food,Remarks\ncat,pie,checked\ndog,jam,", "Animals", "Food"),
        ("Furry;Tasty\ncat;pie\ndog;jam", "Furry", "Tasty"),
        ('{"Animals": ["cat", "dog"], "Food": ["pie", "jam"]}', "Animals", "Food"),
    ],
)
def test_categories_are_found(tmp_path, content, first, second):
    found = {term: category for term, _, category, _ in described(read(tmp_path, content))}
    assert found == {"cat": first, "dog": first, "pie": second, "jam": second}


@pytest.mark.parametrize(
    "content",
    [
        "cat, bright idea, dog\npie, jam, tea, cow",
        "salt and pepper, jam, bread and butter",
        "cat, dog, Tom & Jerry",
    ],
)
def test_terms_that_look_like_a_heading_or_a_lists_end_stay(tmp_path, content):
    assert texts(read(tmp_path, content)) == content.replace("\n", ", ").split(", ")


def test_many_words_among_single_terms_get_a_note(tmp_path):
    deck = read(tmp_path, "cat\nsofa lamp dog cow tree car pie")
    assert len(deck.entries) == 2
    assert "was read as one term" in deck.notes[0]


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("Name,Suggestion\nMia,sofa\nBen,lamp", "name"),
        ("term,Who\nsofa,Mia\nlamp,Ben", "2"),
        ("Our list\nx,y\nsofa,Mia\nlamp,Ben", "Y"),
        ("sofa,Mia\nlamp,Ben", "2"),
        ("sofa,Mia\nlamp,Ben", "b"),
    ],
)
def test_a_column_can_be_chosen(tmp_path, content, column):
    (file := tmp_path / "words.csv").write_text(content)
    assert texts(load_deck("outlines", "en", file, column)) == ["Mia", "Ben"]
    for missing in ("9", "0", "other", ""):
        with pytest.raises(GamehostError, match="has no column"):
            load_deck("outlines", "en", file, missing)
