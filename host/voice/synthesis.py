"""Text to sound, by Piper or by the system's voice. This runs in a child: both can hang or crash."""

import contextlib
import json
import locale
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
import soundfile

from host.audio.child import Link
from host.audio.loudspeaker import Sound
from host.errors import GamehostError

_WORDS_A_MINUTE = 165
_QUIET = 0.01
_LEAD, _PAUSE = 0.02, 0.12
_PEAK = 0.8 * np.iinfo(np.int16).max
_POLL_SECONDS = 0.05
_WRITTEN_AFTER = 1.0
"""Seconds for which a file must keep its size to count as written."""


class Speaker(NamedTuple):
    """Who speaks."""

    locale: str
    """Such as `en-us`. A system voice for it is taken, or else any of its language."""
    piper: Path | None = None
    """Piper's model, which then speaks instead."""
    pace: float = 1.0


_Speech = tuple[Any, int]
"""Samples and their rate."""
_Voice = tuple[str, Callable[[str], _Speech]]
"""Its name, and how it speaks."""


def serve(link: Link, speaker: Speaker) -> None:
    """Announce the voice's name, then answer each text with its sound."""
    name, speak = _piper(speaker, speaker.piper) if speaker.piper else _system(speaker)
    link.send(name)
    while True:
        link.send(_trimmed(*speak(link.receive())))


def _trimmed(samples: Any, rate: int) -> Sound:
    """Silence before a line delays the reply, and silence after it keeps the host deaf."""
    loud = np.flatnonzero(np.abs(samples) > _QUIET)
    if not loud.size:
        return Sound(b"", rate)
    padded = np.concatenate([samples, np.zeros(rate)])
    kept = padded[max(0, loud[0] - int(_LEAD * rate)) : loud[-1] + int(_PAUSE * rate)]
    return Sound((kept * (_PEAK / np.abs(kept).max())).astype(np.int16).tobytes(), rate)


def _piper(speaker: Speaker, model: Path) -> _Voice:
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    options = onnxruntime.SessionOptions()
    # Optimising the graph would add over a second to the first line, and saves little on each later one.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # Idle threads would otherwise spin while the recogniser needs the cores.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    voice = PiperVoice(
        session=onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text(encoding="utf-8"))),
        espeak_data_dir=Path(ESPEAK_DATA_DIR.name),
    )
    # eSpeak cannot open a long path, nor on Windows one with letters beyond ASCII.
    os.chdir(ESPEAK_DATA_DIR.parent)
    # Piper starts it at the first word, where it may end the process. That must count as failing to load.
    voice.phonemize("a")
    # With no random variation a line always sounds the same, and single words are not slurred by chance.
    settings = SynthesisConfig(length_scale=1 / speaker.pace, noise_scale=0, noise_w_scale=0)

    def speak(text: str) -> _Speech:
        chunks = [chunk.audio_float_array for chunk in voice.synthesize(text, settings)]
        return np.concatenate([np.zeros(0), *chunks]), voice.config.sample_rate

    return f"Piper {model.stem}", speak


def _system(speaker: Speaker) -> _Voice:
    import pyttsx3

    try:
        engine = pyttsx3.init()
    except Exception as error:  # Each system's driver raises its own.
        raise GamehostError("The system's voice does not start: {}", error) from None
    if sys.platform == "linux":
        # Each runAndWait stops eSpeak if its thread is busy, which drops the voice, the rate and a line.
        engine.proxy._driver.stop = lambda: None
    voice = pick_voice(_system_voices(engine), speaker.locale, engine.getProperty("voice"))
    if voice is None:
        raise GamehostError("The system has no voice for the language {}.", speaker.locale)
    # eSpeak NG lists its voices under paths in lower case, and then finds them only by their last part.
    engine.setProperty("voice", voice.id.rpartition("/")[2] if sys.platform == "linux" else voice.id)
    engine.setProperty("rate", round(_WORDS_A_MINUTE * speaker.pace))
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())

    def speak(text: str) -> _Speech:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            return speak_into(Path(scratch, "line.aiff" if sys.platform == "darwin" else "line.wav"), text)

    def speak_into(file: Path, text: str) -> _Speech:
        finished.clear()
        if sys.platform != "linux":
            # runAndWait leaves the driver idle. The next line would start at once, and be stopped at once.
            engine.proxy.setBusy(True)
        engine.save_to_file(text, str(file))
        engine.runAndWait()
        # runAndWait may return before the file is written, and not every driver tells when it is.
        size, since = 0, time.monotonic()
        while sys.platform != "win32" and not finished.wait(_POLL_SECONDS):
            if not file.exists() or file.stat().st_size != size:
                size, since = file.stat().st_size if file.exists() else 0, time.monotonic()
            elif size and time.monotonic() - since > _WRITTEN_AFTER:
                break
        samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
        return samples.mean(axis=1), rate

    return str(voice.name), speak


def _system_voices(engine: Any) -> list[Any]:
    if sys.platform != "win32":
        return list(engine.getProperty("voices"))
    # pyttsx3's own listing raises if one voice has several languages ("409;9"), or no age or gender.
    voices = []
    for token in engine.proxy._driver._tts.GetVoices():
        with contextlib.suppress(Exception):  # COMError, for a voice that names no language
            codes = [int(code, 16) for code in token.GetAttribute("Language").split(";") if code.strip()]
            languages = [locale.windows_locale.get(code, "") for code in codes]
            voices.append(SimpleNamespace(id=token.Id, name=token.GetDescription(), languages=languages))
    return voices


def pick_voice(voices: list[Any], locale: str, current: str | None) -> Any:
    """The voice that the user has chosen for the system if it fits, else the nearest to `locale`."""

    def locales(voice: Any) -> list[str]:
        return [str(each).lower().replace("_", "-") for each in voice.languages or ()]

    language = locale.partition("-")[0]
    fitting = [
        voice for voice in voices if any(each.partition("-")[0] == language for each in locales(voice))
    ]

    def merit(voice: Any) -> tuple[bool, bool, bool]:
        # macOS lists joke voices such as "Bubbles" first; its plain ones are under this prefix.
        return voice.id == current, locale in locales(voice), str(voice.id).startswith("com.apple.voice.")

    return max(fitting, key=merit, default=None)
