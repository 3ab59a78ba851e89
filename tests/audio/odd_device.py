"""A `sounddevice` with one microphone that takes only 44.1 kHz stereo. It hears 440 Hz, or only zeros.

The "inverted" one takes any format, and the system mixes its opposed channels for whoever asks for one.
"""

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
        if (samplerate, channels) != (44100, 2) and KIND != "inverted":
            raise PortAudioError("Invalid sample rate", -9997)
        self.samplerate, self.channels, self._size, self._callback = samplerate, channels, blocksize, callback

    def start(self):
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        done = 0
        while True:
            wave = np.sin(2 * np.pi * 440 * np.arange(done, done := done + self._size) / self.samplerate)
            both = np.outer(wave, {"zeros": (0, 0), "inverted": (1, -1)}.get(KIND, (1, 1)))
            self._callback((both if self.channels == 2 else both.mean(axis=1)).astype(np.float32).tobytes())
            time.sleep(self._size / self.samplerate / 4)
