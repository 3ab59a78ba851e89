"""What PulseAudio or PipeWire knows and PortAudio does not.

Through PortAudio a Linux desktop has one device, "default". The real devices, by their real names,
are known to the sound server, and so is the fact that a microphone has been pulled out: the server
then hands the stream a recording of the loudspeaker, with no error.
"""

import os
import sys
from typing import Any, Literal, NamedTuple

Kind = Literal["microphone", "loudspeaker"]

_HARDWARE = 0x4  # PA_SOURCE_HARDWARE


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
    """Where there is none, or it has died, it knows of no devices."""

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
