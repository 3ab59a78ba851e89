"""The short cut through Whisper's encoder, held against CTranslate2's own."""

import ctranslate2
import numpy as np
import pytest

from host.engines.registry import find_model
from host.engines.whisper.encoder import Encoder
from host.engines.whisper.mel import log_mel
from tests.speech import say

pytestmark = pytest.mark.model


def test_stand_ins_come_closer_to_the_full_window_than_a_window_of_the_same_cost():
    sound = say("Is it an umbrella?")
    folder = find_model("en", "whisper")
    ours = Encoder(folder / "model.bin").encode(sound)
    # In 8 bits its rounding would be as large as the difference that is measured here.
    model = ctranslate2.models.Whisper(str(folder), compute_type="float32", intra_threads=1)

    def theirs(frames):
        mel = ctranslate2.StorageView.from_array(log_mel(sound, frames, 80)[None])
        return np.array(model.encode(mel))[0]

    spoken = len(sound) // 320
    full = theirs(3000)[:spoken]

    def error(states):
        return np.linalg.norm(states[:spoken] - full) / np.linalg.norm(full)

    assert error(ours) < 0.7 * error(theirs(2 * len(ours)))
