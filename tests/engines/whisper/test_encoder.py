"""Our Whisper, held against faster-whisper's features and CTranslate2's network on the full window."""

from types import SimpleNamespace

import ctranslate2
import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor

from host.audio.samples import RATE
from host.engines.registry import find_model
from host.engines.whisper.encoder import condensed, log_mel
from host.engines.whisper.recogniser import WhisperRecogniser
from scripts.benchmarks.hearing.stock import stock_model
from scripts.rigs.phrase_room import OTHER_ROOM, convolved, response
from tests.speech import alone, hiss, say, whisper

pytestmark = pytest.mark.model
TEXT = "Is it an umbrella?"


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """Under another name, the model goes without what it has learned of rooms."""
    folder = tmp_path_factory.mktemp("model") / "published"
    folder.symlink_to(find_model("en", "whisper"))
    return WhisperRecogniser(folder, "en", "")


@pytest.fixture(scope="module")
def theirs():
    sound = alone(say(TEXT)) * np.float32(0.5 / np.abs(say(TEXT)).max())
    sound += hiss(len(sound) / RATE)
    # In 8 bits its rounding would be as large as the difference that is measured here.
    model = ctranslate2.models.Whisper(
        stock_model(find_model("en", "whisper")), compute_type="float32", intra_threads=1
    )
    mel = FeatureExtractor()(np.pad(sound, (0, 30 * RATE - len(sound))))[:, :3000]
    full = model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None])))
    task = ("<|en|>", "<|transcribe|>") if model.is_multilingual else ()
    start = list(map(whisper().vocabulary.special, ("<|startoftranscript|>", *task, "<|notimestamps|>")))
    return SimpleNamespace(sound=sound, model=model, mel=mel, full=full, start=start)


def test_the_spectrogram_is_the_same(theirs):
    # The first frames differ in how they are padded.
    assert np.abs(log_mel(theirs.sound, 3000, 80) - theirs.mel)[:, 2:].max() < 0.01


@pytest.mark.parametrize("text", [TEXT, "Is it a number?", "Mushroom."])
def test_a_text_is_about_as_likely_as_in_the_full_window(theirs, published, text):
    vocabulary = whisper().vocabulary
    (aligned,) = theirs.model.align(theirs.full, theirs.start[:-1], [list(vocabulary.numbers(text))], 3000)
    ours = published.hear(theirs.sound, "").score([text])[0]
    assert ours == pytest.approx(np.log(aligned.text_token_probs).sum(), abs=0.5, rel=0.25)


def test_the_transcript_is_the_same(theirs, published):
    (result,) = theirs.model.generate(theirs.full, [theirs.start], beam_size=1)
    ours = published.hear(theirs.sound, "").transcribe().text
    assert tuple(result.sequences_ids[0]) == whisper().vocabulary.numbers(ours)


def test_the_adapted_encoder_hears_better_in_a_room_that_it_never_heard(published):
    def heard(recogniser, text):
        sound = convolved(np.pad(say(text), RATE // 4), response(3, 1.5, OTHER_ROOM))
        return recogniser.hear(sound, "").score([text])[0]

    texts = ["Is it a goblet", "We say thimble", "Maybe a ferret", "Walnut", "I think it is a badger"]
    assert np.mean([heard(whisper(), text) - heard(published, text) for text in texts]) > 1


def test_an_odd_key_of_the_silence_is_kept_apart():
    keys = np.random.default_rng(0).normal(size=(700, 8)).astype(np.float32)
    keys[333] = 30
    found = condensed(keys, -keys)
    assert found[:, -1].sum() == len(keys)
    assert [*keys[333], *-keys[333], 1] in found.tolist()


def test_texts_score_the_same_together_as_one_by_one(theirs):
    texts = [TEXT, "Is it a number?", "Is that an umbrella stand?", "Mushroom."]
    apart = [whisper().hear(theirs.sound).score([text])[0] for text in texts]
    assert whisper().hear(theirs.sound).score(texts) == pytest.approx(apart, abs=0.1, rel=0.05)
