"""Finding sound devices by name, and keeping one open.

PortAudio runs only in children, one for each stream. It cannot be stopped when a device stalls, and
sees a new device only when it starts afresh, so the cure for every fault is a new child.
"""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, Literal, NamedTuple, TypeVar

from host.audio.child import Child, ChildError, Link
from host.errors import GamehostError

Kind = Literal["microphone", "loudspeaker"]

_HARDWARE = 0x4  # PA_SOURCE_HARDWARE
OPENING_LIMIT = 10.0
"""Seconds for a device to start. Bluetooth needs several."""
_PERMISSION_LIMIT = 120.0
STALL_LIMIT = 1.8
"""Seconds without a sign of life, after which a device counts as lost."""
_RETRY_STEP_SECONDS, _LONGEST_RETRY_SECONDS = 0.25, 2.5
_CLOSING_LIMIT = 2.0
_MME_NAME_LENGTH = 31

_Named = TypeVar("_Named", "Device", "Port")


class Port(NamedTuple):
    """One of the server's sources or sinks."""

    id: str
    name: str
    default: bool
    loopback: bool = False
    """It records what a loudspeaker plays."""
    muted: bool = False
    virtual: bool = False
    """No hardware lies behind it, so perfect silence is normal."""


class SoundServer:
    """What PulseAudio or PipeWire knows and PortAudio does not. Without either, it knows of no devices.

    Through PortAudio a Linux desktop has one device, "default". The real devices, by their real names,
    are known to the sound server, and so is the fact that a microphone has been pulled out: the server
    then hands the stream a recording of the loudspeaker, with no error.
    """

    def __init__(self) -> None:
        self._pulse: Any = None
        self._errors: tuple[type[Exception], ...] = ()
        if sys.platform == "linux":
            try:
                import pulsectl
            except (ImportError, OSError):
                return
            self._errors = (pulsectl.PulseError, pulsectl.PulseDisconnected)
            try:
                self._pulse = pulsectl.Pulse("gamehost", connect=False)
                self._pulse.connect(autospawn=False)
            except self._errors:
                self._pulse = None

    def ports(self, kind: Kind) -> list[Port]:
        return list(self._ports(kind).values())

    def recording_from(self) -> Port | None:
        """The source of this process's stream, if that runs through the server."""
        if self._pulse is None:
            return None
        try:
            streams = self._pulse.source_output_list()
            # PipeWire names the process on the client only, not on its streams.
            clients = {client.index for client in self._pulse.client_list() if _is_ours(client)}
        except self._errors:
            return None
        ours = (each for each in streams if each.client in clients or _is_ours(each))
        return next((self._ports("microphone").get(stream.source) for stream in ours), None)

    def _ports(self, kind: Kind) -> dict[int, Port]:
        if self._pulse is None:
            return {}
        try:
            server, sinks = self._pulse.server_info(), self._pulse.sink_list()
            sources = self._pulse.source_list() if kind == "microphone" else []
        except self._errors:
            return {}
        if kind == "loudspeaker":
            return {
                sink.index: Port(sink.name, sink.description, sink.name == server.default_sink_name)
                for sink in sinks
            }
        audible = {server.default_sink_name} | {sink.name for sink in sinks if sink.flags & _HARDWARE}
        return {
            source.index: Port(
                source.name,
                source.description,
                default=source.name == server.default_source_name,
                loopback=source.monitor_of_sink_name in audible,
                muted=bool(source.mute) or source.volume.value_flat == 0,
                virtual=not source.flags & _HARDWARE,
            )
            for source in sources
            # The monitor of a virtual sink is listed only if somebody has made it the microphone.
            if source.monitor_of_sink_name in (None, *audible) or source.name == server.default_source_name
        }


def _is_ours(thing: Any) -> bool:
    return bool(thing.proplist.get("application.process.id") == str(os.getpid()))


def route(kind: Kind, port: Port) -> None:
    """Send the streams that this process opens from now on to `port`."""
    os.environ["PULSE_SOURCE" if kind == "microphone" else "PULSE_SINK"] = port.id
    os.environ["PIPEWIRE_NODE"] = port.id


class Device(NamedTuple):
    kind: Kind
    name: str
    default: bool
    id: str
    """The sound server's name for it, or PortAudio's number."""


def opening_limit(kind: Kind) -> float:
    """macOS holds a microphone back until somebody has answered its dialog."""
    return _PERMISSION_LIMIT if kind == "microphone" and sys.platform == "darwin" else OPENING_LIMIT


def list_devices() -> list[Device]:
    child = Child(_send_devices)
    try:
        devices: list[Device] = child.receive(OPENING_LIMIT)
    except ChildError as error:
        raise GamehostError("The sound system cannot be asked for its devices: {}.", error) from None
    finally:
        child.close()
    return devices


def _send_devices(link: Link) -> None:
    server = SoundServer()
    found: list[Device] = []
    for kind in ("microphone", "loudspeaker"):
        # What PortAudio lists beside a sound server is the same hardware again, and plug-ins.
        ports, direct = server.ports(kind), _portaudio_devices(kind)
        served = [Device(kind, port.name, port.default, port.id) for port in ports if not port.loopback]
        found += served if ports else direct
    link.send(found)


def _portaudio() -> ModuleType:
    try:
        import sounddevice
    except OSError:
        raise GamehostError("The sound library PortAudio is missing ('gamehost doctor' helps).") from None
    except Exception as error:  # PortAudioError, which cannot be named when the import fails
        raise GamehostError("The sound system does not start: {}.", error) from None
    module: ModuleType = sounddevice
    return module


