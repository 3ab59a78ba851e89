// The closing recap: the result, and every word of the game.

import { count } from "../parts/counts.js";
import { fitted, h, redraw } from "../parts/dom.js";
import { t } from "../parts/labels.js";
import { createPlayers, people } from "../parts/players.js";
import { ratingScale, roundCard } from "../parts/recap.js";

// How many cards each layout of ending.css holds.
const ROOM = [6, 12, 24, 40, 48];

export function createEnding() {
  const verdict = h("h2.verdict");
  const result = h("div.result");
  const words = h("ol.recap", { "aria-label": t("recap.name"), tabindex: 0 });

  function update(state) {
    const { view } = state.frame;
    const players = people(state).map((player) => ({ ...player, token: null, megaphone: false, swaps: null, phone: "none" }));
    redraw(verdict, state.frame.verdict || t("prompt.over"), fitted);
    redraw(result, [players, view.score, view.rating], () => RESULTS[view.game](view, players));
    words.dataset.room = ROOM.find((cards) => cards >= view.recap.length) ?? ROOM.at(-1);
    redraw(words, view.recap, (rounds) => rounds.map(roundCard));
  }

  return { elements: [verdict, result, words], update };
}

function standings(players) {
  const list = createPlayers();
  list.update(players);
  return list.element;
}

const RESULTS = {
  "out-of-words": (view) => [h("div.total", count("cards", view.score)), view.rating !== null && ratingScale(view)],
  duel: (view, players) =>
    view.grids.map((grid, index) =>
      h(
        `div.side.team-${index + 1}`,
        h("div.heading", h("h3", t("player.team", { team: index + 1 })), count("cards", grid.cards)),
        standings(players.filter((player) => player.team === index + 1)),
      ),
    ),
  outlines: (_, players) => standings(players.sort((a, b) => b.points - a.points)),
};
