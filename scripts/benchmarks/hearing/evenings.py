"""Speaks written-out evenings at a simulated table, with one voice and one seat for each player.

    python -m scripts.benchmarks.hearing.evenings FOLDER EVENING.tsv... [--tuning]

An evening has the columns `speaker` and `line`. FOLDER/EVENING gets NNN.flac for each row, and NAME.flac,
in which that player says hello.
"""

import argparse
from pathlib import Path

import soundfile

from host.audio.samples import RATE
from host.cli.batch import read_rows
from scripts.benchmarks.hearing.phrase_trials import synthetic_murmur
from scripts.rigs.phrase_room import OTHER_ROOM, REPORTING_VOICES, TUNING_VOICES, USUAL_ROOM, at_table, spoken


def render(evening: Path, folder: Path, *, tuning: bool) -> None:
    voices, room = (TUNING_VOICES, USUAL_ROOM) if tuning else (REPORTING_VOICES, OTHER_ROOM)
    rows = [row for _, row in read_rows(evening, ("speaker", "line"))]
    players = sorted({row["speaker"] for row in rows})
    lines = [(name, name, f"Hello everybody, I'm {name}.") for name in players]
    lines += [(f"{number:03}", row["speaker"], row["line"]) for number, row in enumerate(rows, 1)]
    folder.mkdir(parents=True, exist_ok=True)
    for seed, (file, speaker, text) in enumerate(lines):
        place = players.index(speaker)
        speech = spoken(text, voices[place % len(voices)])
        audio = at_table(speech, synthetic_murmur("en"), seed, place * 8 // len(players), room)
        soundfile.write(folder / f"{file}.flac", audio, RATE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("evenings", type=Path, nargs="+")
    parser.add_argument("--tuning", action="store_true", help="in other voices and another room")
    args = parser.parse_args()
    for evening in args.evenings:
        render(evening, args.folder / evening.stem, tuning=args.tuning)


if __name__ == "__main__":
    main()
