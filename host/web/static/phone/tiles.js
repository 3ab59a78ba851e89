// The grids of a phone. The one that can be tapped comes first, and else that of its own team.

import { supplies } from "../parts/counts.js";
import { arrange, h, redraw } from "../parts/dom.js";
import { createGrid, moveTiles } from "../parts/grid.js";
import { t } from "../parts/labels.js";

/** `askText(action)` asks which letter a misread tile really has. */
export function createTiles(tap, askText) {
  const mend = h("button.button.quiet.mend", { type: "button", onclick: () => setMending(!mending) });
  const element = h("div.grids");
  const sides = [createSide(choose), createSide(choose)];
  let mending = false;
  let latest;

  function choose(action) {
    if (!mending) return tap(action);
    setMending(false);
    askText(action);
  }

  function setMending(wanted) {
    mending = wanted;
    update(...latest);
  }

  function update(grids, actions, team) {
    latest = [grids, actions, team];
    const ofKind = (kind) => actions.filter((action) => action.kind === kind && action.grid !== null);
    mend.hidden = !ofKind("text").length;
    mending &&= !mend.hidden;
    redraw(mend, mending ? "phone.cancel" : "grid.mend", t);
    const taps = ofKind(mending ? "text" : "tile");
    const first = !mending && taps.length ? taps[0].grid : (team ?? 1) - 1;
    const shown = sides.slice(0, grids.length).map((side) => side.element);
    element.hidden = !grids.length;
    arrange(element, [...(first ? shown.reverse() : shown), mend]);
    const advice = t(mending ? "grid.tap_wrong" : "grid.tap");
    moveTiles(
      grids.map((grid, place) => {
        const name = grids.length > 1 && t(place + 1 === team ? "player.own_team" : "player.team", { team: place + 1 });
        return sides[place].update(grid, taps.filter((action) => action.grid === place), name, advice);
      }),
    );
  }

  return { element, update };
}

function createSide(choose) {
  const caption = h("p.caption");
  const grid = createGrid((index) => choose(offered.get(index)));
  const left = h("div.supplies");
  const element = h("div.tiles", caption, grid.element, left);
  let offered;

  function update(view, taps, name, advice) {
    offered = new Map(taps.map((action) => [action.index, action]));
    element.classList.toggle("offered", offered.size > 0);
    redraw(caption, [name, offered.size > 0 && advice].filter(Boolean).join(" · "), (text) => text);
    redraw(left, view, supplies);
    return grid.update(view, offered);
  }

  return { element, update };
}
