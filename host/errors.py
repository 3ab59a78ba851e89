"""The one exception that reaches a user."""


class GamehostError(Exception):
    """Bad input or ordinary trouble. Its message is shown as it is, with no traceback."""
