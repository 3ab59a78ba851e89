// The round's clues, each with the wrong guess that it drew.

import { fitted, h, pop, redraw, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./labels.js";

const ARROWS = 5;
// The letters of a clue and its guess that fit on one line.
const SIDE_BY_SIDE = 20;

export function createTrail() {
  const rows = Array.from({ length: ARROWS }, () => h("li.clue"));
  const element = h("ol.trail", { "aria-label": t("clue.trail") }, rows);

  function update(clues) {
    rows.forEach((row, index) => {
      const clue = clues[index];
      if (clue?.word && clue.word !== row.dataset.word) pop(row);
      row.dataset.word = clue?.word ?? "";
      row.classList.toggle("unused", !clue);
      row.classList.toggle("newest", index === clues.length - 1);
      row.setAttribute("aria-hidden", String(!clue));
      redraw(row, clue, () => [
        h("span.arrow", { "aria-hidden": "true" }, String(index + 1)),
        clue && [unseen(t("clue.arrow", clue)), words(clue)],
      ]);
    });
  }

  return { element, update };
}

function words(clue) {
  const crowded = `${clue.word ?? ""}${clue.guess ?? ""}`.length > SIDE_BY_SIDE && clue.guess;
  return h(crowded ? "span.words.stacked" : "span.words", word(clue), miss(clue.guess));
}

function word(clue) {
  if (clue.burnt) return h("span.burnt", `${clue.letter} · ${t("clue.burnt")}`);
  return h("span.word", fitted(clue.word ? capital(clue.word) : `${clue.letter} …`));
}

function miss(guess) {
  if (guess === null) return null;
  if (!guess) return h("span.miss", icon("dash"), fitted(t("clue.passed")));
  return h("span.miss", icon("cross", t("clue.wrong")), fitted(guess));
}

// A word that has capitals of its own, such as eBay, is left as it is.
function capital(text) {
  return text.replace(/^.(?!\p{L}*\p{Lu})/u, (first) => first.toUpperCase());
}
