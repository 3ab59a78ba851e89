// The moment when a round ends and its term is told.

import { confetti } from "./confetti.js";
import { animate, fitted, h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./labels.js";
import { OUTCOME_ICONS, credit, stories } from "./recap.js";

const SHOWN_FOR = 4000;

/** `pieces` is how much confetti a guessed term gets. */
export function createReveal(pieces) {
  const element = h("div.reveal", { role: "status", onclick: hide });
  let before, timer;

  function hide() {
    clearTimeout(timer);
    element.replaceChildren();
  }

  function update(view) {
    // Without the names, which change when a player is renamed.
    const rounds = view.recap.map(({ term, outcome, clues }) => JSON.stringify([term, outcome, clues]));
    const now = { rounds, over: view.phase === "over" };
    const then = before;
    before = now;
    // A page that has just loaded has seen nothing happen.
    if (!then) return;
    if (now.over) {
      hide();
      if (!then.over && view.winners?.length) confetti(pieces * 2);
    } else if (rounds.length > then.rounds.length || (rounds.length && !then.rounds.includes(rounds.at(-1)))) {
      show(view.recap.at(-1));
    } else if (rounds.at(-1) !== then.rounds.at(-1) || view.clues.length || view.phase === "shaping") {
      // Undone, or the next round is already under way.
      hide();
    }
  }

  function show(round) {
    hide();
    const card = element.appendChild(told(round));
    animate(card, { transform: ["rotateX(90deg) scale(0.7)", "scale(1.06)", "none"] }, { duration: 500 });
    if (round.outcome === "guessed") confetti(pieces);
    timer = setTimeout(hide, SHOWN_FOR);
  }

  return { element, update };
}

function told(round) {
  const atOnce = round.outcome === "guessed" && round.clues.length === 1;
  return h(
    `div.told.${round.outcome}`,
    h(
      "p.outcome",
      icon(atOnce ? "star" : OUTCOME_ICONS[round.outcome]),
      t(`outcome.${atOnce ? "first_clue" : round.outcome}`),
    ),
    round.term && h("p.term", fitted(round.term)),
    (stories(round).length ? stories(round) : [credit(round)]).map((story) => h("p.detail", story)),
  );
}
