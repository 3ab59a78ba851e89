"""Real people's sentences (`speakers.tsv`), and rooms to say them in."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from host.audio.recordings import read_audio
from host.audio.samples import RATE, Audio
from host.cli.batch import read_rows
from scripts.rigs.phrase_room import Room, murmur, trimmed


class Sentence(NamedTuple):
    audio: Audio
    text: str


class Speaker(NamedTuple):
    number: int
    age: int
    sentences: list[Sentence]


@cache
def read_speakers(folder: Path) -> list[Speaker]:
    by_file = defaultdict(list)
    for _, row in read_rows(folder / "speakers.tsv", ("file", "age", "start", "end", "text")):
        by_file[row["file"]].append(row)
    speakers = []
    for file, rows in by_file.items():
        audio = read_audio(folder / file)
        spans = ((int(float(row["start"]) * RATE), int(float(row["end"]) * RATE), row) for row in rows)
        sentences = [Sentence(trimmed(audio[start:end]), row["text"]) for start, end, row in spans]
        speakers.append(Speaker(int(re.sub(r"\D", "", file)), int(rows[0]["age"]), sentences))
    return speakers


def fitting_speakers(folder: Path) -> list[Speaker]:
    return [each for place, each in enumerate(read_speakers(folder)) if place % 4]


def reporting_speakers(folder: Path) -> list[Speaker]:
    return read_speakers(folder)[::4]


@cache
def real_murmur(folder: Path) -> Audio:
    return murmur([each.sentences[0].audio for each in fitting_speakers(folder)])


def some_room(seed: int) -> Room:
    """One of twelve."""
    rng = np.random.default_rng(seed % 12)
    length, width, height = map(float, rng.uniform((4.4, 4.2, 2.3), (7, 5.5, 3)))
    return Room((length, width, height), (0.46 * length, 0.48 * width, 0.8), rng.uniform(0.3, 0.6))
