"""A recogniser that analyses each stretch of sound once, so that trials with the same sound cost little."""

from functools import lru_cache

import numpy as np

from host.audio.samples import Audio
from host.engines.interface import Clip, Recogniser

_CLIPS = 24


class Remembering:
    def __init__(self, recogniser: Recogniser) -> None:
        self.name, self.lang = recogniser.name, recogniser.lang
        self._hear = lru_cache(_CLIPS)(
            lambda sound, prompt: recogniser.hear(np.frombuffer(sound, np.float32), prompt)
        )

    def hear(self, audio: Audio, prompt: str | None = None) -> Clip:
        return self._hear(audio.tobytes(), prompt)
