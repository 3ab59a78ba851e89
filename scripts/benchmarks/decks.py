"""Time and memory of reading an own deck, at three sizes, beside a bare read of it; and of a deal.

python -m scripts.benchmarks.decks
"""

import csv
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import openpyxl
from python_calamine import load_workbook

from host.decks.dealing import deal_cards
from host.decks.loading import load_deck
from host.decks.reading import MOST_BYTES, MOST_TERMS
from host.errors import GamehostError
from host.words import language

# A workbook of four columns reaches 10 MB unpacked before it has 100,000 rows.
SIZES = {"txt": (1_000, 10_000, 100_000), "csv": (1_000, 10_000, 100_000), "xlsx": (200, 2_000, 20_000)}
TOO_MUCH = {
    "over 10 MB": b"x" * (MOST_BYTES + 1),
    "a million terms": b"".join(b"w%d\n" % number for number in range(10 * MOST_TERMS)),
    "5 million cells on a line": b"a," * (MOST_BYTES // 2),
    "10 million empty lines": b"\n" * MOST_BYTES,
}


def write(path: Path, terms: int) -> None:
    rows = [["term", "aliases", "category", "difficulty"]]
    rows += [[f"Käse {number}", f"cheese {number}", "food", "easy"] for number in range(terms)]
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        book.save(path)
    else:
        columns = 1 if path.suffix == ".txt" else 4
        path.write_text("".join(";".join(row[:columns]) + "\n" for row in rows), encoding="utf-8")


def bare_read(path: Path) -> object:
    if path.suffix == ".xlsx":
        return load_workbook(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter=";"))


def cpu_seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def peak_megabytes(job: Callable[[], object]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def refusal(path: Path) -> None:
    with suppress(GamehostError):
        load_deck("outlines", "en", path)
        raise SystemExit(f"{path} was not refused")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print("format   terms   CPU s  us/term  peak MB  bare CPU s")
        for kind, sizes in SIZES.items():
            for terms in sizes:
                write(path := Path(folder) / f"deck.{kind}", terms)
                read = partial(load_deck, "outlines", "en", path)
                assert len(read().entries) == terms
                cpu, peak, bare = (
                    cpu_seconds(read),
                    peak_megabytes(read),
                    cpu_seconds(partial(bare_read, path)),
                )
                print(f"{kind:6} {terms:7} {cpu:7.3f} {cpu / terms * 1e6:8.1f} {peak:8.1f} {bare:11.3f}")
        for name, content in TOO_MUCH.items():
            (path := Path(folder) / "large.txt").write_bytes(content)
            print(f"refusing {name}: {cpu_seconds(partial(refusal, path)):.2f} s")
    language("en").prepare()
    for game, size, count, choose in (
        ("duel", 8, 104, False),
        ("duel", 8, 104, True),
        ("outlines", 5, None, True),
    ):
        deal = partial(
            deal_cards, load_deck(game, "en"), size=size, count=count, need=1, choose=choose, rng=Random(0)
        )
        print(f"dealing {count or 'all'} cards of {size}, {choose=}: {cpu_seconds(deal) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
