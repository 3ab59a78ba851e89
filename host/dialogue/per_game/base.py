"""What the dialogue asks of a game. The defaults are those of a game without tiles and clues."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from host.dialogue.intents import Intent, IntentName
from host.dialogue.lines import Lines
from host.dialogue.situations import Situation
from host.games import commands as cmd
from host.games import events as ev
from host.games.refusal import Reason, RefusedError

FULL_PROMPTS = 3
"""After so many rounds the table knows to shut its eyes."""


class TileWarning(NamedTuple):
    team: int
    tiles_left: int


class GameDialogue(ABC):
    """The dialogue about one state of one game."""

    situation: Situation

    @abstractmethod
    def command_for(self, intent: Intent) -> cmd.Command | None:
        """None if the intent is no move of this game's own."""

    @abstractmethod
    def narrate(self, event: ev.Event, lines: Lines) -> list[str]:
        """What to say of an event that happens to this state."""

    @abstractmethod
    def prompt(self, lines: Lines, *, on_phones: bool) -> list[str]:
        """What the rules wait for. `on_phones`: each giver has one."""

    @abstractmethod
    def special_lesson(self) -> str | None:
        """The key of the lesson that takes the place of the stage's own."""

    def prompts_after_choice(self) -> bool:
        """Whether the table needs telling what follows once the term is chosen."""
        return False

    def can_swap(self) -> bool:
        return False

    def follows_miss(self) -> bool:
        """Whether a clue now would mean that the guess for the last one has missed."""
        return False

    def skips_by_swapping(self) -> bool:
        """Whether "skip" asks for a swap. Otherwise it gives up."""
        return False

    def corrections(self, seat: str) -> list[IntentName]:
        """The ways in which this seat may mend the last step, besides undo."""
        return []

    def mendable_tiles(self) -> dict[tuple[int, int], str]:
        """The letters that may have been misread, by grid and cell."""
        return {}

    def has_a_say(self, seat: str) -> bool:
        """Whether this seat may give up the round, or start it again."""
        return True

    def moves_points(self) -> bool:
        """Whether the last round's point can go to another guesser."""
        return False

    def count_as_right(self, guess: str) -> cmd.Command | None:
        return None

    def lacks_clue_word(self) -> bool:
        """Whether a guess is due for a clue of which only the letter was caught."""
        return False

    def fits_last_tile(self, clue: Intent) -> bool:
        return False

    def on_last_tile(self, clue: Intent) -> Intent:
        """A corrected clue, which stays on its tile if it fits."""
        return clue

    def tile_warning(self) -> TileWarning | None:
        """The free tiles, if their number is worth a mention."""
        return None

    def grid_in_play(self) -> int:
        return 0

    def letter_at(self, cell: int) -> str:
        return ""

    def cells_of(self, letter: str) -> list[int]:
        """The tiles in reach with this letter."""
        return []

    def pick_tile(self, letter: str, intent: Intent) -> int:
        """The one of several equal tiles that a number or a place singles out."""
        raise RefusedError(Reason.NO_TILES)
