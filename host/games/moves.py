"""What a seat may do now. A move holds no secret; with its word and the ruling on it, it is a command.

Seating and mending (joining, leaving, renaming, a misread tile, a point given wrongly) are no moves.
"""

from enum import StrEnum

from msgspec import Struct


class MoveKind(StrEnum):
    LOOK = "look"
    CHOOSE = "choose"
    ENTER = "enter"
    REDRAW = "redraw"
    GIVE_UP = "give-up"
    CHALLENGE = "challenge"
    ACCEPT_FOUL = "accept-foul"
    OVERRULE_FOUL = "overrule-foul"
    # Out of Words
    LAY_TILES = "lay-tiles"
    SWAP = "swap"
    CLUE = "clue"
    MARK = "mark"
    BURN = "burn"
    GUESS = "guess"
    PASS = "pass"
    SAY_RIGHT = "say-right"
    SAY_WRONG = "say-wrong"
    TELL = "tell"
    STEAL = "steal"
    NO_STEAL = "no-steal"
    # Outlines
    SHOUT = "shout"
    RING = "ring"
    CREDIT = "credit"
    NO_CREDIT = "no-credit"


class Move(Struct, frozen=True, omit_defaults=True):
    kind: MoveKind
    letter: str = ""
    cell: int | None = None
    number: int = 0
    """The place of a term on its card, from 1."""
    player: str = ""
