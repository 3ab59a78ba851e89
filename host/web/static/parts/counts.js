// Numbers with their units.

import { h } from "./dom.js";
import { unit } from "./labels.js";

export function count(name, number) {
  return h(`p.count.${name}`, h("b", String(number)), " ", unit(name, number));
}

/** What a team still has to play with. */
export function supplies(grid) {
  const free = grid.tiles.filter((tile) => tile.letter && !tile.arrow).length;
  return [count("tiles", free), count("stack", grid.stack), grid.swaps !== null && count("swaps", grid.swaps)];
}
