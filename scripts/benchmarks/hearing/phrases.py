"""How often a spoken phrase does what it would do if it were typed.

    python -m scripts.benchmarks.hearing.phrases SPEECH_FOLDER [--lang de] [--released CHECKOUT] [--stock]

It drives `gamehost play --typed --json` from outside, and plays each recording with an `@FILE` line.
docs/phrases.md describes the trials and the measures.
"""

import argparse
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import soundfile
from msgspec.structs import replace

from host.audio.samples import RATE
from host.cli.batch import read_rows
from host.dialogue.intents import IntentName
from host.dialogue.lines import Lines
from host.dialogue.situations import Situation
from host.errors import GamehostError
from host.listening.phrases.readings import meaning
from host.listening.phrases.scoring import action_of
from host.words import language
from scripts.benchmarks.hearing.baselines import Stock, Texts, Worker
from scripts.benchmarks.hearing.phrase_trials import HALVES, Trial, real_trials, synthetic_trials, word_trials
from scripts.benchmarks.hearing.scenes import GRID, UNREACHED, Scene, key_of

Effect = dict[str, Any]
Listen = Callable[[Trial, Path], Texts]
_OWN = "gamehost"


class Result(NamedTuple):
    trial: Trial
    outcome: str
    """`right`, `uncaught` (the word), `wrong word`, `wrong`, `asked` or `silence`."""
    said: str
    word: str = ""
    won: bool = False


def judge(trial: Trial, heard: Effect, typed: Effect) -> Result:
    view, wanted, said = heard["view"], typed["view"], " ".join(heard["said"])
    words, meant = language(trial.context.lang), trial.meant
    word, won = (
        "".join(view["clues"][-1:]),
        view["phase"] != "clue" and heard["changed"] and not view["clues"],
    )
    same = all(heard.get(key) == typed.get(key) for key in ("shown", "chosen"))
    same &= {**view, "clues": len(view["clues"])} == {**wanted, "clues": len(wanted["clues"])}
    if not said:
        outcome = "right" if not typed["said"] else "silence"
    elif not heard["changed"] and heard["said"][-1:] == Lines(trial.context.lang)("control.unsure"):
        outcome = "asked"
    elif not same or not typed["said"] or (not typed["changed"] and heard["said"][0] != typed["said"][0]):
        outcome = "wrong"
    elif view["clues"] != wanted["clues"] and not words.same_sounds(word, wanted["clues"][-1]):
        outcome = "wrong word" if word else "uncaught"
    elif meant and meant.name == IntentName.GUESS and not won and heard["said"][0] != typed["said"][0]:
        echo = heard["said"][0].partition(". ")
        outcome = (
            "uncaught" if not echo[2] else "right" if words.same_sounds(echo[0], meant.word) else "wrong word"
        )
    else:
        outcome = "right"
    return Result(trial, outcome, said, word, won)


def by_meaning(trial: Trial, texts: Texts) -> Result:
    """For a scene that cannot be reached from outside."""
    words, meant = language(trial.context.lang), trial.meant
    for text, sure, _ in texts.heard:
        if intent := meaning(text, trial.context):
            names = (
                len(intent.names) == len(meant.names)
                and all(map(words.same_sounds, intent.names, meant.names))
                if meant
                else False
            )
            same = (
                meant
                and names
                and action_of(replace(intent, names=meant.names), trial.context)
                == action_of(meant, trial.context)
            )
            return Result(trial, "asked" if not sure else "right" if same else "wrong", text)
    return Result(trial, "silence" if meant else "right", "")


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
        key = trial.context, trial.term, tuple(lines)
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
        for line in lines:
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


def run(trials: Sequence[Trial], args: argparse.Namespace) -> dict[str, list[Result]]:
    bench, own = (
        Bench(["--model", args.model] if args.model else [], args.lang),
        Worker(Path.cwd(), args.lang, released=False),
    )
    others: dict[str, tuple[Listen, int]] = {}
    if args.released:
        others["released"] = Worker(args.released, args.lang, released=True), 1
    if args.stock:
        others["stock"] = Stock(args.lang), args.stock
    results: dict[str, list[Result]] = defaultdict(list)
    texts: dict[tuple[str, str, object], Texts] = {}
    recordings = {
        name: place for place, name in enumerate(dict.fromkeys(trial.recording for trial in trials))
    }
    later: list[float] = []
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
        results[_OWN].append(ours)
        if args.errors and ours.outcome != "right":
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
                timed = name == "released" and trial.meant and len(results[name]) % args.time_every == 0
                if timed and found.heard and (mine := own(trial, file).heard):
                    later.append(mine[-1][2] - found.heard[-1][2])
    bench.close()
    print(
        f"{_OWN}: {statistics.mean(bench.cpu):.2f} s of CPU for a recording; at most {bench.megabytes:.0f} MB"
    )
    for name in others:
        cpu = statistics.mean(each.cpu for key, each in texts.items() if key[0] == name)
        print(f"{name}: {cpu:.2f} s of CPU")
    if later:
        quartiles = ", ".join(f"{each:+.2f}" for each in statistics.quantiles(later))
        print(f"Later than the released listener, in seconds, quartiles of {len(later)}: {quartiles}")
    return results


