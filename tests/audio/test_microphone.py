from contextlib import closing

import numpy as np
import pytest

from host.audio.devices import Port
from host.audio.microphone import CaptureClock, Microphone, has_microphone, is_dead
from host.cli.main import main
from host.errors import GamehostError
from tests.audio.support import wait_until


def listen(name=None):
    blocks, faults = [], []
    return closing(Microphone(name, blocks.append, faults.append)), blocks, faults


def seconds(blocks):
    return sum(block.end - block.start for block in blocks)


def test_a_silent_room_is_no_fault_but_a_muted_microphone_is(room):
    microphone, blocks, faults = listen("room-MIC")
    with microphone:
        wait_until(lambda: seconds(blocks) > 2.5, "audio")
        assert not any(any(block.samples) for block in blocks)
        assert "microphone-silent" not in faults
        room.pactl("set-source-mute", "mic", "1")
        wait_until(lambda: faults[-1:] == ["microphone-silent"], "the alarm")
        room.pactl("set-source-mute", "mic", "0")
        wait_until(lambda: faults[-1] == "microphone-back", "the all-clear")


def test_a_recording_of_the_loudspeaker_is_no_microphone(room, capsys):
    assert main(["devices"]) == 0
    assert "Room-microphone (default)" in capsys.readouterr().out
    room.unplug()
    assert not has_microphone()


def test_no_device_is_one_clear_error(no_devices):
    with pytest.raises(GamehostError, match="No microphone was found"):
        listen()


def test_missing_portaudio_is_named(odd_device):
    odd_device("no-portaudio")
    with pytest.raises(GamehostError, match="PortAudio is missing"):
        listen()


def test_an_unknown_name_is_refused(odd_device):
    with pytest.raises(GamehostError, match="no microphone called 'Yeti'"):
        listen("Yeti")


@pytest.mark.parametrize("kind", ["fussy", "inverted"])
def test_a_device_that_refuses_16_khz_or_inverts_a_channel_is_heard(odd_device, kind):
    odd_device(kind)
    microphone, blocks, faults = listen("usb")
    with microphone:
        wait_until(lambda: seconds(blocks) > 2.5, "audio")
    second = np.frombuffer(b"".join(block.samples for block in blocks), np.float32)[:16000]
    assert np.abs(np.fft.rfft(second)).argmax() == 440
    assert "microphone-silent" not in faults


def test_nothing_but_zeros_is_reported(odd_device):
    odd_device("zeros")
    microphone, blocks, faults = listen()
    with microphone:
        wait_until(lambda: "microphone-silent" in faults, "the alarm")
    assert 1 < seconds([block for block in blocks if not block.dead]) < 3


def test_zeros_from_hardware_are_a_fault_unless_it_has_heard_something():
    hardware = Port("usb", "USB", default=True)
    assert is_dead(hardware, 2, ever_heard=False)
    assert not is_dead(hardware, 60, ever_heard=True)


def test_late_delivery_does_not_move_the_time_of_capture():
    clock = CaptureClock()
    starts = [clock.start_of(0.1, arrival) for arrival in (10.1, 10.2, 10.9, 10.9, 10.9)]
    assert starts == pytest.approx([10.0, 10.1, 10.2, 10.3, 10.4])


def test_the_clock_catches_up_after_audio_was_lost():
    clock = CaptureClock()
    clock.start_of(0.032, 1)
    starts = [clock.start_of(0.032, 5 + 0.032 * count) for count in range(1, 201)]
    assert starts[-1] == pytest.approx(5 + 0.032 * 199)
