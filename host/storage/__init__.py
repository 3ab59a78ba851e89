"""The user's files: saved games, settings and history."""
