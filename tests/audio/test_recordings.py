import numpy as np
import soundfile

from host.audio.recordings import Resampler, read_audio
from host.audio.samples import RATE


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
