"""One row of a deck."""

import unicodedata
from enum import StrEnum

from msgspec import Struct

from host.games.cards import Term


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class DeckEntry(Struct, frozen=True):
    term: Term
    category: str = ""
    difficulty: Difficulty | None = None
    place: str = ""
    """Where it stands in a user's file, such as "line 4"."""
    meaning: str = ""
    """A definition or translation from a user's file."""
    clues: tuple[str, ...] = ()
    """Clues from a user's file. The referee has not seen them."""


def term_key(text: str) -> str:
    """Equal for two spellings of one term: case, spaces and hyphens make no difference (ruling 14)."""
    return unicodedata.normalize("NFKC", text).lower().replace(" ", "").replace("-", "").replace("’", "'")
