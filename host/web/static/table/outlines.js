// Outlines: the scores, the mat with the chain, and the words so far.

import { fitted, h, redraw } from "../parts/dom.js";
import { has, prompt, t } from "../parts/labels.js";
import { createPlayers, people } from "../parts/players.js";
import { roundCard } from "../parts/recap.js";
import { createChain } from "./chain.js";

const WORDS_SHOWN = 5;

function captionOf({ view, heard }) {
  // A shout typed on a phone comes as "Ben: kite", and should be as plain as one that is called out.
  if (view.phase === "shaping" && view.players.some(({ name }) => heard.startsWith(`${name}: `))) return heard;
  return has(`outlines.${view.phase}`) ? t(`outlines.${view.phase}`) : "";
}

export function createOutlines() {
  const players = createPlayers();
  const chain = createChain();
  const heading = h("h2.prompt");
  const caption = h("p.caption");
  const words = h("div.so-far");

  function update(state) {
    const { view } = state.frame;
    players.update(people(state));
    chain.update(view.question === "who" ? "rung" : view.phase === "shaping" ? "shaping" : "waiting");
    redraw(heading, prompt(view), fitted);
    redraw(caption, captionOf(state.frame), fitted);
    redraw(words, view.recap.slice(-WORDS_SHOWN).reverse(), (rounds) => [
      h("h2", t("outlines.words")),
      rounds.length ? h("ol", rounds.map(roundCard)) : h("p.none-yet", t("outlines.no_words")),
    ]);
  }

  return { elements: [players.element, h("div.mat", heading, chain.element, caption), words], update };
}
