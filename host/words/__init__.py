"""What the host knows about the words of a language: spellings, forms, parts and sounds."""

import threading

from host.words.dictionary import Language

__all__ = ["Language", "language"]

_opened: dict[str, Language] = {}
_lock = threading.Lock()


def language(code: str) -> Language:
    """Quick: the store is opened, and compiled if need be, at the first question that needs it.

    `code` may name a dialect, which changes how words sound.
    """
    with _lock:
        if code not in _opened:
            _opened[code] = Language(code)
        return _opened[code]
