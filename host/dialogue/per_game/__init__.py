"""What only one game needs of the dialogue. Nothing outside asks which game is being played."""

from host.dialogue.per_game.base import GameDialogue
from host.dialogue.per_game.out_of_words import OutOfWordsDialogue
from host.dialogue.per_game.outlines import OutlinesDialogue
from host.games.game import Game
from host.games.outlines import Outlines


def dialogue_of(game: Game) -> GameDialogue:
    return OutlinesDialogue(game) if isinstance(game, Outlines) else OutOfWordsDialogue(game)
