"""Rulings on clues and guesses."""

from host.referee.clues import Ruling, judge_clue
from host.referee.guesses import match_guess
from host.referee.mentions import find_mention

__all__ = ["Ruling", "find_mention", "judge_clue", "match_guess"]
