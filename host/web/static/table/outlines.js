// Outlines: the scores, the mat with the chain, and the words so far.

import { fitted, h, redraw } from "../parts/dom.js";
import { has, prompt, t } from "../parts/labels.js";
import { createPlayers, standings } from "../parts/players.js";
import { roundCard } from "../parts/recap.js";
import { createShouts } from "../parts/shouts.js";
import { createChain } from "./chain.js";

const WORDS_SHOWN = 5;

export function createOutlines() {
  const players = createPlayers();
  const chain = createChain();
  const shouts = createShouts();
  const heading = h("h2.prompt");
  const caption = h("p.caption");
  const words = h("div.so-far");

  function update(state) {
    const { view } = state.frame;
    players.update(standings(state));
    chain.update(view.question === "who" ? "rung" : view.phase === "shaping" ? "shaping" : "waiting");
    redraw(heading, prompt(view), fitted);
    const calm = !state.frame.shouts.length && has(`outlines.${view.phase}`);
    redraw(caption, calm ? t(`outlines.${view.phase}`) : "", fitted);
    shouts.update(state.frame.shouts);
    redraw(words, view.recap.slice(-WORDS_SHOWN).reverse(), (rounds) => [
      h("h2", t("outlines.words")),
      rounds.length ? h("ol", rounds.map(roundCard)) : h("p.none-yet", t("outlines.no_words")),
    ]);
  }

  return { elements: [players.element, h("div.mat", heading, chain.element, h("div.calls", caption, shouts.element)), words], update };
}
