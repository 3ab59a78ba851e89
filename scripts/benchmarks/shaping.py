"""How many strokes a scripted finger needs to shape the host's outlines, and how far the far side moves.

    python -m scripts.benchmarks.shaping [--baseline COMMIT] [--strokes N] [TERM ...]

The same finger works this chain and that of the baseline, which is read from git. Nothing is timed or random.
"""

import argparse
import subprocess
from pathlib import Path

from playwright.sync_api import Page

from host.chain.mat import HEIGHT, LINK_LENGTH, LINKS, WIDTH, Shape, points_of, shape_of
from host.chain.outlines import outline
from tests.web.browser import chromium

ROOT = Path(__file__).parents[2]
PHYSICS = "host/web/static/parts/physics.js"
TERMS = ("heart", "house", "fish", "fir tree", "star", "moon", "mushroom", "bottle", "car", "cat")
TARGET_SHARE, TARGET_FAR = 0.5, LINK_LENGTH / 2


def within_reach(shape: Shape) -> Shape:
    """No longer than the ring, so that either chain could match it."""
    points, middle = points_of(shape), complex(WIDTH, HEIGHT) / 2
    scale = min(1, LINKS * LINK_LENGTH / sum(abs(point - points[at - 1]) for at, point in enumerate(points)))
    return shape_of(middle + (point - middle) * scale for point in points)


def shaped(page: Page, source: str, term: str, strokes: int) -> list[dict[str, float]]:
    finger = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    task = {"source": source, "outline": list(within_reach(outline(term, "en"))), "strokes": strokes}
    result: list[dict[str, float]] = page.evaluate(finger, task)
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", default="d15fdc6")
    parser.add_argument("--strokes", type=int, default=30)
    parser.add_argument("terms", nargs="*", default=TERMS)
    options = parser.parse_args()
    sources = (
        subprocess.check_output(["git", "show", f"{options.baseline}:{PHYSICS}"], cwd=ROOT, encoding="utf-8"),
        (ROOT / PHYSICS).read_text(encoding="utf-8"),
    )
    print("| Outline | Baseline's best distance | Its strokes | Strokes now | Best distance now |")
    print("|---|---|---|---|---|")
    needed = [0.0, 0.0]
    made: list[list[dict[str, float]]] = [[], []]
    with chromium() as browser:
        page = browser.new_page()
        for term in options.terms:
            runs = [shaped(page, source, term, options.strokes) for source in sources]
            best = [min(stroke["off"] for stroke in run) for run in runs]
            # Within 5%, or the baseline would be charged for strokes that gain next to nothing.
            counts = [
                next((n for n, stroke in enumerate(run, 1) if stroke["off"] <= 1.05 * best[0]), float("inf"))
                for run in runs
            ]
            print(f"| {term} | {best[0]:.1f} | {counts[0]} | {counts[1]} | {best[1]:.1f} |", flush=True)
            for which, run in enumerate(runs):
                needed[which] += counts[which]
                made[which].extend(run)
    print(f"| All | | {needed[0]:.0f} | {needed[1]:.0f} | |\n")
    print("| Far side | Strokes that shift it by over 1 | Most | Most that a link runs |\n|---|---|---|---|")
    for name, strokes in zip(("Baseline", "Now"), made, strict=True):
        shifted = sum(stroke["line"] > 1 for stroke in strokes)
        line, links = (max(stroke[key] for stroke in strokes) for key in ("line", "links"))
        print(f"| {name} | {shifted} of {len(strokes)} | {line:.1f} | {links:.1f} |")
    return 0 if needed[1] <= TARGET_SHARE * needed[0] and line <= TARGET_FAR else 1


if __name__ == "__main__":
    raise SystemExit(main())
