// The closing recap: the result, and every word of the game.

import { count, freeTiles } from "../parts/counts.js";
import { h, redraw } from "../parts/dom.js";
import { t } from "../parts/labels.js";
import { createPlayers, standings } from "../parts/players.js";
import { ratingScale, roundsOf } from "../parts/recap.js";
import { createRecap } from "./recap.js";

export function createEnding() {
  const verdict = h("h2.verdict");
  const result = h("div.result");
  const recap = createRecap();

  function update(state) {
    const { view } = state.frame;
    const players = standings(state).map((player) => ({ ...player, token: null, megaphone: false, swaps: null, phone: "none" }));
    redraw(verdict, state.frame.verdict || t("prompt.over"), (text) => text);
    redraw(result, [players, view.score, view.rating, view.grids], () => RESULTS[view.game](view, players));
    recap.update(roundsOf(state));
  }

  return { elements: [verdict, result, recap.element], update };
}

function listOf(players) {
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
        h("div.heading", h("h3", t("player.team", { team: index + 1 })), freeTiles(grid)),
        listOf(players.filter((player) => player.team === index + 1)),
      ),
    ),
  outlines: (_, players) => listOf(players),
};