def _portaudio_devices(kind: Kind) -> list[Device]:
    portaudio = _portaudio()
    channels = "max_input_channels" if kind == "microphone" else "max_output_channels"
    default = portaudio.default.device[0 if kind == "microphone" else 1]
    every = [(number, info) for number, info in enumerate(portaudio.query_devices()) if info[channels]]
    # Windows offers each device through four interfaces.
    offered = [
        (number, info["name"]) for number, info in every if info["hostapi"] == portaudio.default.hostapi
    ]
    if offered and portaudio.query_hostapis(portaudio.default.hostapi)["name"] == "MME":
        names = {info["name"] for _, info in every}
        offered = [(number, _whole_name(name, names)) for number, name in offered]
        # PortAudio's default is fixed at its start. The sound mapper, listed first, follows the system's.
        if offered[0][1].endswith((" - Input", " - Output")):
            default = offered[0][0]
    return [Device(kind, name, number == default, str(number)) for number, name in offered]


def _is_cut(name: str) -> bool:
    return len(name) == _MME_NAME_LENGTH


def _whole_name(name: str, names: set[str]) -> str:
    """MME cuts names short, and the other interfaces do not."""
    longer = [other for other in names if other != name and other.startswith(name)]
    return longer[0] if _is_cut(name) and len(longer) == 1 else name


def find(kind: Kind, name: str, devices: Sequence[_Named]) -> _Named | None:
    """The device with this name, or the only one whose name contains it."""
    wanted = name.strip().casefold()
    exact = [device for device in devices if wanted in (device.name.casefold(), device.id.casefold())]
    found = exact[:1] or [device for device in devices if wanted in device.name.casefold()]
    found = found or [d for d in devices if _is_cut(d.name) and wanted.startswith(d.name.casefold())]
    if len(found) > 1:
        raise GamehostError(
            "More than one {} matches {}: {}.", kind, repr(name), ", ".join(d.name for d in found)
        )
    return found[0] if found else None


def _choose(kind: Kind, name: str | None, server: SoundServer) -> int:
    """PortAudio's number for the device."""
    ports = [port for port in server.ports(kind) if not port.loopback]
    port = find(kind, name, ports) if name else None
    if not name and ports and not any(each.default for each in ports):
        port = ports[0]
    if port:
        route(kind, port)
    devices = _portaudio_devices(kind)
    if name and not port:
        device = find(kind, name, devices)
        if device is None:
            raise GamehostError("There is no {} called {}. 'gamehost devices' lists them.", kind, repr(name))
        return int(device.id)
    through_server = [each for each in devices if port and each.name in ("pulse", "pipewire")]
    usable = through_server or [each for each in devices if each.default]
    if not usable:
        raise GamehostError("No {} was found.", kind)
    return int(usable[0].id)


def open_stream(kind: Kind, name: str | None, server: SoundServer, rate: int, **settings: Any) -> Any:
    """A raw float32 stream, not yet started: at `rate` if the device allows, else as it prefers."""
    device = _choose(kind, name, server)
    portaudio = _portaudio()
    info = portaudio.query_devices(device)
    recording = kind == "microphone"
    stream = portaudio.RawInputStream if recording else portaudio.RawOutputStream
    own_rate = int(info["default_samplerate"])
    most = info["max_input_channels" if recording else "max_output_channels"]
    # The system would mix a microphone's two channels blindly, and one may be inverted.
    wanted = min(2, most) if recording else 1
    for samplerate, channels in ((rate, wanted), *((own_rate, n) for n in (wanted, 1, min(2, most), most))):
        try:
            return stream(
                device=device, samplerate=samplerate, channels=channels, dtype="float32", **settings
            )
        except portaudio.PortAudioError as error:
            refusal = error.args[0]
    raise GamehostError("The {} {} cannot be opened: {}.", kind, repr(info["name"]), refusal)


class Supervisor:
    """Keeps a device's child running: starts another whenever it dies or falls silent."""

    def __init__(
        self,
        start: Callable[[], Child],
        on_message: Callable[[Any], None],
        on_change: Callable[[bool], None],
        patience: float = OPENING_LIMIT,
    ):
        """`on_change` hears whether the device works, whenever that changes. It is taken to work at first."""
        self.child: Child | None = start()
        """None while the device is lost."""
        self._running = self.child
        self._start, self._on_message, self._on_change = start, on_message, on_change
        self._patience = patience
        self._trouble: Exception | None = None
        self._tried = threading.Event()
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def first_trouble(self) -> Exception | None:
        """Wait for the first attempt to open the device, and tell why it failed, if it did."""
        self._tried.wait()
        return self._trouble

    def close(self) -> None:
        self._closing.set()
        self._running.close()
        self._thread.join(_CLOSING_LIMIT)

    def _run(self) -> None:
        failures = 0
        while True:
            try:
                limit = OPENING_LIMIT if self._tried.is_set() else self._patience
                while not self._closing.is_set():
                    message = self._running.receive(limit)
                    limit, failures = STALL_LIMIT, 0
                    self._tried.set()
                    self._set(self._running)
                    self._on_message(message)
            except (ChildError, GamehostError) as error:
                if not self._tried.is_set():
                    self._trouble = error
                    self._tried.set()
            self._set(None)
            self._running.close()
            failures += 1
            # Each attempt costs a fifth of a second's work, and a device may stay away all evening.
            if self._closing.wait(min(_RETRY_STEP_SECONDS * failures, _LONGEST_RETRY_SECONDS)):
                return
            self._running = self._start()

    def _set(self, child: Child | None) -> None:
        changed = (child is None) != (self.child is None)
        self.child = child
        if changed and not self._closing.is_set():
            self._on_change(child is not None)
