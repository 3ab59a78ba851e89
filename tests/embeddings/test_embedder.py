import numpy as np
import pytest

from host.embeddings.embedder import embedder

pytestmark = pytest.mark.model


@pytest.mark.parametrize(
    ("lang", "text", "near", "far"),
    [
        ("en", "Who is in the lead?", "Which of us is winning?", "Please turn the sound down."),
        ("en", "tooth", "dentist", "volcano"),
        ("de", "Wer liegt vorne?", "Wer führt gerade?", "Mach bitte den Ton leiser."),
    ],
)
def test_like_meanings_lie_nearer(lang, text, near, far):
    vectors = embedder(lang).embed([text, near, far])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-4)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.15


def test_a_text_means_the_same_in_any_company():
    words = [f"word {number}" for number in range(60)]
    together = embedder("en").embed(words)
    assert together[41] @ embedder("en").embed(words[41:42])[0] > 0.999
