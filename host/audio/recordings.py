"""Reading recordings, and changing the sample rate."""

import io
import shutil
import struct
import subprocess
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from host.audio.samples import RATE, Audio
from host.errors import GamehostError

_LIVE_BLOCK_SECONDS = 0.032
_LARGE_BLOCK_SECONDS = 10
_SAMPLE_BYTES = 4
_UNKNOWN_LENGTH = 2**63 - 1
_AU_HEADER = struct.Struct(">4xI12xI")
"""Of its fields, where the samples begin and how many channels there are."""
_OPPOSED = -0.5
"""The correlation below which a channel counts as inverted."""
_FORGETTING = 0.9


class Mixer:
    """Mixes a stream's channels to one. An inverted channel would cancel the others, so it is turned back."""

    def __init__(self, channels: int) -> None:
        self._signs = np.ones(channels, np.float32)
        self._products = np.zeros((channels, channels))

    def feed(self, frames: NDArray[np.float32]) -> Audio:
        """`frames` has a column for each channel."""
        frames = np.nan_to_num(frames, posinf=0, neginf=0)
        centred = frames - frames.mean(axis=0, dtype=np.float64)
        self._products = _FORGETTING * self._products + centred.T @ centred
        levels = np.sqrt(self._products.diagonal())
        loudest = levels.argmax()
        along = self._products[loudest] * self._signs * self._signs[loudest]
        self._signs[along < _OPPOSED * levels * levels[loudest]] *= -1
        return np.asarray(frames @ self._signs / len(self._signs), np.float32)


class Resampler:
    """Changes the rate of a stream, block by block."""

    def __init__(self, source: float, target: float = RATE) -> None:
        self._stream = None if source == target else soxr.ResampleStream(source, target, 1, quality="MQ")

    def feed(self, block: Audio, last: bool = False) -> Audio:
        block = np.ascontiguousarray(block, dtype=np.float32)
        return np.asarray(self._stream.resample_chunk(block, last)) if self._stream else block


def resample(audio: Audio, source: float, target: float = RATE) -> Audio:
    return Resampler(source, target).feed(audio, last=True)


def read_blocks(path: Path, seconds: float = _LIVE_BLOCK_SECONDS) -> Iterator[Audio]:
    """A recording in blocks of about this length, as mono at `RATE`. An unreadable file fails at once."""
    if not path.is_file():
        raise GamehostError("There is no audio file {}.", path)
    try:
        file = _open(path)
    except (soundfile.SoundFileError, OSError, TypeError, UnicodeError):
        file = None
    if file is not None and file.frames != _UNKNOWN_LENGTH:
        return _blocks(path, file, seconds)
    blocks = _through_ffmpeg(path, seconds)
    return chain([next(blocks)], blocks)


def _open(path: Path) -> soundfile.SoundFile:
    file = soundfile.SoundFile(path)
    if file.frames:
        return file
    file.close()
    # A recorder that was cut off, or wrote to a pipe, leaves a length of 0. The largest means "to the end".
    return soundfile.SoundFile(
        io.BytesIO(path.read_bytes().replace(b"data\0\0\0\0", b"data\xff\xff\xff\xff", 1))
    )


def read_audio(path: Path) -> Audio:
    return np.concatenate(list(read_blocks(path, seconds=_LARGE_BLOCK_SECONDS)))


def _blocks(path: Path, file: soundfile.SoundFile, seconds: float) -> Iterator[Audio]:
    resampler, mixer = Resampler(file.samplerate), Mixer(file.channels)
    size = max(1, round(file.samplerate * seconds))
    with file:
        try:
            while len(block := file.read(size, dtype="float32", always_2d=True)):
                yield resampler.feed(mixer.feed(block))
        except soundfile.SoundFileError as error:
            raise GamehostError("The audio file {} is damaged.", path) from error
    yield resampler.feed(np.zeros(0, np.float32), last=True)


def _through_ffmpeg(path: Path, seconds: float) -> Iterator[Audio]:
    """For what phones record: m4a, 3gp, amr, and videos."""
    if not (ffmpeg := shutil.which("ffmpeg")):
        raise GamehostError(
            "Cannot read {} as audio. WAV, FLAC, Ogg, MP3 and AIFF can be read. "
            "For m4a and others, install ffmpeg, or convert the file to WAV "
            "(on a Mac: afconvert -f WAVE -d LEI16 FILE).",
            path,
        )
    # A playlist must not make it go to the network.
    command = [ffmpeg, "-nostdin", "-protocol_whitelist", "file", "-i", f"file:{path}", "-vn"]
    command += ["-ar", str(RATE), "-c:a", "pcm_f32be", "-f", "au", "-"]
    size, empty = max(1, round(RATE * seconds)) * _SAMPLE_BYTES, True
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        if header := process.stdout.read(_AU_HEADER.size):
            start, channels = _AU_HEADER.unpack(header)
            process.stdout.read(start - len(header))
            mixer = Mixer(channels)
            while data := process.stdout.read(size * channels):
                empty = False
                yield mixer.feed(np.frombuffer(data, ">f4").astype(np.float32).reshape(-1, channels))
    if empty:
        raise GamehostError("Cannot read {} as audio: it is damaged, or no recording.", path)
    if process.returncode:
        raise GamehostError("The audio file {} is damaged.", path)
