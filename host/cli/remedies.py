"""For each thing that `gamehost doctor` can find wrong, what mends it on each system."""

import importlib.util
import sys
from typing import NamedTuple

from host.errors import Message
from host.messages import translated


class Remedy(NamedTuple):
    linux: str
    macos: str
    windows: str

    def lines(self) -> list[str]:
        linux, macos, windows = map(translated, self)
        if len(set(self)) == 1:
            return [f"Linux, macOS, Windows: {linux}"]
        return [f"Linux:   {linux}", f"macOS:   {macos}", f"Windows: {windows}"]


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
