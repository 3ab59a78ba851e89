"""Run the spotter and stock faster-whisper base on the same word-spotting trials.

    python -m scripts.benchmarks.hearing.spotting TRIALS.tsv [--lang de] [--engine vosk] [--plot curve.png]

docs/measurements.md describes the trials file and the measures. Needs the `bench` extra.
"""

import argparse
import json
import re
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from msgspec import Struct, to_builtins
from rich.console import Console
from rich.progress import track

from host.audio.activity import FRAME_SAMPLES
from host.audio.recordings import read_audio, read_blocks
from host.audio.samples import RATE
from host.cli.batch import read_rows
from host.cli.commands.spot import known_term, ring_time
from host.dialogue.types import Context, Expectation
from host.engines.interface import Streaming
from host.engines.registry import ENGINE_CHOICES, find_model, load_recogniser
from host.errors import GamehostError
from host.games.cards import Term
from host.listening.listener import DEFAULT_SENSITIVITY, Listener
from host.listening.recognisers import Recognisers
from host.words import language
from scripts.benchmarks.hearing.remembering import Remembering

SINGLE_WORDS = ("quiet", "voices", "table")
CURVE = (0.0, 0.25, 0.5, 0.75, 1.0)


class Trial(NamedTuple):
    file: Path
    term: str
    condition: str
    kind: str
    word_end: float
    words: int
    spoken: str


class Outcome(Struct, frozen=True):
    trial: Trial
    hit: bool
    cpu: float
    at: float | None = None


class Run(Struct):
    outcomes: list[Outcome]
    megabytes: float | None
    idle: float | None = None


def read_trials(path: Path, lang: str, half: str, every: int) -> list[Trial]:
    """Odd-numbered recordings are for tuning, even-numbered ones for reporting."""
    trials = []
    for _, row in read_rows(path, ("file", "term", "lang", "condition", "kind", "spoken")):
        number = int(re.sub(r"\D", "", Path(row["file"]).stem) or 0)
        in_half = half in ("all", "tuning" if number % 2 else "held-out")
        if row["lang"] == lang and in_half and (number - 1) // 2 % every == 0:
            words = len(row["spoken"].split()) if row["condition"] == "overlap" else 1
            end = float(row.get("word_end") or 0)
            trials.append(
                Trial(
                    path.parent / row["file"],
                    row["term"],
                    row["condition"],
                    row["kind"],
                    end,
                    words,
                    row["spoken"],
                )
            )
    if not trials:
        raise GamehostError(f"{path} has no such trials.")
    return trials


def run_product(trials: Sequence[Trial], args: argparse.Namespace) -> Run:
    language(args.lang).prepare()
    clock = time.process_time if args.clock == "cpu" else time.perf_counter
    listener = Listener(
        Recognisers(load_recogniser(args.lang, args.engine, args.model)), args.sensitivity, clock
    )
    outcomes = [_listen(listener, trial, args.lang) for trial in _with_progress("gamehost", trials)]
    return Run(outcomes, _peak_megabytes(), _idle_share(listener, args.lang))


def run_curve(trials: Sequence[Trial], args: argparse.Namespace) -> dict[float, list[Outcome]]:
    """On a clock that stands still, so that every sensitivity gets the same looks."""
    recogniser = load_recogniser(args.lang, args.engine, args.model)
    shared = Recognisers(recogniser if isinstance(recogniser, Streaming) else Remembering(recogniser))
    listeners = {sensitivity: Listener(shared, sensitivity, lambda: 0.0) for sensitivity in CURVE}
    curve: dict[float, list[Outcome]] = defaultdict(list)
    for trial in _with_progress("curve", [t for t in trials if t.condition != "talk" and t.kind != "near"]):
        hit = True
        # What does not ring at one sensitivity rings at no lower one.
        for sensitivity in reversed(CURVE):
            hit = hit and _listen(listeners[sensitivity], trial, args.lang).hit
            curve[sensitivity].append(Outcome(trial, hit, 0.0))
    return dict(curve)


def run_stock(trials: Sequence[Trial], args: argparse.Namespace) -> Run:
    """Transcribe the whole file with faster-whisper's defaults, then look for the term."""
    from faster_whisper import WhisperModel

    from scripts.benchmarks.hearing.stock import stock_model

    model = WhisperModel(
        stock_model(find_model(args.lang, "whisper", "base")), "cpu", compute_type="int8", cpu_threads=1
    )
    words = language(args.lang)
    heard: dict[Path, tuple[str, float]] = {}
    for file in _with_progress("stock", list(dict.fromkeys(trial.file for trial in trials))):
        started = time.process_time()
        segments, _ = model.transcribe(read_audio(file), language=args.lang)
        heard[file] = words.key(" ".join(segment.text for segment in segments)), time.process_time() - started
    outcomes = []
    for trial in trials:
        text, cpu = heard[trial.file]
        outcomes.append(
            Outcome(trial, any(f" {f} " in f" {text} " for f in words.spoken_forms(trial.term)), cpu)
        )
    return Run(outcomes, _peak_megabytes())


def _listen(listener: Listener, trial: Trial, lang: str) -> Outcome:
    term, started = known_term(trial.term, lang), time.process_time()
    at = ring_time(listener, term, lang, read_blocks(trial.file))
    return Outcome(trial, at is not None, time.process_time() - started, at)


def _idle_share(listener: Listener, lang: str) -> float:
    """Of one core, while it waits for a shout in a minute of a microphone's hiss."""
    listener.expect(Expectation(1, Context(lang, wake_word=""), term=Term("silence")))
    listener.reset()
    hiss = np.random.default_rng(0).normal(0, 0.002, 60 * RATE).astype(np.float32)
    started = time.process_time()
    for block in hiss.reshape(-1, FRAME_SAMPLES):
        listener.feed(block)
    return (time.process_time() - started) / 60


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 976.6)


