import os
import sys
import time
from types import SimpleNamespace

import pytest

from host.audio import devices as module
from host.audio import microphone
from host.audio.child import ChildError
from host.audio.devices import Device, Port, SoundServer, find
from host.errors import GamehostError


def test_a_whole_name_wins_and_an_ambiguous_part_is_refused():
    devices = [Device("microphone", name, False, str(n)) for n, name in enumerate(["USB Mic 2", "USB Mic"])]
    assert find("microphone", "usb mic", devices) == devices[1]
    with pytest.raises(GamehostError, match="USB Mic 2, USB Mic"):
        find("microphone", "usb", devices)


HEADSET = "Headset Microphone (Jabra Evolve2 65)"


@pytest.fixture
def choose_on_windows(monkeypatch):
    """PortAudio's list there: MME first, with its sound mapper and its short names, then WASAPI."""
    listed = [
        (0, "Microsoft Sound Mapper - Input"),
        (0, "Array"),
        (0, HEADSET[:31]),
        (1, "Array"),
        (1, HEADSET),
    ]
    portaudio = SimpleNamespace(
        default=SimpleNamespace(device=(1, -1), hostapi=0),
        query_hostapis=lambda number: {"name": ("MME", "Windows WASAPI")[number]},
        query_devices=lambda: [
            {"hostapi": api, "name": name, "max_input_channels": 2} for api, name in listed
        ],
    )
    monkeypatch.setitem(sys.modules, "sounddevice", portaudio)
    return lambda name: module._choose("microphone", name, SimpleNamespace(ports=lambda kind: []))


@pytest.mark.parametrize("name", [HEADSET, HEADSET[:31], "evolve2 65"])
def test_a_name_that_windows_cuts_short_is_found(choose_on_windows, name):
    assert choose_on_windows(name) == 2


def test_without_a_name_windows_routes_to_whatever_is_its_default(choose_on_windows):
    assert choose_on_windows(None) == 0


def test_macos_may_take_a_minute_to_allow_the_microphone(monkeypatch):
    class AfterTheDialog:
        def __init__(self, *_):
            self.wait = 60

        def receive(self, limit):
            if limit < self.wait:
                raise ChildError("it did not answer in time")
            self.wait = 0
            time.sleep(0.01)
            return microphone.Block(b"", 0)

        def close(self):
            pass

    monkeypatch.setattr(microphone, "Child", AfterTheDialog)
    assert not microphone.has_microphone()
    monkeypatch.setattr(sys, "platform", "darwin")
    assert microphone.has_microphone()


def test_our_stream_is_found_on_pipewire_which_names_only_the_clients_process(no_devices):
    ports = {3: Port("other", "Other", False), 4: Port("ours", "Ours", True, muted=True)}
    server = SoundServer()
    server._ports = lambda kind: ports
    server._pulse = SimpleNamespace(
        source_output_list=lambda: [SimpleNamespace(client=n + 10, source=n, proplist={}) for n in ports],
        client_list=lambda: [
            SimpleNamespace(index=index, proplist={"application.process.id": str(pid)})
            for index, pid in ((13, 0), (14, os.getpid()))
        ],
    )
    assert server.recording_from() == ports[4]
