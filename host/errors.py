"""The one exception that reaches a user, and the texts that can be translated for them."""


class GamehostError(Exception):
    """Bad input or ordinary trouble. Its message is shown with no traceback."""

    def __init__(self, wording: str = "", *values: object) -> None:
        super().__init__(Message(wording, *values) if values else wording)


class Message(str):
    """English text that knows its wording, the key of its translation. Values may be messages or errors."""

    wording: str
    values: tuple[str, ...]

    def __new__(cls, wording: str, *values: object) -> "Message":
        message = super().__new__(cls, wording.format(*values))
        message.wording, message.values = wording, tuple(map(text_of, values))
        return message

    def __reduce__(self) -> tuple[type["Message"], tuple[str, ...]]:
        return Message, (self.wording, *self.values)


def text_of(value: object) -> str:
    """As `str`, but a message stays one, also inside an error."""
    inner = value.args[0] if isinstance(value, Exception) and value.args else value
    return inner if isinstance(inner, Message) else str(value)
