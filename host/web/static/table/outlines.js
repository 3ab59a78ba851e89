// Outlines: the scores, the mat with the chain, and the words so far.

import { fitted, h, redraw } from "../parts/dom.js";
import { has, prompt, t } from "../parts/labels.js";
import { createPlayers, standings } from "../parts/players.js";
import { roundCard, roundsOf } from "../parts/recap.js";
import { createShouts } from "../parts/shouts.js";

const WORDS_SHOWN = 5;

export function createOutlines(chain) {
  const players = createPlayers();
  const shouts = createShouts();
  const heading = h("h2.prompt");
  const caption = h("p.caption");
  const words = h("div.so-far");

  function update(state) {
    const { view } = state.frame;
    players.update(standings(state));
    const atLaptop = state.chairs.some(({ name, phone }) => name === view.turn && phone !== "here");
    chain.update(atLaptop, state.frame);
    redraw(heading, prompt(view), fitted);
    const calm = !state.frame.shouts.length && has(`outlines.${view.phase}`);
    redraw(caption, calm ? t(state.frame.chain.length ? "outlines.host_shaping" : `outlines.${view.phase}`) : "", fitted);
    shouts.update(state.frame.shouts);
    redraw(words, roundsOf(state).slice(-WORDS_SHOWN).reverse(), (rounds) => [
      h("h2", t("outlines.words")),
      rounds.length ? h("ol", rounds.map(roundCard)) : h("p.none-yet", t("outlines.no_words")),
    ]);
  }

  return { elements: [players.element, h("div.mat", heading, chain.element, h("div.calls", caption, shouts.element)), words], update };
}