Item = TypeVar("Item")


def _with_progress(name: str, items: Sequence[Item]) -> Iterable[Item]:
    console = Console(stderr=True)
    return track(items, name, console=console, auto_refresh=False, disable=not console.is_terminal)


def recall(outcomes: Sequence[Outcome], conditions: Sequence[str]) -> tuple[int, int]:
    said = [o for o in outcomes if o.trial.kind == "said" and o.trial.condition in conditions]
    return sum(o.hit for o in said), len(said)


def false_bells(outcomes: Sequence[Outcome]) -> tuple[int, int]:
    wrong = [o for o in outcomes if o.trial.kind == "other" and o.trial.condition != "talk"]
    return sum(o.hit for o in wrong), sum(o.trial.words for o in wrong)


def figures(run: Run) -> dict[str, str]:
    def share(hits: int, count: int, digits: int = 1) -> str:
        return f"{hits / count:.{digits}%} ({hits}/{count})" if count else ""

    def delay(conditions: Sequence[str]) -> str:
        rung = [o for o in said if o.trial.condition in conditions]
        delays = [o.at - o.trial.word_end for o in rung if o.at is not None]
        return f"{np.percentile(delays, 90):.2f} s" if delays else ""

    outcomes = run.outcomes
    said = [o for o in outcomes if o.trial.kind == "said"]
    conditions = dict.fromkeys(o.trial.condition for o in said)
    near = [o.hit for o in outcomes if o.trial.kind == "near"]
    talk = [o.hit for o in outcomes if o.trial.condition == "talk"]
    return {
        **{f"Recall, {name}": share(*recall(outcomes, [name])) for name in conditions},
        "False bells per wrong word": share(*false_bells(outcomes), digits=2),
        "Near words that ring": share(sum(near), len(near)),
        "Bells in talk trials": f"{sum(talk)} in {len(talk)}" if talk else "",
        "Delay, 90th percentile, single words": delay(SINGLE_WORDS),
        "Delay, 90th percentile, overlap": delay(["overlap"]),
        "CPU per single word": f"{_cpu_per_word(run):.2f} s"
        * any(name in SINGLE_WORDS for name in conditions),
        "Peak memory": f"{run.megabytes:.0f} MB" if run.megabytes else "",
        "CPU in a silent room": "" if run.idle is None else f"{run.idle:.1%} of a core",
    }


def _cpu_per_word(run: Run) -> float:
    return float(np.mean([o.cpu for o in run.outcomes if o.trial.condition in SINGLE_WORDS] or [np.nan]))


def print_table(product: Run, stock: Run | None) -> None:
    ours, theirs = figures(product), figures(stock) if stock else {}
    if stock:
        ours["CPU per single word"] += f" ({_cpu_per_word(product) / _cpu_per_word(stock):.2f} of stock)"
    print("| | stock faster-whisper base | gamehost |\n|---|---|---|")
    for name, figure in ours.items():
        if figure:
            print(f"| {name} | {theirs.get(name, '')} | {figure} |")


def plot(curve: dict[float, list[Outcome]], stock: Run | None, file: Path) -> None:
    from matplotlib.figure import Figure

    def point(outcomes: Sequence[Outcome], condition: str) -> tuple[float, float]:
        (bells, words), (hits, said) = false_bells(outcomes), recall(outcomes, [condition])
        return 100 * bells / max(1, words), 100 * hits / max(1, said)

    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    for condition in (*SINGLE_WORDS, "overlap"):
        if recall(curve[CURVE[0]], [condition])[1]:
            points = [point(curve[sensitivity], condition) for sensitivity in CURVE]
            (line,) = axes.plot(*zip(*points, strict=True), "o-", label=condition)
            if stock:
                axes.plot(*point(stock.outcomes, condition), "x", color=line.get_color(), markersize=9)
    axes.set(xlabel="False bells per wrong word (%)", ylabel="Recall (%)")
    axes.set_title(f"Dots: sensitivity {', '.join(f'{s:g}' for s in CURVE)}. Crosses: stock.", fontsize=10)
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(file)


Result = TypeVar("Result")


def _apart(
    job: Callable[[Sequence[Trial], argparse.Namespace], Result],
    trials: Sequence[Trial],
    args: argparse.Namespace,
) -> Result:
    """In a process of its own, so that memory and thread settings are its own too."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(job, trials, args).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("trials", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--engine", choices=ENGINE_CHOICES, default="whisper")
    parser.add_argument("--model")
    parser.add_argument("--sensitivity", type=float, default=DEFAULT_SENSITIVITY)
    parser.add_argument("--half", choices=("held-out", "tuning", "all"), default="held-out")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth recording")
    parser.add_argument(
        "--stock-every", type=int, default=1, metavar="N", help="of those, for stock; 0: none"
    )
    parser.add_argument("--clock", choices=("wall", "cpu"), default="wall", help="cpu: for a busy machine")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw recall against false bells")
    parser.add_argument("--rows", type=Path, metavar="FILE", help="write each trial's outcome as JSON")
    args = parser.parse_args()
    trials = read_trials(args.trials, args.lang, args.half, args.every)
    product, stock = _apart(run_product, trials, args), None
    if args.rows:
        args.rows.write_text(json.dumps(to_builtins(product.outcomes, enc_hook=str)), encoding="utf-8")
    if args.stock_every:
        fewer = read_trials(args.trials, args.lang, args.half, args.every * args.stock_every)
        stock = _apart(run_stock, fewer, args)
    print_table(product, stock)
    if args.plot:
        sys.stdout.flush()
        plot(_apart(run_curve, trials, args), stock, args.plot)


if __name__ == "__main__":
    try:
        main()
    except GamehostError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
