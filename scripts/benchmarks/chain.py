"""How often and how soon the table screen paints a chain that is dragged on a phone.

    python -m scripts.benchmarks.chain [--seconds N]

The real `gamehost play` serves two pages in Chromium on loopback. The phone's own painting is the baseline.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from tests.web.browser import Pages, chromium
from tests.web.product import play

TARGET_RATE, TARGET_MS = 30, 100

_WATCH = """() => {
  window.painted = {};
  addEventListener("painted", ({ detail }) => {
    painted[detail] ??= { at: Date.now(), moved: window.movedAt };
  });
}"""
# A browser hands a page one move for each frame. The finger is down already.
_DRAG = """async (seconds) => {
  const canvas = document.querySelector(".chain canvas");
  const box = canvas.getBoundingClientRect();
  for (const began = Date.now(); Date.now() - began < seconds * 1000; ) {
    await new Promise(requestAnimationFrame);
    const time = ((window.movedAt = Date.now()) - began) / 1000;
    const clientX = box.x + box.width * (0.5 + 0.4 * Math.sin(2.3 * time));
    const clientY = box.y + box.height * (0.5 - 0.4 * Math.cos(1.7 * time));
    canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX, clientY }));
  }
}"""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10)
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as home,
        play(Path(home), "outlines", "Mia,Ben,Ana") as product,
        chromium() as browser,
    ):
        pages = Pages(browser)
        table = pages.table(product.screen_url, reduced_motion="no-preference")
        phone = pages.phone(product.join_url, "Mia", reduced_motion="no-preference")
        product.say("show me")
        product.say("number one")
        canvas = phone.locator(".movable canvas")
        canvas.hover(position={"x": canvas.bounding_box()["width"] / 2, "y": 15})
        phone.mouse.down()
        for page in (phone, table):
            page.evaluate(_WATCH)
        phone.evaluate(_DRAG, seconds)
        table.wait_for_timeout(500)
        own, far = phone.evaluate("painted"), table.evaluate("painted")
    print("| Painted on | Frames a second | Median ms | 95th percentile | Most |\n|---|---|---|---|---|")
    for name, painted in (("The phone itself (baseline)", own), ("The table screen", far)):
        # A shape may be painted before the first move.
        moved = [shape for shape in painted if shape in own and own[shape]["moved"]]
        delays = [painted[shape]["at"] - own[shape]["moved"] for shape in moved]
        rate, late = len(painted) / seconds, statistics.quantiles(delays, n=20)[-1]
        print(f"| {name} | {rate:.1f} | {statistics.median(delays):.0f} | {late:.0f} | {max(delays)} |")
    return 0 if rate >= TARGET_RATE and late <= TARGET_MS else 1


if __name__ == "__main__":
    raise SystemExit(main())