def measures(
    links: set[tuple[str, str]],
) -> Iterator[tuple[str, Callable[[Trial], object], Callable[[Result], object]]]:
    """Each with the trials that it is about, and what it counts."""

    def real(*kinds: str) -> Callable[[Trial], bool]:
        return lambda trial: trial.kind in kinds and trial.source != "synthetic"

    def synthetic(*kinds: str) -> Callable[[Trial], bool]:
        return lambda trial: trial.kind in kinds and trial.source == "synthetic"

    def came(*outcomes: str) -> Callable[[Result], bool]:
        return lambda result: result.outcome in outcomes

    def bent(result: Result) -> bool:
        return result.outcome == "wrong word" and (result.trial.term.lower(), result.word.lower()) in links

    yield "Right guess taken", real("right"), lambda result: result.won
    yield "Right guess ruled wrong", real("right"), came("wrong")
    yield "Like-sounding guess taken", real("near"), lambda result: result.won and result.outcome != "right"
    yield "Unrelated guess taken", real("other"), lambda result: result.won
    yield "A wrong guess repeated as another word", real("other"), came("wrong word")
    for name, kind in (("Clue", "clue"), ("Unrelated clue", "stray")):
        yield f"{name} taken, with no wrong word", real(kind), came("right", "uncaught")
        yield f"{name}: word right", real(kind), came("right")
        yield f"{name}: a wrong word said", real(kind), came("wrong word")
    if links:
        yield "Unrelated clue bent towards the term", real("stray"), bent
    yield "Yes, no, numbers and names", real("answer"), came("right")
    yield "Wake word", real("wake"), came("right")
    yield (
        "Silence where an answer was due",
        real("clue", "stray", "right", "near", "other", "answer"),
        came("silence"),
    )
    yield "Talk that gets a reaction", real("talk"), lambda result: result.outcome != "right"
    kinds = ("commands", "names", "new names", "clues", "guesses")
    yield "Synthetic: whole phrases right", synthetic(*kinds), came("right")
    yield "Synthetic: done, but for an uncaught word", synthetic(*kinds), came("uncaught")
    yield "Synthetic: a wrong word or action", synthetic(*kinds), came("wrong", "wrong word")
    for kind in kinds:
        yield f"Synthetic: {kind} right", synthetic(kind), came("right")
    yield "Synthetic: talk that acts", synthetic("talk"), came("wrong", "wrong word", "uncaught")
    yield "Synthetic: talk that is asked about", synthetic("talk"), came("asked")


def report(results: dict[str, list[Result]], links: set[tuple[str, str]]) -> None:
    columns = dict(results)
    for source in sorted({result.trial.source for result in results[_OWN]} - {"synthetic"}):
        columns[f"{_OWN}, {source}"] = [result for result in results[_OWN] if result.trial.source == source]
    print(f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for name, about, counts in measures(links):
        found = [
            [bool(counts(result)) for result in column if about(result.trial)] for column in columns.values()
        ]
        shares = (f"{sum(each) / len(each):.0%} ({sum(each)}/{len(each)})" if each else "" for each in found)
        if found[0]:
            print(f"| {name} | {' | '.join(shares)} |")


def _links(file: Path | None) -> set[tuple[str, str]]:
    pairs = {(row["cue"], row["answer"]) for _, row in read_rows(file, ("cue", "answer"))} if file else set()
    return pairs | {(answer, cue) for cue, answer in pairs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model")
    parser.add_argument("--half", choices=(*HALVES, "both"), default="report")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth trial")
    parser.add_argument(
        "--released", type=Path, metavar="CHECKOUT", help="of the first release, as a baseline"
    )
    parser.add_argument("--stock", type=int, metavar="N", help="faster-whisper too, on every Nth recording")
    parser.add_argument(
        "--time-every", type=int, default=7, metavar="N", help="of the released listener's trials"
    )
    parser.add_argument(
        "--associations", type=Path, metavar="FILE", help="cue and answer, to find bent clues"
    )
    parser.add_argument("--errors", action="store_true", help="list what the host got wrong")
    args = parser.parse_args()
    english = args.lang == "en"
    trials = (
        [*real_trials(args.speech), *synthetic_trials("en")]
        if english
        else [*word_trials(args.speech, args.lang, "table")]
    )
    trials = [trial for trial in trials if args.half in ("both", trial.half)][:: args.every]
    trials = [_on_the_grid(trial) for trial in sorted(trials, key=key_of)]
    report(run(trials, args), _links(args.associations))


def _on_the_grid(trial: Trial) -> Trial:
    tiles = GRID if Situation.WORDS in trial.context.situation else ""
    return trial._replace(context=replace(trial.context, letters=tiles))


if __name__ == "__main__":
    try:
        main()
    except GamehostError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
