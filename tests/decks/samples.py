"""A small family deck, and ways to save and read it."""

import io
from pathlib import Path

import openpyxl

from host.decks.loading import Deck, load_deck

TABLE = [
    ["term", "aliases", "category", "difficulty"],
    ["Grandma's sofa", "couch|settee", "home", "easy"],
    ["Crème brûlée", "", "food", "hard"],
    ["Lake Garda", "", "places", "medium"],
    ["Käsekuchen", "cheesecake", "food", "easy"],
    ["Uncle Bob", "Bobby", "family", "medium"],
    ["ice cream", "", "food", "easy"],
]
TERMS = [row[0] for row in TABLE[1:]]
CLEAN = [(term, tuple(filter(None, aliases.split("|"))), *rest) for term, aliases, *rest in TABLE[1:]]


def read(folder: Path, content: str | bytes, game: str = "out-of-words") -> Deck:
    path = folder / "words.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_deck(game, "en", path)


def texts(deck: Deck) -> list[str]:
    return [entry.term.text for entry in deck.entries]


def described(deck: Deck) -> list[tuple]:
    return [(e.term.text, e.term.aliases, e.category, e.difficulty) for e in deck.entries]


def workbook(hidden: str = "", **sheets: list[list]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == hidden else "visible"
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
