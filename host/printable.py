"""Output that a terminal can only print, whatever a file's name or contents have put into it."""

# Not from `typing`, whose import would come before the command can catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO

_CONTROLS = {code: "\ufffd" for code in (*range(0x20), *range(0x7F, 0xA0)) if chr(code) not in "\n\t"}


class _Printable:
    def __init__(self, stream: "TextIO") -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        return self.stream.write(text.translate(_CONTROLS))

    def __getattr__(self, name: str) -> "Any":
        return getattr(self.stream, name)


def printable(stream: "TextIO") -> "Any":
    return _Printable(stream)


def for_drawing(stream: "TextIO") -> "TextIO":
    """The stream itself, for those who move the cursor and clean their own text."""
    return stream.stream if isinstance(stream, _Printable) else stream
