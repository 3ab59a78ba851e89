"""Getting the reader without holding up the game."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from host.errors import GamehostError

if TYPE_CHECKING:
    from host.understanding.model import Reader


class ReaderLoader:
    """Until the model is there, and if it cannot be had, the exact phrases work alone."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._reader: Reader | None = None
        self._begun = False
        self.failed = False

    def load_in_background(self, first: Callable[[], None] = lambda: None) -> None:
        """`first` is more urgent, and runs before it in the same thread."""

        def load() -> None:
            first()
            self._load()

        self._begun = True
        threading.Thread(target=load, daemon=True).start()

    def __call__(self) -> "Reader | None":
        """Unless it loads in the background, the first call waits: replies then never depend on timing."""
        if not self._begun:
            self._begun = True
            self._load()
        return self._reader

    def _load(self) -> None:
        from host.understanding.model import load_reader

        try:
            self._reader = load_reader(self._lang)
        except GamehostError:
            self.failed = True
