"""How often the host names the shouter, at tables of four real people whom no projection was fitted on.

    python -m scripts.benchmarks.hearing.shouters SPEECH_FOLDER [--lang L] [--tuning]

Each has said two sentences from a seat at the simulated table. Then each says more: whole, or just the
half second round its loudest moment, like a shouted word. All speak English, on a device of their own.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import numpy as np

from host.audio.samples import RATE, Audio
from host.engines.registry import load_recogniser
from host.listening.spotting import tuning
from host.listening.voiceprints import loudest_voice, voiceprint
from host.session.voices import Voices
from scripts.benchmarks.hearing.speakers import fitting_speakers, real_murmur, reporting_speakers
from scripts.rigs.phrase_room import AFTER, BEFORE, OTHER_ROOM, USUAL_ROOM, at_table

_KNOWN, _TRIED, _TABLES = 2, 3, 300
_WORD = int(0.55 * RATE)
_BEFORE, _AFTER = int((BEFORE - tuning.LEAD_IN) * RATE), int((AFTER - tuning.PAUSE) * RATE)
"""As the spotter cuts it."""


def loudest_word(sentence: Audio) -> Audio:
    energy = np.cumsum(np.square(sentence, dtype=np.float64))
    start = int((energy[_WORD:] - energy[:-_WORD]).argmax()) if len(sentence) > _WORD else 0
    return sentence[start : start + _WORD]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--tuning", action="store_true", help="people whom it was fitted on")
    args = parser.parse_args()
    speakers = fitting_speakers(args.speech)[::3] if args.tuning else reporting_speakers(args.speech)
    recogniser, room = load_recogniser(args.lang, "whisper"), USUAL_ROOM if args.tuning else OTHER_ROOM
    prints = {}
    for seat, speaker in enumerate(speakers):
        said = [each.audio for each in speaker.sentences[: _KNOWN + _TRIED]]
        sounds = [*said, *map(loudest_word, said[_KNOWN:])]
        heard = [at_table(each, real_murmur(args.speech), n, seat, room) for n, each in enumerate(sounds)]
        prints[str(seat)] = [
            *(loudest_voice(recogniser, each) for each in heard[:_KNOWN]),
            *(voiceprint(recogniser, each[_BEFORE:-_AFTER]) for each in heard[_KNOWN:]),
        ]
    rng, counts = random.Random(0), {"a sentence": Counter[str](), "a word": Counter[str]()}
    for _ in range(_TABLES):
        voices, names = Voices(), rng.sample(sorted(prints), 4)
        for name in names:
            for voice in prints[name][:_KNOWN]:
                voices.learn(name, voice)
        for name in names[1:]:
            for n, voice in enumerate(prints[name][_KNOWN:]):
                named = voices.speaker(voice, names)
                outcome = "rightly" if named == name else "wrongly" if named in names[1:] else "asked"
                counts["a sentence" if n < _TRIED else "a word"][outcome] += 1
    for kind, count in counts.items():
        print(f"From {kind}:", ", ".join(f"{how} {n / count.total():.1%}" for how, n in count.most_common()))


if __name__ == "__main__":
    main()
