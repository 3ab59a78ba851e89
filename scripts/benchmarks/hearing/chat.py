"""How often the host answers real talk about other things, in voices that it does not know.

    python -m scripts.benchmarks.hearing.chat SPEECH_FOLDER [--tuning] [--checkout FOLDER]

Each recording of `chat.tsv` is played through `@FILE` just as a look, a clue or a guess has become due.
"""

import argparse
import contextlib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

from host.audio.recordings import read_audio
from host.audio.samples import RATE, Audio
from host.cli.batch import read_rows
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from scripts.benchmarks.hearing.phrase_trials import REAL_PLAYERS, Trial
from scripts.benchmarks.hearing.phrases import Bench
from scripts.benchmarks.hearing.scenes import GRID
from scripts.benchmarks.hearing.speakers import fitting_speakers, real_murmur, some_room
from scripts.rigs.phrase_room import at_table

Recording = tuple[str, Callable[[], Audio]]
"""Its kind, and its sound."""
_PHASES = {Situation.LOOK: "secret", Situation.CLUE: "clue", Situation.GUESS: "guess"}


def _listed(folder: Path) -> Iterator[Recording]:
    for _, row in read_rows(folder / "chat.tsv", ("file", "kind")):
        yield row["kind"], partial(read_audio, folder / row["file"])


def _for_tuning(folder: Path) -> Iterator[Recording]:
    for file in sorted((folder / "en" / "talk").glob("*.flac"))[::2]:
        yield "narration", partial(read_audio, file)
    for seed, speaker in enumerate(fitting_speakers(folder)):
        sentence = speaker.sentences[-1].audio
        yield "sentence", partial(at_table, sentence, real_murmur(folder), seed, room=some_room(seed))


def play(recordings: list[Recording], scratch: Path) -> None:
    for number, (_, audio) in enumerate(recordings):
        soundfile.write(scratch / f"{number}.flac", audio(), RATE)
    bench, counts = Bench([], "en"), Counter[tuple[str, Situation, str]]()
    for scene, phase in _PHASES.items():
        context = Context("en", "referee", frozenset((Situation.WORDS, scene)), REAL_PLAYERS, GRID)
        for number, (kind, audio) in enumerate(recordings):
            trial = Trial("talk", kind, "", "volcano", context, str(number), audio, "")
            effect = bench.effect(trial, [f"@{scratch / f'{number}.flac'}"])
            acts = effect["shown"] or effect["view"]["phase"] not in ("question", phase)
            counts[kind, scene, "acts" if acts else "speaks" if effect["said"] else "silent"] += 1
            if effect["said"]:
                print(f"{kind} {number}, {scene}: {' '.join(effect['said'])}", flush=True)
                # It may have learned the voice.
                bench.close()
    bench.close()
    print("| Talk | Due | Silent | Speaks | Acts |\n|---|---|---|---|---|")
    for kind, scene in dict.fromkeys(key[:2] for key in counts):
        row = (kind, scene, *(counts[kind, scene, outcome] for outcome in ("silent", "speaks", "acts")))
        print(f"| {' | '.join(map(str, row))} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--tuning", action="store_true", help="other recordings, to set thresholds by")
    parser.add_argument("--checkout", type=Path, default=Path(), help="whose host to run")
    args = parser.parse_args()
    recordings = [*(_for_tuning if args.tuning else _listed)(args.speech.resolve())]
    with TemporaryDirectory() as scratch, contextlib.chdir(args.checkout):
        play(recordings, Path(scratch))


if __name__ == "__main__":
    main()
