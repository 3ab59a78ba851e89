"""How readily a recogniser writes a text on hearing nothing. In doubt it leans that way."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from host.audio.samples import RATE
from host.engines.interface import Clip, Recogniser

_TEXTS_FOR_A_CLIP = 50
"""A clip keeps all that it has worked out."""


class Priors:
    def __init__(self, recogniser: Recogniser, prompt: str) -> None:
        self._recogniser, self._prompt = recogniser, prompt
        self._known: dict[str, float] = {}
        self._scored = 0

    def of(self, texts: Iterable[str]) -> list[float]:
        """In nats, each as the start of a transcript. Minus infinity for what it cannot score."""
        wanted = [text[:1].upper() + text[1:] for text in texts]
        if new := [text for text in dict.fromkeys(wanted) if text not in self._known]:
            clip = _silence(self._recogniser, self._prompt, self._scored // _TEXTS_FOR_A_CLIP)
            self._scored += len(new)
            self._known |= zip(new, clip.score(new), strict=True)
        return [self._known[text] for text in wanted]


@lru_cache(maxsize=3)
def _silence(recogniser: Recogniser, prompt: str, _batch: int) -> Clip:
    return recogniser.hear(np.zeros(RATE * 3 // 4, np.float32), prompt)


@lru_cache(maxsize=32)
def priors(recogniser: Recogniser, prompt: str) -> Priors:
    return Priors(recogniser, prompt)
