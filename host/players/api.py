"""The computer's guess and clue, outside a game."""

import string
from collections.abc import Iterable

from host.errors import GamehostError
from host.players.computer import Computer
from host.session.computers.port import Briefing
from host.words.text import check_text, fold

_MOST_CLUES = 20
_computer = Computer()


def guess_term(clues: str | Iterable[str], *, lang: str = "en") -> str:
    """The term of the built-in deck that the clues point to; "" if there is none."""
    given = [check_text(clue, "clue") for clue in ([clues] if isinstance(clues, str) else clues)]
    if not 1 <= len(given) <= _MOST_CLUES:
        raise GamehostError("Give 1 to {} clues.", _MOST_CLUES)
    return _computer.knowledge(Briefing(lang)).best_guess(given)


def suggest_clue(term: str, *, letters: str | None = None, lang: str = "en") -> str:
    """A legal clue that starts with one of the `letters`, or with any; "" if there is none."""
    term = check_text(term, "term")
    tiles = fold(letters).replace(" ", "").upper() if letters else string.ascii_uppercase
    if not (tiles.isascii() and tiles.isalpha()):
        raise GamehostError("The letters must be from A to Z, not {}.", repr((letters or "")[:40]))
    return _computer.knowledge(Briefing(lang)).best_clue(term, tiles)
