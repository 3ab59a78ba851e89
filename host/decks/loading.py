"""The built-in decks, a family's own, and the mixes of letter tiles."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from host.decks.entries import DeckEntry, Difficulty
from host.errors import GamehostError
from host.games.cards import Term
from host.paths import check_language, dialect_of, shared_wordlist, wordlist_dir
from host.words.dialects import load_dialect
from host.yaml_files import read_yaml

DECK_OF_GAME = {"out-of-words": "out-of-words", "duel": "out-of-words", "outlines": "outlines"}
CARD_SIZE = {"out-of-words": 8, "outlines": 5}


class Deck(Struct, frozen=True):
    game: str
    lang: str
    """With its dialect, if it has one."""
    entries: tuple[DeckEntry, ...]
    own: bool = False
    notes: tuple[str, ...] = ()
    """What was left out of an own deck's file, or read by a guess."""


def load_deck(game: str, lang: str, path: Path | str | None = None, column: str | None = None) -> Deck:
    """The deck in the file at `path`, or else the game's built-in one."""
    name, lang = DECK_OF_GAME[game], dialect_of(lang) or check_language(lang)
    if path is None:
        if column is not None:
            raise GamehostError("--column needs a file of your own words.")
        return _built_in(name, lang)
    from host.decks.reading import read_deck

    entries, notes = read_deck(Path(path), name, column)
    return Deck(name, lang, entries, own=True, notes=notes)


@cache
def _built_in(game: str, lang: str) -> Deck:
    _header, *lines = (wordlist_dir(lang) / f"{game}.tsv").read_text(encoding="utf-8").splitlines()
    entries, cards = [], load_dialect(lang).cards
    for line in lines:
        # Editors strip the tab before an empty last cell.
        text, category, difficulty, aliases, *_ = [*line.split("\t"), ""]
        term = Term(text, tuple(aliases.split("|")) if aliases else ())
        if word := cards.get(text):
            term = Term(word, (text, *(alias for alias in term.aliases if alias != word)))
        entries.append(DeckEntry(term, category, Difficulty(difficulty)))
    return Deck(game, lang, tuple(entries))


def load_tiles(lang: str, mix: str = "box") -> str:
    """The 36 letters of a mix."""
    mixes: dict[str, str] = {}
    for path in (shared_wordlist("tiles.yaml"), wordlist_dir(lang) / "tiles.yaml"):
        if path.exists():
            mixes |= read_yaml(path)
    if mix not in mixes:
        choices = ", ".join(mixes)
        raise GamehostError("There is no tile mix {} in this language. Choose from: {}.", repr(mix), choices)
    return mixes[mix].replace(" ", "")
