"""A `sounddevice` with one microphone that takes only 44.1 kHz stereo. It hears 440 Hz, or only zeros."""

import os
import threading
import time
from types import SimpleNamespace

import numpy as np

KIND = os.environ.get("ODD_DEVICE")
if KIND == "no-portaudio":
    raise OSError("PortAudio library not found")

default = SimpleNamespace(device=(0, -1), hostapi=0)
INFO = {
    "name": "Fussy USB",
    "hostapi": 0,
    "max_input_channels": 2,
    "max_output_channels": 0,
    "default_samplerate": 44100.0,
}


class PortAudioError(Exception):
    pass


def query_hostapis(number):
    return {"name": "ALSA"}


def query_devices(number=None):
    return [INFO] if number is None else INFO


class RawInputStream:
    def __init__(self, samplerate, channels, blocksize, callback, **_):
        if (samplerate, channels) != (44100, 2):
            raise PortAudioError("Invalid sample rate", -9997)
        self.samplerate, self.channels, self._size, self._callback = samplerate, channels, blocksize, callback

    def start(self):
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        done = 0
        while True:
            wave = np.sin(2 * np.pi * 440 * np.arange(done, done := done + self._size) / self.samplerate)
            self._callback(np.repeat(wave * (KIND != "zeros"), 2).astype(np.float32).tobytes())
            time.sleep(self._size / self.samplerate / 4)
