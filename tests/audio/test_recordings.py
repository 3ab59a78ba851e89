import subprocess

import numpy as np
import pytest
import soundfile

from host.audio.recordings import Mixer, Resampler, read_audio, read_blocks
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


TONE = 0.5 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)


@pytest.mark.parametrize("suffix", [".wav", ".m4a"])
@pytest.mark.parametrize("gains", [(1,), (1, 1), (1, -1), (-0.9, 1), (1, -1, 1, -1)])
def test_inverted_channels_do_not_cancel(tmp_path, gains, suffix):
    soundfile.write(tmp_path / "in.wav", np.outer(TONE, gains), RATE)
    subprocess.run(
        ["ffmpeg", "-nostdin", "-v", "error", "-i", "in.wav", f"out{suffix}"], cwd=tmp_path, check=True
    )
    live = np.concatenate(list(read_blocks(tmp_path / f"out{suffix}")))
    assert live[2000:14000].std() == pytest.approx(TONE.std(), rel=0.1)


def test_unrelated_channels_are_averaged():
    noise = np.random.default_rng(0).normal(size=(100, 512, 2)).astype(np.float32)
    mixer = Mixer(2)
    np.testing.assert_allclose([mixer.feed(block) for block in noise], noise.mean(axis=2), atol=1e-6)


@pytest.mark.parametrize("whole_too", [False, True])
def test_a_wav_whose_header_gives_no_length_is_read_to_its_end(tmp_path, whole_too):
    soundfile.write(file := tmp_path / "cut.wav", TONE, RATE)
    data = bytearray(file.read_bytes())
    data[40:44] = bytes(4)
    data[4:8] = bytes(4) if whole_too else data[4:8]
    file.write_bytes(data)
    np.testing.assert_allclose(read_audio(file), TONE, atol=1e-3)


def test_so_is_a_flac_that_was_written_to_a_pipe(tmp_path):
    command = ["ffmpeg", "-nostdin", "-v", "error", "-f", "lavfi", "-i", "sine=440:d=1", "-f", "flac", "-"]
    (tmp_path / "piped.flac").write_bytes(subprocess.check_output(command))
    assert len(read_audio(tmp_path / "piped.flac")) == RATE
