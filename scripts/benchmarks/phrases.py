"""How often a spoken phrase does what was meant, beside the plain transcript of the same sound.

    python -m scripts.benchmarks.phrases [--lang en] [--half report] [--engine auto] [--model NAME] [--errors]

The speech is synthetic. docs/phrases.md tells how it is made and judged.
"""

import argparse
import contextlib
import math
import random
import statistics
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from host.audio.activity import FRAME_SAMPLES, FRAME_SECONDS, Activity
from host.audio.samples import RATE, Audio
from host.engines.interface import Recogniser
from host.engines.registry import ENGINE_CHOICES, load_recogniser
from host.errors import GamehostError
from host.listening.listener import Listener
from host.listening.phrases.readings import prepare
from host.listening.phrases.utterances import PAUSE, Cutter
from host.session.inputs import Heard
from scripts.benchmarks.phrase_trials import OUTCOMES, Trial, outcome, read_trials
from scripts.rigs.phrase_room import BEFORE, at_table, murmur, spoken

Timed = list[tuple[Heard, float]]
"""Each with the second at which it is known, had the processor nothing else to do."""


def product(recogniser: Recogniser, audio: Audio, trial: Trial) -> Timed:
    listener = Listener(recogniser, clock=time.process_time)
    listener.expect(trial.expectation)
    found: Timed = []
    for end in range(FRAME_SAMPLES, len(audio), FRAME_SAMPLES):
        inputs = listener.feed(audio[end - FRAME_SAMPLES : end])
        found += [(each, end / RATE + listener.lag) for each in inputs if isinstance(each, Heard)]
    return found + [(each, len(audio) / RATE) for each in listener.flush() if isinstance(each, Heard)]


def plain(recogniser: Recogniser, audio: Audio, trial: Trial) -> Timed:
    """The same pauses, but each utterance is only transcribed, once it is over."""
    cutter, done = Cutter(), 0.0
    found: Timed = []
    for count, frame in enumerate(Activity().feed(audio), 1):
        cutter.feed(frame)
        if cutter.pause >= PAUSE:
            if utterance := cutter.utterance():
                started = time.process_time()
                text = recogniser.hear(utterance.audio).transcribe().text
                done = max(done, count * FRAME_SECONDS) + time.process_time() - started
                found.append((Heard(text, 0), done))
            cutter.close()
    return found


class Result(msgspec.Struct):
    line: int
    kind: str
    way: str
    outcome: str
    heard: list[str]
    delay: float | None
    cpu: float


def measure(recogniser: Recogniser, trial: Trial, background: Audio | None) -> Iterator[Result]:
    speech = spoken(trial.text, trial.voice)
    audio, ended = at_table(speech, background, trial.number), BEFORE + len(speech) / RATE
    for way in (plain, product):
        started = time.process_time()
        found = way(recogniser, audio, trial)
        cpu = time.process_time() - started
        result = outcome(trial, [heard for heard, _ in found])
        delays = [at - ended for _, at in found if at > ended and trial.meant and result == "right"]
        texts = [heard.text for heard, _ in found]
        yield Result(trial.number, trial.kind, way.__name__, result, texts, min(delays, default=None), cpu)


def report(results: Sequence[Result]) -> None:
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for each in sorted(results, key=lambda each: each.line):
        counts[each.kind, each.way][each.outcome] += 1
    print(f"| synthetic | lines | way | {' | '.join(OUTCOMES)} |\n{'|---' * 7}|")
    for (kind, way), count in counts.items():
        shares = " | ".join(f"{count[result] / count.total():.0%}" for result in OUTCOMES)
        print(f"| {kind} | {count.total()} | {way} | {shares} |")
    for way in dict.fromkeys(each.way for each in results):
        own = [each for each in results if each.way == way]
        delays = sorted(each.delay for each in own if each.delay is not None) or [math.nan]
        print(
            f"{way}: delay {statistics.median(delays):.2f} s (median), {delays[len(delays) * 9 // 10]:.2f} s "
            f"(90th percentile); CPU {statistics.mean(each.cpu for each in own):.2f} s a line"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--engine", choices=ENGINE_CHOICES, default="auto")
    parser.add_argument("--model")
    parser.add_argument("--half", choices=("tune", "report", "both"), default="report")
    parser.add_argument("--lines", type=Path, help="other lines, in the form of phrase_lines_en.yaml")
    parser.add_argument("--shift", type=int, default=0, help="give each line to a later voice")
    parser.add_argument("--most", type=int, metavar="N", help="take only N lines")
    parser.add_argument(
        "--keep", type=Path, metavar="FILE", help="keep results here, and go on from those in it"
    )
    parser.add_argument("--quiet", action="store_true", help="no echo and no murmur")
    parser.add_argument("--errors", action="store_true", help="list what the product got wrong")
    args = parser.parse_args()
    recogniser = load_recogniser(args.lang, args.engine, args.model)
    trials = read_trials(
        args.lines or Path(__file__).with_name(f"phrase_lines_{args.lang}.yaml"), args.lang, args.shift
    )
    talk = [t for t in trials if t.kind == "talk" and t.half == "tune" and len(t.text) > 20]
    background = None if args.quiet else murmur([spoken(each.text, each.voice) for each in talk])
    chosen = [trial for trial in trials if args.half in ("both", trial.half)]
    # In this order a run that is cut short is a fair sample.
    random.Random(0).shuffle(chosen)
    kept = args.keep.read_bytes().splitlines() if args.keep and args.keep.exists() else []
    results = [msgspec.json.decode(line, type=Result) for line in kept]
    done = {each.line for each in results}
    prepare(chosen[0].expectation)
    with contextlib.suppress(KeyboardInterrupt):
        for trial in (trial for trial in chosen[: args.most] if trial.number not in done):
            new = list(measure(recogniser, trial, background))
            results += new
            if args.keep:
                with args.keep.open("ab") as file:
                    file.write(msgspec.json.Encoder().encode_lines(new))
            if args.errors and new[-1].outcome != "right":
                print(f"{new[-1].outcome}: {trial.text} ({trial.voice}) -> {new[-1].heard}", flush=True)
    report(results)


if __name__ == "__main__":
    try:
        main()
    except GamehostError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
