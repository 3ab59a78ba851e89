"""The virtual room, for tests and benchmarks: speak into it, record it, and break it."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from host.audio.loudspeaker import Sound

RATE = 16000
_AUDIBLE = 0.01
_SCRIPT = Path(__file__).with_name("virtual-room.sh")
_STAY = "import json, os, sys; print(json.dumps(dict(os.environ)), flush=True); sys.stdin.read()"


class Recording:
    """What a sink plays from now on, kept in memory."""

    def __init__(self, env: dict[str, str], monitor: str):
        command = ["parec", "--latency-msec=50", "-d", monitor, "--raw", "--channels=1", f"--rate={RATE}"]
        self._process = subprocess.Popen(
            [*command, "--format=s16le"], env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.monitor, self.pid = monitor, self._process.pid
        self._data = bytearray()
        self._began = float("inf")
        self.last_sound = 0.0
        """When something audible last arrived."""
        self._flowing = threading.Event()
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._thread.start()
        if not self._flowing.wait(30):
            raise TimeoutError(f"Nothing can be recorded from {monitor}.")

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                self._data += chunk
                self._began = min(self._began, time.monotonic() - len(self._data) / 2 / RATE)
                if np.abs(self.samples(len(self._data) // 2 - len(chunk) // 2)).max(initial=0) > _AUDIBLE:
                    self.last_sound = time.monotonic()
                self._flowing.set()

    def __len__(self) -> int:
        return len(self._data) // 2

    def samples(self, start: int = 0) -> NDArray[np.float32]:
        data = self._data[2 * start :]
        return np.frombuffer(data, np.int16, len(data) // 2).astype(np.float32) / np.float32(32768)

    def find(self, sound: NDArray[np.float32], start: int) -> float | None:
        """When the sound began, by `time.monotonic`, if it is in the recording from about that sample on."""
        start = max(0, start - RATE // 4)
        recording = self.samples(start)
        if len(recording) < len(sound):
            return None
        size = 1 << len(recording).bit_length()
        products = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(sound, size).conj())
        at = int(products[: len(recording) - len(sound) + 1].argmax())
        alike = (
            products[at] > 0.7 * np.linalg.norm(sound) * np.linalg.norm(recording[at : at + len(sound)]) > 0
        )
        return self._began + (start + at) / RATE if alike else None

    def loud_times(self, since: float) -> NDArray[np.float64]:
        """The moment of each audible sample since then, by `time.monotonic`."""
        start = max(0, int((since - self._began) * RATE))
        return np.asarray(
            self._began + (start + np.flatnonzero(np.abs(self.samples(start)) > _AUDIBLE)) / RATE
        )

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._thread.join()


class Room:
    def __init__(self, env: dict[str, str]):
        self.env = env
        """Programs that are given this environment are in the room."""
        self.recordings: list[Recording] = []

    def speak(self, sound: Sound) -> None:
        """Returns when it has been said."""
        command = ["paplay", "--latency-msec=200", "-d", self.env["ROOM_MIC_SINK"], "--raw", "--channels=1"]
        command += ["--format=s16le", f"--rate={sound.rate}"]
        subprocess.run(
            command, input=sound.samples, env=self.env, check=True, timeout=60, capture_output=True
        )

    def record(self, monitor: str = "speaker.monitor") -> Recording:
        self.recordings.append(Recording(self.env, monitor))
        return self.recordings[-1]

    def pactl(self, *words: str) -> bytes:
        return subprocess.check_output(["pactl", *words], env=self.env, timeout=60)

    def unplug(self) -> None:
        self.pactl("unload-module", "module-remap-source")

    def plug_in(self) -> None:
        self.pactl("load-module", "module-remap-source", "source_name=mic", "master=mic_in.monitor")
        # The server moves every stream of the old default source to the new one, our recordings too.
        monitors = {str(recording.pid): recording.monitor for recording in self.recordings}
        for stream in json.loads(self.pactl("--format=json", "list", "source-outputs")):
            if monitor := monitors.get(stream["properties"].get("application.process.id")):
                self.pactl("move-source-output", str(stream["index"]), monitor)

    def stall(self) -> None:
        self.pactl("suspend-sink", self.env["ROOM_MIC_SINK"], "1")

    def unstall(self) -> None:
        self.pactl("suspend-sink", self.env["ROOM_MIC_SINK"], "0")

    def kill_server(self) -> None:
        os.kill(int(self.env["ROOM_SERVER_PID"]), signal.SIGKILL)


@contextmanager
def open_room(*, echo: bool = True) -> Iterator[Room]:
    command = [str(_SCRIPT), *(["--echo"] if echo else []), sys.executable, "-I", "-S", "-c", _STAY]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        if not (line := process.stdout.readline()):
            raise RuntimeError("The virtual room did not start.")
        room = Room(json.loads(line))
        try:
            yield room
        finally:
            for recording in room.recordings:
                recording.close()
