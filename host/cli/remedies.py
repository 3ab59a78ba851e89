"""The report of `gamehost doctor`: for each thing that can be wrong, what mends it on each system."""

import importlib.util
import sys
from typing import NamedTuple

from host.errors import Message, text_of
from host.messages import translated
from host.models.libraries import on_windows_for_arm, runtime_address, unloadable


class Remedy(NamedTuple):
    linux: str
    macos: str
    windows: str


class Report:
    def __init__(self) -> None:
        self.failures = 0

    def passed(self, subject: str, text: str) -> None:
        print(f"ok    {translated(subject)}: {translated(text)}", flush=True)

    def failed(self, subject: str, cause: object, remedy: Remedy) -> None:
        self.failures += 1
        linux, macos, windows = map(translated, _for_library(cause) or remedy)
        steps = [f"Linux:   {linux}", f"macOS:   {macos}", f"Windows: {windows}"]
        if linux == macos == windows:
            steps = [f"Linux, macOS, Windows: {linux}"]
        headline = f"{translated('FAIL')}  {translated(subject)}: {translated(cause)}"
        print(headline, *steps, sep="\n        ", flush=True)


def _for_library(cause: object) -> Remedy | None:
    """For a missing library of the system, nothing else helps."""
    text = str(cause)
    if "Visual C++" in text:
        return everywhere(f"start {runtime_address()}")
    if isinstance(cause, Exception) and "No module named" in text and on_windows_for_arm():
        return everywhere(text_of(unloadable(text.split()[-1], cause)))
    return PORTAUDIO if "PortAudio is missing" in text or "PortAudio library not found" in text else None


def everywhere(command: str) -> Remedy:
    return Remedy(command, command, command)


def _then(command: str, step: str) -> str:
    return Message("{}    and {}", command, step)


def install(package: str) -> str:
    """Into this very environment, which has no pip if uv made it."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if importlib.util.find_spec("pip"):
        return f"{python} -m pip install {package}"
    return f"uv pip install --python {python} {package}"


def reinstall(package: str) -> Remedy:
    return everywhere(install(f"--force-reinstall {package}"))


def fetch_again(model: str) -> Remedy:
    return everywhere(f"gamehost models remove {model}; gamehost models fetch {model}")


PORTAUDIO = Remedy(
    "sudo apt install libportaudio2    (Fedora: sudo dnf install portaudio)",
    reinstall("sounddevice").macos,
    reinstall("sounddevice").windows,
)
VOICE = Remedy(
    "sudo apt install espeak-ng    (Fedora: sudo dnf install espeak-ng)",
    _then(
        "open 'x-apple.systempreferences:com.apple.preference.universalaccess?TextToSpeech'", "add a voice"
    ),
    _then("start ms-settings:speech", "add a voice for the language"),
)
LOUDSPEAKER = Remedy(
    Message(
        "plug one in, then: {}    (or: {})",
        "systemctl --user restart pipewire pipewire-pulse",
        "pulseaudio --start",
    ),
    _then("open x-apple.systempreferences:com.apple.preference.sound", "choose an output"),
    _then("start ms-settings:sound", "choose an output"),
)
MICROPHONE = Remedy(
    LOUDSPEAKER.linux,
    _then("open x-apple.systempreferences:com.apple.preference.sound", "choose an input"),
    _then("start ms-settings:privacy-microphone", "allow desktop apps; start ms-settings:sound"),
)
SILENT = Remedy(
    "pactl set-source-mute @DEFAULT_SOURCE@ 0; pactl set-source-volume @DEFAULT_SOURCE@ 80%",
    _then("open 'x-apple.systempreferences:com.apple.preference.security?Privacy_Microphone'", "allow it"),
    _then(
        "start ms-settings:privacy-microphone", "allow desktop apps; unmute it in: start ms-settings:sound"
    ),
)


def input_volume(percent: int) -> Remedy:
    return Remedy(
        f"pactl set-source-volume @DEFAULT_SOURCE@ {percent}%",
        f"osascript -e 'set volume input volume {percent}'",
        _then("start ms-settings:sound", Message("set the input's volume to {}", percent)),
    )
