"""What came of a spoken phrase, and the table of all that."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from host.cli.batch import read_rows
from host.dialogue.intents import IntentName
from host.dialogue.lines import Lines
from host.listening.phrases.scoring import action_of
from host.words import language
from scripts.benchmarks.hearing.baselines import Texts
from scripts.benchmarks.hearing.phrase_trials import Trial, understand

Effect = dict[str, Any]
OWN = "gamehost"


class Result(NamedTuple):
    trial: Trial
    outcome: str
    """`right`, `uncaught` (the word), `wrong word`, `wrong`, `asked`, `verdict` or `silence`."""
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
    if view["question"] == "verdict" != wanted["question"]:
        outcome, won = "verdict", False
    elif not said:
        outcome = "right" if not typed["said"] else "silence"
    elif not heard["changed"] and Lines(trial.context.lang)("control.unsure")[0] in heard["said"]:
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
        if intent := understand(text, trial.context):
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
    for name, kind in (("Right", "right"), ("Like-sounding", "near"), ("Unrelated", "other")):
        yield f"{name} guess left to the giver", real(kind), came("verdict")
    yield "Like-sounding guess taken", real("near"), lambda result: result.won and result.outcome != "right"
    yield "Unrelated guess taken", real("other"), lambda result: result.won
    yield "Held: right guess taken", real("held right"), lambda result: result.won
    yield "Held: like-sounding guess taken", real("held near"), lambda result: result.won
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
    yield "Synthetic: done, but for an uncaught word", synthetic(*kinds), came("uncaught", "verdict")
    yield "Synthetic: a wrong word or action", synthetic(*kinds), came("wrong", "wrong word")
    for kind in kinds:
        yield f"Synthetic: {kind} right", synthetic(kind), came("right")
    yield "Synthetic: talk that acts", synthetic("talk"), came("wrong", "wrong word", "uncaught", "verdict")
    yield "Synthetic: talk that is asked about", synthetic("talk"), came("asked")


def report(results: dict[str, list[Result]], links: set[tuple[str, str]]) -> None:
    columns = dict(results)
    for source in sorted({result.trial.source for result in results[OWN]} - {"synthetic"}):
        columns[f"{OWN}, {source}"] = [result for result in results[OWN] if result.trial.source == source]
    print(f"| | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for name, about, counts in measures(links):
        found = [
            [bool(counts(result)) for result in column if about(result.trial)] for column in columns.values()
        ]
        shares = (f"{sum(each) / len(each):.0%} ({sum(each)}/{len(each)})" if each else "" for each in found)
        if found[0]:
            print(f"| {name} | {' | '.join(shares)} |")


def read_links(file: Path | None) -> set[tuple[str, str]]:
    pairs = {(row["cue"], row["answer"]) for _, row in read_rows(file, ("cue", "answer"))} if file else set()
    return pairs | {(answer, cue) for cue, answer in pairs}
