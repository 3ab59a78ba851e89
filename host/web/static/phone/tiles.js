// The one grid that matters to this phone now: that which can be tapped, or else that in play.

import { h, redraw } from "../parts/dom.js";
import { createGrid, moveTiles } from "../parts/grid.js";
import { t } from "../parts/labels.js";

export function createTiles(tap) {
  const caption = h("p.caption");
  const element = h("div.tiles");
  let offered = new Map();
  let grid, shown;

  /** Returns the view of the grid that is shown. */
  function update(grids, actions) {
    const taps = actions.filter((action) => action.kind === "tile" && action.main);
    const place = taps[0]?.grid ?? Math.max(0, grids.findIndex((each) => each.in_play));
    element.hidden = !grids[place];
    if (element.hidden) return null;
    if (shown !== place) {
      shown = place;
      grid = createGrid((index) => tap(offered.get(index)));
      element.replaceChildren(caption, grid.element);
    }
    offered = new Map(taps.map((action) => [action.index, action]));
    element.classList.toggle("offered", offered.size > 0);
    const words = [grids.length > 1 && t("player.team", { team: place + 1 }), offered.size > 0 && t("grid.tap")];
    redraw(caption, words.filter(Boolean).join(" · "), (text) => text);
    moveTiles([grid.update(grids[place], offered)]);
    return grids[place];
  }

  return { element, update };
}
