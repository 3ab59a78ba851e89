"""Rendered sentences on disk. Those used longest ago make room for new ones."""

import contextlib
import hashlib
import os
import wave
from pathlib import Path

from host.audio.loudspeaker import Sound
from host.paths import cache_dir
from host.voice.synthesis import Speaker

CACHE_BYTES = 50_000_000
_FORMAT = 2
"""Raise it when the same speaker and text come to sound different."""


class LineCache:
    def __init__(self) -> None:
        self._folder = cache_dir() / "lines"
        self._written = CACHE_BYTES

    def _file(self, speaker: Speaker, sentence: str) -> Path:
        return self._folder / f"{hashlib.sha256(repr((_FORMAT, speaker, sentence)).encode()).hexdigest()}.wav"

    def get(self, speaker: Speaker, sentence: str) -> Sound | None:
        file = self._file(speaker, sentence)
        try:
            with wave.open(str(file)) as reader:
                sound = Sound(reader.readframes(reader.getnframes()), reader.getframerate())
                whole = len(sound.samples) == 2 * reader.getnframes() and sound.rate > 0
            file.touch()
        except (OSError, EOFError, wave.Error):
            return None
        return sound if whole and sound.samples else None

    def put(self, speaker: Speaker, sentence: str, sound: Sound) -> None:
        if not sound.samples:
            return
        file = self._file(speaker, sentence)
        unfinished = file.with_suffix(f".{os.getpid()}")
        # On a full disk the line is simply rendered again next time.
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with unfinished.open("wb") as raw, wave.open(raw, "wb") as writer:
                writer.setparams((1, 2, sound.rate, 0, "NONE", ""))
                writer.writeframes(sound.samples)
            unfinished.replace(file)
            self._written += len(sound.samples)
            if self._written > CACHE_BYTES / 10:
                self._written = 0
                prune(self._folder, CACHE_BYTES * 9 // 10)


def prune(folder: Path, most: int) -> None:
    """Remove the files that were used longest ago until `most` bytes are left."""
    files = sorted(((file.stat(), file) for file in folder.iterdir()), key=lambda each: -each[0].st_mtime)
    for status, file in files:
        most -= status.st_size
        if most < 0:
            file.unlink(missing_ok=True)
