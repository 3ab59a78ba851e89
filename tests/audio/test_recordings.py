import subprocess

import numpy as np
import pytest
import soundfile

from host.audio.recordings import Resampler, read_audio
from host.audio.samples import RATE
from host.errors import GamehostError


def test_an_empty_recording_is_no_sound(tmp_path):
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), 48_000)
    assert len(read_audio(tmp_path / "empty.wav")) == 0


def test_resampling_in_blocks_keeps_a_tone_and_drops_what_would_alias():
    def tone(hertz, rate):
        return np.sin(2 * np.pi * hertz * np.arange(rate) / rate).astype(np.float32)

    resampler = Resampler(48_000)
    blocks = np.array_split(tone(440, 48_000) + tone(12_000, 48_000), 37)
    result = np.concatenate([resampler.feed(block, last=block is blocks[-1]) for block in blocks])
    assert np.abs(result - tone(440, RATE))[200:-200].max() < 0.02


def test_a_phones_m4a_is_read_through_ffmpeg_or_else_the_way_is_told(tmp_path, monkeypatch):
    memo = tmp_path / "New Recording: 1.m4a"
    tone = ["-f", "lavfi", "-i", "sine=440:d=1.2:r=44100", "-ac", "2"]
    subprocess.run(["ffmpeg", "-nostdin", "-v", "error", *tone, memo], check=True)
    assert np.abs(np.fft.rfft(read_audio(memo)[:RATE])).argmax() == 440
    (tmp_path / "cut.m4a").write_bytes(memo.read_bytes()[:500])
    with pytest.raises(GamehostError, match="damaged, or no recording"):
        read_audio(tmp_path / "cut.m4a")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(GamehostError, match="install ffmpeg, or convert"):
        read_audio(memo)
