from contextlib import closing

import numpy as np

from host.voice.rendering import Renderer
from host.voice.synthesis import Speaker
from scripts.rigs.room import RATE
from scripts.rigs.room_game import holds


def test_a_torn_line_is_found_in_a_recording_and_an_absent_one_is_not():
    with closing(Renderer(Speaker("en-us"))) as renderer:
        said, unsaid = (renderer.render(text).at(RATE) for text in ("Steal which letter?", "Who got it?"))
    gap = np.zeros(RATE // 10, np.float32)
    recording = np.concatenate([gap, said[: RATE // 3], gap, said[RATE // 3 :], gap]) / 2
    assert holds(recording, said)
    assert not holds(recording, unsaid)
