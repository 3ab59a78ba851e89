"""Our Whisper, held against faster-whisper's features and CTranslate2's network on the full window."""

from types import SimpleNamespace

import ctranslate2
import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor

from host.audio.samples import RATE
from host.engines.registry import find_model
from host.engines.whisper.encoder import Encoder
from host.engines.whisper.mel import log_mel
from host.engines.whisper.weights import Weights
from tests.speech import alone, hiss, say, whisper

pytestmark = pytest.mark.model
TEXT = "Is it an umbrella?"


@pytest.fixture(scope="module")
def theirs():
    sound = alone(say(TEXT)) * np.float32(0.5 / np.abs(say(TEXT)).max())
    sound += hiss(len(sound) / RATE)
    # In 8 bits its rounding would be as large as the difference that is measured here.
    model = ctranslate2.models.Whisper(
        str(find_model("en", "whisper")), compute_type="float32", intra_threads=1
    )
    mel = FeatureExtractor()(np.pad(sound, (0, 30 * RATE - len(sound))))[:, :3000]

    def encode(frames):
        return model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None, :, :frames])))

    return SimpleNamespace(sound=sound, model=model, mel=mel, encode=encode, full=encode(3000))


def test_the_spectrogram_is_the_same(theirs):
    # The first frames differ in how they are padded.
    assert np.abs(log_mel(theirs.sound, 3000, 80) - theirs.mel)[:, 2:].max() < 0.01


def test_stand_ins_come_closer_to_the_full_window_than_a_window_of_the_same_cost(theirs):
    ours = Encoder(Weights(find_model("en", "whisper") / "model.bin")).encode(theirs.sound).states
    spoken = len(theirs.sound) // 320
    full = np.array(theirs.full)[0, :spoken]

    def error(states):
        return np.linalg.norm(states[:spoken] - full) / np.linalg.norm(full)

    assert error(ours) < 0.7 * error(np.array(theirs.encode(2 * len(ours)))[0])


def test_the_transcript_is_the_same(theirs):
    vocabulary = whisper().vocabulary
    names = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
    (result,) = theirs.model.generate(theirs.full, [list(map(vocabulary.special, names))], beam_size=1)
    assert tuple(result.sequences_ids[0]) == vocabulary.numbers(
        whisper().hear(theirs.sound, "").transcribe().text
    )


def test_texts_score_the_same_together_as_one_by_one(theirs):
    texts = [TEXT, "Is it a number?", "Is that an umbrella stand?", "Mushroom."]
    apart = [whisper().hear(theirs.sound).score([text])[0] for text in texts]
    assert whisper().hear(theirs.sound).score(texts) == pytest.approx(apart, abs=0.1, rel=0.05)
