"""The rules' way of saying no."""

from enum import StrEnum


class Reason(StrEnum):
    """Each has its line under `refused` in lines.yaml, but for `which-tile`, which becomes a question."""

    NOT_NOW = "not-now"
    NOT_IN_THIS_GAME = "not-in-this-game"
    GAME_OVER = "game-over"
    NO_GAME_YET = "no-game-yet"
    NO_SUCH_NUMBER = "no-such-number"
    ONE_WORD = "one-word"
    NO_WORD = "no-word"
    LETTERS_ONLY = "letters-only"
    NO_INITIAL = "no-initial"
    WRONG_LETTER = "wrong-letter"
    NO_TILE = "no-tile"
    OUT_OF_REACH = "out-of-reach"
    ONE_GUESS = "one-guess"
    NO_CLUE_YET = "no-clue-yet"
    THREE_CLUES = "three-clues"
    NO_SWAPS = "no-swaps"
    SWAPS_SPENT = "swaps-spent"
    SWAP_TOO_LATE = "swap-too-late"
    NOTHING_TO_STEAL = "nothing-to-steal"
    ONE_TILE = "one-tile"
    WHOLE_ROW = "whole-row"
    NOT_REAL_TILES = "not-real-tiles"
    NO_TILES = "no-tiles"
    SHAPER_CANNOT_GUESS = "shaper-cannot-guess"
    SAY_A_NAME = "say-a-name"
    SHAPER_DECIDES = "shaper-decides"
    NO_ROUND_YET = "no-round-yet"
    NAME_LATER = "name-later"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NOTHING_TO_REDO = "nothing-to-redo"
    NOTHING_TO_CORRECT = "nothing-to-correct"
    NOTHING_TO_ALLOW = "nothing-to-allow"
    NO_SUCH_PLAYER = "no-such-player"
    BAD_NAME = "bad-name"
    LONG_NAME = "long-name"
    SAME_NAME = "same-name"
    NO_COMPUTER = "no-computer"
    KNOWS_THE_WORD = "knows-the-word"
    TOO_FEW = "too-few"
    TOO_MANY = "too-many"
    TABLE_FULL = "table-full"
    TOO_FEW_LEFT = "too-few-left"
    NO_SUCH_VARIANT = "no-such-variant"
    RIVAL_VARIANTS = "rival-variants"
    BAD_LIMIT = "bad-limit"
    UNEVEN_TEAMS = "uneven-teams"
    NO_SUCH_THEME = "no-such-theme"
    NO_THEMES = "no-themes"
    CANNOT = "cannot"
    NOT_UNDERSTOOD = "not-understood"
    WHICH_TILE = "which-tile"


class RefusedError(Exception):
    """A command that is not allowed now. It changes nothing and never depends on the secret."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


def require(condition: object, reason: Reason, **details: object) -> None:
    if not condition:
        raise RefusedError(reason, **details)
