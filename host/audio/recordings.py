"""Reading recordings, and changing the sample rate."""

import shutil
import subprocess
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import soundfile
import soxr

from host.audio.samples import RATE, Audio
from host.errors import GamehostError

_LIVE_BLOCK_SECONDS = 0.032
_LARGE_BLOCK_SECONDS = 10
_SAMPLE_BYTES = 4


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
        raise GamehostError(f"There is no audio file {path}.")
    try:
        file = soundfile.SoundFile(path)
    except (soundfile.SoundFileError, OSError, TypeError, UnicodeError):
        blocks = _through_ffmpeg(path, seconds)
        return chain([next(blocks)], blocks)
    return _blocks(path, file, seconds)


def read_audio(path: Path) -> Audio:
    return np.concatenate(list(read_blocks(path, seconds=_LARGE_BLOCK_SECONDS)))


def _blocks(path: Path, file: soundfile.SoundFile, seconds: float) -> Iterator[Audio]:
    resampler = Resampler(file.samplerate)
    size = max(1, round(file.samplerate * seconds))
    with file:
        try:
            while len(block := file.read(size, dtype="float32", always_2d=True)):
                yield resampler.feed(np.nan_to_num(block, posinf=0, neginf=0).mean(axis=1))
        except soundfile.SoundFileError as error:
            raise GamehostError(f"The audio file {path} is damaged.") from error
    yield resampler.feed(np.zeros(0, np.float32), last=True)


def _through_ffmpeg(path: Path, seconds: float) -> Iterator[Audio]:
    """For what phones record: m4a, 3gp, amr, and videos."""
    if not (ffmpeg := shutil.which("ffmpeg")):
        raise GamehostError(
            f"Cannot read {path} as audio. WAV, FLAC, Ogg, MP3 and AIFF can be read. For m4a and others, "
            "install ffmpeg, or convert the file to WAV (on a Mac: afconvert -f WAVE -d LEI16 FILE)."
        )
    # A playlist must not make it go to the network.
    command = [ffmpeg, "-nostdin", "-protocol_whitelist", "file", "-i", f"file:{path}", "-vn"]
    command += ["-ac", "1", "-ar", str(RATE), "-rematrix_maxval", "1", "-f", "f32le", "-"]
    size, empty = max(1, round(RATE * seconds)) * _SAMPLE_BYTES, True
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        while data := process.stdout.read(size):
            empty = False
            yield np.nan_to_num(np.frombuffer(data, np.float32), posinf=0, neginf=0)
    if empty:
        raise GamehostError(f"Cannot read {path} as audio: it is damaged, or no recording.")
    if process.returncode:
        raise GamehostError(f"The audio file {path} is damaged.")
