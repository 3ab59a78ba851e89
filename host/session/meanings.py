"""Loading the model that matches requests by meaning, without holding up the game."""

import contextlib
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from host.dialogue.parsing.nearest import Examples
from host.errors import GamehostError

if TYPE_CHECKING:
    from host.models.graph import Floats


class _ClosedError(Exception):
    pass


class Meanings:
    """Until the model is there, and if it cannot be had, the templates work alone."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._examples: Examples | None = None
        self._begun = self._closed = False
        # A thread that is inside the runtime when Python exits would crash it.
        self._computing = threading.Lock()

    def load_in_background(self, first: Callable[[], None] = lambda: None) -> None:
        """`first` is more urgent, and runs before it in the same thread."""

        def load() -> None:
            first()
            self._load()

        self._begun = True
        threading.Thread(target=load, daemon=True).start()

    def examples(self) -> Examples | None:
        """Unless they load in the background, the first call waits: replies then never depend on timing."""
        if not self._begun:
            self._begun = True
            self._load()
        return self._examples

    def close(self) -> None:
        self._closed = True
        with self._computing:
            pass

    def _load(self) -> None:
        with contextlib.suppress(GamehostError, _ClosedError):
            from host.meaning.files import EMBEDDINGS, model_for

            # Nobody asked for this download, so its progress must not write over the game.
            EMBEDDINGS.fetch(model_for(self._lang), quiet=True)
            with self._computing:
                self._stop_if_closed()
                from host.meaning.embedder import embedder

                model = embedder(self._lang)

                def embed_examples(texts: Sequence[str]) -> "Floats":
                    self._stop_if_closed()
                    return model.embed_cached(texts)

                self._examples = Examples(self._lang, model.embed, embed_examples)

    def _stop_if_closed(self) -> None:
        if self._closed:
            raise _ClosedError
