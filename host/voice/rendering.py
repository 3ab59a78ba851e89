"""Lines as sound: who speaks them, a time limit on the speaker, and a cache."""

import contextlib
import importlib.util
import re
import threading
import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from host.audio.child import Child, ChildError
from host.audio.loudspeaker import Sound
from host.cache import read_cached, write_cached
from host.engines.piper import PIPER, piper_voice
from host.errors import GamehostError
from host.messages import warn
from host.models.downloads import models_dir
from host.paths import cache_dir, check_language, dialect_of, grammar_dir
from host.voice import synthesis
from host.voice.synthesis import Speaker
from host.words.dialects import load_dialect
from host.yaml_files import read_yaml

_LOADING_LIMIT = 60.0
_LINE_LIMIT = 8.0
_LONGEST_SENTENCE = 400
CACHE_BYTES = 50_000_000
_FORMAT = 2
"""Raise it when the same speaker and text come to sound different."""


@cache
def speech_data(lang: str) -> dict[str, Any]:
    """With what a dialect changes, if `lang` names one."""
    data: dict[str, Any] = read_yaml(grammar_dir(lang) / "speech.yaml")
    voices = data["piper"] | load_dialect(lang).voices
    return data | {"locale": dialect_of(lang).lower() or data["locale"], "piper": voices}


def has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


def installed_speaker(lang: str, role: str = "host") -> Speaker:
    """Piper if it and its voice for the language are installed, else the system's voice."""
    # Piper in another dialect is pleasanter than the system's voice in the right one.
    names = (speech_data(each)["piper"][role] for each in (lang, check_language(lang)))
    installed = (piper_voice(name) for name in names if has_piper() and PIPER.holds(models_dir() / name))
    return Speaker(speech_data(lang)["locale"], next(installed, None))


def choose_speaker(lang: str, role: str = "host") -> Speaker:
    """The same, after downloading Piper's voice. Once that has failed, it is tried in the background."""
    speaker, name = installed_speaker(lang, role), speech_data(lang)["piper"][role]
    if (speaker.piper and speaker.piper.stem == name) or not has_piper():
        return speaker
    failed_before = cache_dir() / f"{name}.unavailable"
    if failed_before.exists():
        threading.Thread(target=_fetch_for_next_time, args=(name,), daemon=True).start()
        return speaker
    try:
        return speaker._replace(piper=piper_voice(name))
    except GamehostError:
        instead = speaker.piper.stem if speaker.piper else "the system's voice"
        warn("The voice {} cannot be had now, so {} speaks.", name, instead)
        with contextlib.suppress(OSError):
            failed_before.touch()
        return speaker


def _fetch_for_next_time(name: str) -> None:
    with contextlib.suppress(GamehostError):
        PIPER.fetch(name, quiet=True)


def sentences(line: str) -> list[str]:
    """The line in pieces that are rendered and cached apart, so that the first can be played at once."""
    # NUL cuts eSpeak's text short; other control characters, and [[, are commands to it; < is one to SAPI.
    plain = "".join(" " if unicodedata.category(each)[0] == "C" or each in "[]<>" else each for each in line)
    # A clue is new each time, but its letter ("B, bite.") can be said from the cache meanwhile.
    pieces = re.split(r"(?<=[.!?…]) |(?<=^[A-Z],) ", " ".join(plain.split()))
    return [piece[:_LONGEST_SENTENCE] for piece in pieces if any(each.isalnum() for each in piece)]


class Renderer:
    """For use from one thread. If Piper cannot be loaded or cannot speak, the system's voice takes over."""

    def __init__(self, speaker: Speaker, on_restart: Callable[[], None] = lambda: None):
        self._speaker, self._on_restart = speaker, on_restart
        self._cache = LineCache()
        self._closed = False
        self._name: str | None = None
        self._child = self._start()

    def name(self) -> str:
        """That of the voice, once it has loaded."""
        while self._name is None:
            try:
                self._name = self._child.receive(_LOADING_LIMIT)
            except (ChildError, GamehostError) as error:
                if not self._speaker.piper:
                    raise
                self._speaker = self._speaker._replace(piper=None)
                self._restart(error)
        return self._name

    def render(self, sentence: str) -> Sound:
        """Raises GamehostError if there is no voice, or if a fresh one fails too."""
        if cached := self._cache.get(self._speaker, sentence):
            return cached
        sound = self.speak(sentence)
        self._cache.put(self._speaker, sentence, sound)
        return sound

    def speak(self, sentence: str) -> Sound:
        """The same, without the cache."""
        with contextlib.suppress(ChildError):
            return self._ask(sentence)
        self._on_restart()
        while True:
            try:
                return self._ask(sentence)
            except ChildError as error:
                if not self._speaker.piper:
                    raise GamehostError("The voice does not work: {}.", error) from None
                self._speaker = self._speaker._replace(piper=None)
                self._restart(error)

    def close(self) -> None:
        self._closed = True
        self._child.close()

    def _ask(self, sentence: str) -> Sound:
        try:
            self.name()
            self._child.send(sentence)
            sound: Sound = self._child.receive(_LINE_LIMIT)
        except ChildError as error:
            self._restart(error)
            raise
        return sound

    def _start(self) -> Child:
        self._name = None
        return Child(synthesis.serve, self._speaker)

    def _restart(self, error: Exception) -> None:
        self._child.close()
        if self._closed:
            raise GamehostError("The voice was closed: {}.", error)
        self._child = self._start()


class LineCache:
    """Rendered sentences on disk. Those used longest ago make room for new ones."""

    def __init__(self) -> None:
        self._written = CACHE_BYTES

    def get(self, speaker: Speaker, sentence: str) -> Sound | None:
        return read_cached("lines", repr((_FORMAT, speaker, sentence)).encode(), Sound)

    def put(self, speaker: Speaker, sentence: str, sound: Sound) -> None:
        if not sound.samples:
            return
        write_cached("lines", repr((_FORMAT, speaker, sentence)).encode(), sound)
        self._written += len(sound.samples)
        if self._written > CACHE_BYTES / 10:
            self._written = 0
            with contextlib.suppress(OSError):
                prune(cache_dir() / "lines", CACHE_BYTES * 9 // 10)


def prune(folder: Path, most: int) -> None:
    """Remove the files that were used longest ago until `most` bytes are left."""
    files = sorted(((file.stat(), file) for file in folder.iterdir()), key=lambda each: -each[0].st_mtime)
    for status, file in files:
        most -= status.st_size
        if most < 0:
            file.unlink(missing_ok=True)
