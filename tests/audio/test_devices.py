import pytest

from host.audio.devices import Device, find
from host.errors import GamehostError


def test_a_whole_name_wins_and_an_ambiguous_part_is_refused():
    devices = [Device("microphone", name, False, str(n)) for n, name in enumerate(["USB Mic 2", "USB Mic"])]
    assert find("microphone", "usb mic", devices) == devices[1]
    with pytest.raises(GamehostError, match="USB Mic 2, USB Mic"):
        find("microphone", "usb", devices)
