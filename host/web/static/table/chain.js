// The chain on the mat. Its shapes are doodles that never depend on the word, and no thing to guess.

import { h, prefersStillness } from "../parts/dom.js";
import { svg } from "../parts/icons.js";

const LINKS = 72;
const LINK_LENGTH = 3;
const DOODLE_EVERY = 4200;

// Paths on a mat of 100 by 56.
const WAITING = "M35 22C33 2 67 0 67 19C67 30 51 29 51 41";
const RUNG = "M44 46C44 54 56 54 56 46L70 46C62 38 64 32 63 23C62 3 38 3 37 23C36 32 38 38 30 46L44 46";
const DOODLES = [
  "M10 44C22 50 38 36 36 18C34 4 18 10 24 28C30 48 62 50 64 22C65 4 46 8 52 28C57 44 70 50 80 42",
  "M12 46C20 50 34 50 50 50C80 50 80 7 52 7C28 7 28 39 50 39C64 39 64 19 51 19C44 19 44 28 50 29",
  "M9 34C14 6 26 6 30 28C34 52 46 52 50 28C54 4 66 4 70 28C72 42 76 46 82 44",
  "M50 28C38 6 14 8 14 28C14 48 38 50 50 28C62 6 86 8 86 28C86 46 68 50 56 38",
];

export function createChain() {
  const links = Array.from({ length: LINKS }, (_, index) => h("i.link", { "--place": index }));
  const angles = links.map(() => 0);
  const stick = h("i.stick");
  const element = h("div.chain", { "aria-hidden": "true" }, links, h("i.dot"), stick);
  let timer;

  function lay(shape) {
    const path = svg("path", { d: shape });
    const used = Math.min(LINKS, Math.round(path.getTotalLength() / LINK_LENGTH));
    const step = path.getTotalLength() / used;
    let from = path.getPointAtLength(0);
    links.forEach((link, index) => {
      const to = path.getPointAtLength((index + 1) * step);
      const angle = Math.atan2(to.y - from.y, to.x - from.x);
      // A link looks the same after half a turn, so it takes the shorter way round.
      angles[index] = angle + Math.PI * Math.round((angles[index] - angle) / Math.PI);
      const place = `translate(${(from.x + to.x) / 2}cqi, ${(from.y + to.y) / 2}cqi)`;
      link.style.transform = `${place} rotate(${angles[index]}rad) scale(${index < used ? step / LINK_LENGTH : 0})`;
      from = to;
    });
    stick.style.transform = `translate(${from.x}cqi, ${from.y}cqi) rotate(-52deg)`;
  }

  function doodle(index) {
    lay(DOODLES[index % DOODLES.length]);
    if (!prefersStillness()) timer = setTimeout(() => element.isConnected && doodle(index + 1), DOODLE_EVERY);
  }

  /** `mood` is "waiting", "shaping" or "rung". */
  function update(mood) {
    if (element.dataset.mood === mood) return;
    element.dataset.mood = mood;
    clearTimeout(timer);
    if (mood === "shaping") doodle(0);
    else lay(mood === "rung" ? RUNG : WAITING);
  }

  return { element, update };
}
