"""Files: decks, saved games, settings, history and models."""
