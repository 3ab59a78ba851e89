"""How much of people's own wording acts as meant, and how fast a typed line is answered.

    python -m scripts.benchmarks.wordings FILE... [--lower] [--show]

A file is named after its language, as in `en-1.txt`. Each row is `scene: what is meant: line | line | ...`.
A line is said at a fresh table, and "yes" answers the host if it asks whether that was meant. Where `nothing`
is meant nobody answers, and the game must stay as it was. The baseline is the exact phrases alone.
"""

import argparse
import re
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from host.dialogue.intents import Intent
from host.understanding.model import load_reader
from tests.dialogue import scenes as english
from tests.dialogue.german import table as german
from tests.table import PLAYERS, TERMS, Play

SCENES = {"look": "secret", "start": "secret", "late": "three clues", "game": "lobby", "card": "choose"}
ENTRIES = {
    "show": "show forgot",
    "give_up": "give-up skip",
    "terse": "briefer",
    "quit": "quit quit.done",
    "resume": "unpause",
    "can_win": "ask.chances",
    "new_term": "redraw swap swap.another swap.puzzled assist.meaning",
    "no": "no box.none allow",
    "out_of_words": "game.out-of-words",
    "outlines": "game.outlines",
    "nobody": "credit.nobody no",
    "easy_for": "easy-for",
}
TARGETS = {"en": (0.9, 1), "de": (0.85, 2)}


def table(scene: str, lang: str, letter: str, reader: bool) -> Any:
    setup, lines = (german.SCENES if lang == "de" else english.SCENES)[SCENES.get(scene, scene)]
    terms = (
        {"terms": german.SHAPES if setup.get("game") == "outlines" else german.TERMS} if lang == "de" else {}
    )
    play = Play(**{"players": PLAYERS, "lang": lang, "reader": reader, **terms, **setup})
    play.say("", *lines, "")
    if letter and letter not in play.view.letters:
        # The line needs its tile.
        return table_with(letter, lang, terms | {"reader": reader})
    return play


def table_with(letter: str, lang: str, terms: dict[str, Any]) -> Any:
    play = Play(lang=lang, real_tiles=True, **({"terms": TERMS} | terms))
    play.say(*[" ".join("BCDF" + letter)] * 5, "zeig her" if lang == "de" else "show me")
    return play


def acted(play: Any, meant: str, taken: list[Intent]) -> bool:
    kind, _, value = meant.partition(" ")
    view = play.view
    if kind in ("clue", "guess"):
        last = view.clues[-1] if view.clues else None
        return last is not None and str(last.word if kind == "clue" else last.guess).lower() == value.lower()
    if kind == "names":
        return ",".join(player.name for player in view.players) == value
    wanted = [*ENTRIES.get(kind, kind).split(), f"ask.{kind}", *["box.real"] * (kind == "yes")]
    if not taken or taken[-1].entry not in wanted or not (play.reply.lines or play.reply.private):
        return False
    return value in ("", taken[-1].player, str(taken[-1].number % 6))


def try_line(scene: str, meant: str, text: str, lang: str, reader: bool) -> tuple[str, float, str]:
    """What came of the line, how long its answer took, and what the host said."""
    play = table(scene, lang, meant[5].upper() if meant.startswith("clue ") else "", reader)
    talk, taken = play.talk, list[Intent]()
    act = talk._act
    talk._act = lambda intent, tapped: taken.append(intent) or act(intent, tapped)  # type: ignore[func-returns-value]
    before = (talk.table and talk.table.game, talk.paused, talk.finished)
    began = time.perf_counter()
    said = play.say(text)
    seconds = time.perf_counter() - began
    if meant == "nothing":
        changed = before != (talk.table and talk.table.game, talk.paused, talk.finished)
        return "changed" if changed else "asked" if play.view.question else "left alone", seconds, said
    confirmed = talk.aside is not None
    if confirmed:
        play.say("ja" if lang == "de" else "yes")
    return ("confirmed" if confirmed else "acted") if acted(play, meant, taken) else "missed", seconds, said


def score(file: Path, reader: bool, *, lower: bool, show: bool) -> bool:
    lang, counts, times = file.stem[:2], Counter[str](), []
    for row in file.read_text(encoding="utf-8").splitlines():
        scene, meant, lines = row.split(": ", 2)
        for line in lines.split(" | "):
            text = re.sub(r"[^\w\s']", "", line).lower() if lower else line
            outcome, seconds, said = try_line(scene, meant, text, lang, reader)
            counts[outcome] += 1
            times.append(seconds)
            if show and outcome in ("missed", "changed", "asked"):
                print(f"  {outcome} [{scene}] {meant}: {text} => {said[:70]}")
    right = counts["acted"] + counts["confirmed"]
    requests = right + counts["missed"]
    print(
        f"{file.name}, {'with the reader' if reader else 'baseline: exact phrases alone'}\n"
        f"  {right} of {requests} as meant, {counts['confirmed']} of them after a yes\n"
        f"  of {len(times) - requests} others, {counts['changed']} changed the game"
        f" and {counts['asked']} drew a question\n"
        f"  95% answered within {sorted(times)[len(times) * 95 // 100] * 1000:.0f} ms"
    )
    return right >= TARGETS[lang][0] * requests and counts["changed"] <= TARGETS[lang][1]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--lower", action="store_true", help="in lower case, without punctuation")
    parser.add_argument("--show", action="store_true", help="list the lines that went wrong")
    parser.add_argument("--no-baseline", action="store_true")
    args = parser.parse_args()
    met = True
    for file in args.files:
        load_reader(file.stem[:2])
        met &= score(file, True, lower=args.lower, show=args.show)
        if not args.no_baseline:
            score(file, False, lower=args.lower, show=False)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
