// Numbers with their units.

import { h } from "./dom.js";
import { unit } from "./labels.js";

export function count(name, number) {
  return h(`p.count.${name}`, h("b", String(number)), " ", unit(name, number));
}

export const freeTiles = (grid) => count("tiles", grid.tiles.filter((tile) => tile.letter && !tile.arrow).length);

/** What a team still has to play with. */
export function supplies(grid) {
  return [freeTiles(grid), count("stack", grid.stack), grid.swaps !== null && count("swaps", grid.swaps)];
}
