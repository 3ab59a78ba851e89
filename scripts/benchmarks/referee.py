"""Score the referee on labelled pairs, beside the rules that other word games use.

    python -m scripts.benchmarks.referee tests/referee/clues.tsv tests/referee/guesses.tsv --misses

A file of clues has the columns lang, term, clue, expected (legal or illegal) and kind.
A file of guesses has lang, term, guess and expected (right or wrong).
A file of mixed kinds has lang, term, said and expected (a key of `KINDS`).
"""

import argparse
import re
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from rapidfuzz import fuzz

from host import GamehostError, judge_clue, match_guess
from host.cli.batch import Row, read_rows
from host.referee import find_mention
from host.words import language

_ENDINGS = {"en": "(ing|ed|es|er|est|ly|s|e|y)$", "de": "(ern|em|en|er|es|e|s|n)$"}
# The child reports its own peak memory, which the parent cannot tell from that of other children.
_COLD_CHECK = """
import sys, time
from host.cli.main import main
main(["check", "window", "glass", "--lang", sys.argv[1]])
if sys.platform == "linux":
    peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM")).split()[1]
    print(f"{time.process_time():.2f} s CPU, {int(peak) / 1024:.0f} MB")
else:
    print(f"{time.process_time():.2f} s CPU")
"""


def substring_or_stem(row: Row) -> bool:
    """Is the clue legal?"""
    term, clue = row["term"].lower(), row["clue"].lower()
    stems = {re.sub(_ENDINGS.get(row["lang"], "$"), "", word) for word in (term, clue)}
    return not (term in clue or clue in term or len(stems) == 1)


def fuzzy_ratio(row: Row) -> bool:
    """Is the guess right?"""
    return fuzz.ratio(row["term"].lower(), row["guess"].lower()) >= 80


def our_clue(row: Row) -> bool:
    return judge_clue(row["term"], row["clue"], lang=row["lang"]).legal


def our_guess(row: Row) -> bool:
    return match_guess(row["term"], row["guess"], lang=row["lang"])


def _ruled(row: Row) -> str:
    return judge_clue(row["term"], row["said"], lang=row["lang"]).kind


KINDS: dict[str, Callable[[Row], bool]] = {
    "fair guess": lambda row: match_guess(row["term"], row["said"], lang=row["lang"]),
    "unfair guess": lambda row: not KINDS["fair guess"](row),
    "foul": lambda row: _ruled(row) not in ("legal", "words"),
    "look-alike": lambda row: _ruled(row) == "legal",
    "name or compound": lambda row: _ruled(row) != "words",
    "free phrase": lambda row: _ruled(row) == "words",
    "mention": lambda row: find_mention(row["term"], row["said"], lang=row["lang"]),
    "other use": lambda row: not KINDS["mention"](row),
}
"""Was a row of this kind ruled fairly?"""


def _score_kinds(rows: list[Row], *, misses: bool) -> None:
    groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        if row["expected"] not in KINDS:
            raise GamehostError(f"There is no kind {row['expected']!r}. Choose from: {', '.join(KINDS)}.")
        groups[row["lang"], row["expected"]].append(row)
    for (lang, kind), group in groups.items():
        missed = [row for row in group if not KINDS[kind](row)]
        print(f"{lang} {kind:23}{_share(len(group) - len(missed), len(group))}")
        for row in missed if misses else ():
            print(f"  missed: {row['term']} / {row['said']}")


def _share(count: int, total: int) -> str:
    return f"{count}/{total} {count / total:.1%}".rjust(18)


def _score(
    rows: list[Row],
    column: str,
    judge: Callable[[Row], bool],
    baseline: Callable[[Row], bool],
    *,
    misses: bool,
) -> None:
    groups: dict[tuple[str, str], list[tuple[bool, bool]]] = defaultdict(list)
    seconds, missed = [], []
    for row in rows:
        start = time.process_time()
        verdict = judge(row)
        seconds.append(time.process_time() - start)
        if verdict != (row["expected"] in ("legal", "right")):
            missed.append(f"  missed: {row['lang']} {row['term']} / {row[column]} ({row['expected']})")
        if column == "guess":
            groups[row["lang"], f"{row['expected']} accepted"].append((verdict, baseline(row)))
            continue
        names = (
            ["legal called a foul"]
            if row["expected"] == "legal"
            else [f"{row['kind']} caught", "all fouls caught"]
        )
        for name in names:
            groups[row["lang"], name].append((not verdict, not baseline(row)))
    print(f"{'':26}{'gamehost':>18}{baseline.__name__:>20}")
    for (lang, name), verdicts in sorted(groups.items()):
        ours, theirs = (_share(sum(each), len(verdicts)) for each in zip(*verdicts, strict=True))
        print(f"{lang} {name:23}{ours}  {theirs}")
    slow = sorted(seconds)[len(seconds) * 99 // 100]
    print(f"CPU per ruling: mean {statistics.mean(seconds) * 1000:.2f} ms, 99% within {slow * 1000:.2f} ms")
    if misses:
        print(*missed, sep="\n")


def _cold_check(lang: str) -> None:
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _COLD_CHECK, lang], capture_output=True, text=True, check=True
    )
    print(f"cold check, {lang}: {time.perf_counter() - start:.2f} s, {done.stdout.splitlines()[-1]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the pairs that the referee got wrong")
    args = parser.parse_args()
    langs: set[str] = set()
    for path in args.files:
        rows = [row for _, row in read_rows(path, ("lang", "term", "expected"))]
        if not rows:
            raise GamehostError(f"{path} has no rows.")
        for lang in {row["lang"] for row in rows} - langs:
            language(lang).prepare()
            langs.add(lang)
        print(f"\n{path.name}")
        if "said" in rows[0]:
            _score_kinds(rows, misses=args.misses)
        elif "guess" in rows[0]:
            _score(rows, "guess", our_guess, fuzzy_ratio, misses=args.misses)
        else:
            read_rows(path, ("clue", "kind"))
            _score(rows, "clue", our_clue, substring_or_stem, misses=args.misses)
    print()
    for lang in sorted(langs):
        _cold_check(lang)


if __name__ == "__main__":
    try:
        main()
    except GamehostError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
