"""Commands, answers, clues and guesses."""
