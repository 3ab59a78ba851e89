"""How often a spoken phrase does what it would do if it were typed.

    python -m scripts.benchmarks.hearing.phrases SPEECH_FOLDER [--lang de] [--stock N]

It drives `gamehost play --typed --json` from outside, and plays each recording with an `@FILE` line.
docs/measurements.md describes the trials and the measures.
"""

import argparse
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import psutil
import soundfile
from msgspec.structs import replace

from host.audio.activity import FRAME_SECONDS, Activity
from host.audio.recordings import read_audio
from host.audio.samples import RATE
from host.dialogue.lines import Lines
from host.dialogue.situations import Situation
from host.errors import GamehostError
from scripts.benchmarks.hearing.baselines import Own, Stock, Texts
from scripts.benchmarks.hearing.phrase_measures import (
    OWN,
    Effect,
    Result,
    by_meaning,
    judge,
    read_links,
    report,
)
from scripts.benchmarks.hearing.phrase_trials import (
    HALVES,
    Trial,
    held_trials,
    real_trials,
    synthetic_trials,
    word_trials,
)
from scripts.benchmarks.hearing.scenes import GRID, UNREACHED, Scene, key_of

Listen = Callable[[Trial, Path], Texts]
_VOICE_RANGE = 10
"""Decibels."""


class Bench:
    def __init__(self, flags: list[str], lang: str, *, preload: bool = True) -> None:
        """With `preload`, no trial pays for loading the recognisers."""
        self._flags, self._lang, self._preload = flags, lang, preload
        self._scene: Scene | None = None
        self._effects: dict[object, Effect] = {}
        self.cpu: list[float] = []
        self.megabytes = 0.0

    def effect(self, trial: Trial, lines: Sequence[str | None]) -> Effect:
        """None stands for a text of which a baseline was unsure."""
        key = trial.context, trial.term, (*lines, *trial.then)
        if key not in self._effects:
            self._effects[key] = self._try(trial, lines)
        return self._effects[key]

    def _try(self, trial: Trial, lines: Sequence[str | None]) -> Effect:
        if self._scene and (self._scene.key != key_of(trial) or not self._scene.leave()):
            self.close()
        fresh, scene = not self._scene, self._scene or Scene(trial, self._flags)
        self._scene = scene
        if fresh and self._preload:
            scene.host.say(f"@{_silence()}")
        scene.enter(trial)
        before, process, replies = scene.host.line, psutil.Process(scene.host.process.pid), []
        for line in (*lines, *trial.then):
            started = sum(process.cpu_times()[:2])
            unsure = {
                "said": Lines(self._lang)("control.unsure"),
                "private": None,
                "view": scene.host.line["view"],
            }
            if scene.host.process.poll() is None:
                replies.append(unsure if line is None else scene.host.say(line))
            if line and line.startswith("@"):
                self.cpu.append(sum(process.cpu_times()[:2]) - started)
                self.megabytes = max(self.megabytes, process.memory_info().rss / 1e6)
        return scene.effect(before, replies)

    def close(self) -> None:
        if self._scene:
            self._scene.close()
        self._scene = None


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory()


@cache
def _silence() -> Path:
    soundfile.write(file := Path(_scratch().name) / "silence.wav", [0.0] * RATE, RATE)
    return file


def _file(trial: Trial) -> Path:
    file = Path(_scratch().name) / f"{trial.recording.replace('/', ' ')}.flac"
    if not file.exists():
        soundfile.write(file, trial.audio(), RATE)
    return file


def _end_of_voice(file: Path) -> float:
    levels = [frame.level for frame in Activity().feed(read_audio(file))]
    loud = max(levels) - _VOICE_RANGE
    return (1 + max(at for at, level in enumerate(levels) if level >= loud)) * FRAME_SECONDS


def run(trials: Sequence[Trial], args: argparse.Namespace) -> dict[str, list[Result]]:
    bench, own = (
        Bench(["--model", args.model] if args.model else [], args.lang),
        Own(args.lang),
    )
    others: dict[str, tuple[Listen, int]] = {}
    if args.stock:
        others["stock"] = Stock(args.lang), args.stock
    results: dict[str, list[Result]] = defaultdict(list)
    texts: dict[tuple[str, str, object], Texts] = {}
    recordings = {
        name: place for place, name in enumerate(dict.fromkeys(trial.recording for trial in trials))
    }
    delays: list[float] = []
    for trial in trials:
        file, place, reached = (
            _file(trial),
            recordings[trial.recording],
            UNREACHED.isdisjoint(trial.context.situation),
        )
        typed = bench.effect(trial, [trial.spoken] if trial.meant else []) if reached else {}
        ours = (
            judge(trial, bench.effect(trial, [f"@{file}"]), typed)
            if reached
            else by_meaning(trial, own(trial, file))
        )
        results[OWN].append(ours)
        held = trial.kind.startswith("held")
        if args.errors and (ours.won != (trial.kind == "held right") if held else ours.outcome != "right"):
            print(
                f"{trial.kind}, {trial.source}: {trial.spoken} ({trial.term}) -> {ours.outcome}: {ours.said}",
                flush=True,
            )
        for name, (listen, every) in others.items():
            # A baseline knows nothing of the term, and stock nothing of the scene.
            key = name, trial.recording, trial.context if name != "stock" else None
            if place % every == 0:
                found = texts[key] = texts.get(key) or listen(trial, file)
                lines = [text if sure else None for text, sure, _ in found.heard if text]
                results[name].append(
                    judge(trial, bench.effect(trial, lines), typed) if reached else by_meaning(trial, found)
                )
        timed = trial.meant and not held and len(results[OWN]) % args.time_every == 0
        if timed and (mine := own(trial, file).heard):
            delays.append(mine[-1][2] - _end_of_voice(file))
    bench.close()
    print(
        f"{OWN}: {statistics.mean(bench.cpu):.2f} s of CPU for a recording; at most {bench.megabytes:.0f} MB"
    )
    for name in others:
        cpu = statistics.mean(each.cpu for key, each in texts.items() if key[0] == name)
        print(f"{name}: {cpu:.2f} s of CPU")
    if delays:
        print(f"Median delay of the text: {statistics.median(delays):.2f} s of {len(delays)}")
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model")
    parser.add_argument("--half", choices=(*HALVES, "both"), default="report")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth trial")
    parser.add_argument("--stock", type=int, metavar="N", help="faster-whisper too, on every Nth recording")
    parser.add_argument("--time-every", type=int, default=7, metavar="N", help="of the trials, for the delay")
    parser.add_argument(
        "--associations", type=Path, metavar="FILE", help="cue and answer, to find bent clues"
    )
    parser.add_argument("--only", metavar="TEXT", help="trials with this in their kind or source")
    parser.add_argument("--errors", action="store_true", help="list what the host got wrong")
    args = parser.parse_args()
    english = args.lang == "en"
    trials = (
        [*real_trials(args.speech), *held_trials(args.speech), *synthetic_trials("en")]
        if english
        else [*word_trials(args.speech, args.lang, "table")]
    )
    trials = [trial for trial in trials if not args.only or args.only in f"{trial.kind} {trial.source}"]
    trials = [trial for trial in trials if args.half in ("both", trial.half)][:: args.every]
    trials = [_on_the_grid(trial) for trial in sorted(trials, key=key_of)]
    report(run(trials, args), read_links(args.associations))


def _on_the_grid(trial: Trial) -> Trial:
    tiles = GRID if Situation.WORDS in trial.context.situation else ""
    return trial._replace(context=replace(trial.context, letters=tiles))


if __name__ == "__main__":
    try:
        main()
    except GamehostError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
