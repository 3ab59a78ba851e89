"""Finds what the recogniser writes for each word, and writes grammars/en/slips.tsv.

    python -m scripts.training.slips [--lines N]

Lines of the conversations are spoken by Piper at a simulated table. It has no German voice for this.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from rapidfuzz.distance import Indel

from host.audio.samples import RATE
from host.dialogue.situations import Situation
from host.dialogue.types import Context
from host.dialogue.vocabulary import tokenise
from host.engines.registry import load_recogniser
from host.listening.phrases import expected, tuning
from scripts.benchmarks.hearing.phrase_trials import synthetic_murmur
from scripts.benchmarks.hearing.speakers import some_room
from scripts.rigs.phrase_room import AFTER, BEFORE, TUNING_VOICES, at_table, spoken
from scripts.training.conversations import ANY_VALUE, BARE_VALUE, files_of, read_passages, slips_file
from scripts.training.examples import OPEN_WORDS, tagged

_LONGEST = 10
"""Words."""


def pairs(said: list[str], written: list[str]) -> Iterator[tuple[int, str]]:
    """The place of each word that was said, and the words that stand for it."""
    at = to = 0
    for start, other, length in Indel.opcodes(said, written).as_matching_blocks():
        lost, instead = start - at, written[to:other]
        for n in range(lost):
            yield at + n, " ".join(instead[len(instead) * n // lost : len(instead) * (n + 1) // lost])
        yield from ((place, said[place]) for place in range(start, start + length))
        at, to = start + length, other + length


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lines", type=int, default=2400)
    args = parser.parse_args()
    rng, recogniser, counts = random.Random(0), load_recogniser("en", "whisper"), Counter[tuple[str, str]]()
    rounds = [each for file in files_of("en") for each in read_passages(file) if each.giver]
    lines = [line for each in rounds for line in each.lines if len(line.text.split()) <= _LONGEST]
    for seed, line in enumerate(rng.sample(lines, args.lines)):
        tokens, tags = tagged(line.text)
        if not tokens:
            continue
        speech = spoken(line.text.translate(dict.fromkeys(b"[]{}")), rng.choice(TUNING_VOICES))
        audio = at_table(speech, synthetic_murmur("en"), seed, room=some_room(seed))
        audio = audio[int((BEFORE - tuning.LEAD_IN) * RATE) : -int((AFTER - tuning.BREATH) * RATE)]
        scene = Context("en", "referee", frozenset([rng.choice((Situation.CLUE, Situation.GUESS))]))
        text = recogniser.hear(audio, " ".join(expected.samples(scene))).transcribe().text
        said, written = ([token.text.lower() for token in each] for each in (tokens, tokenise(text)))
        for place, instead in pairs(said, written):
            if tags[place] and line.act in OPEN_WORDS:
                counts[
                    ANY_VALUE if len(said) > 1 else BARE_VALUE, "=" if instead == said[place] else instead
                ] += 1
            else:
                counts[said[place], "=" if instead == said[place] else instead] += 1
    rows = "".join(f"{said}\t{written}\t{count}\n" for (said, written), count in sorted(counts.items()))
    slips_file("en").write_text(f"said\twritten\tcount\n{rows}", encoding="utf-8")


if __name__ == "__main__":
    main()
