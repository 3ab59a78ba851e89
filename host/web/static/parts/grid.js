// The letter tiles and their arrows.

import { animate, h } from "./dom.js";
import { t } from "./labels.js";

// A tile of the real box that has not been read out yet.
const UNREAD = "?";

/** With `onTap(index)`, the cells are buttons. */
export function createGrid(onTap) {
  const element = h("div.grid", { role: "group", "aria-label": t("grid.name") });
  let before = null;

  function createCell(_, index) {
    if (!onTap) return h("div.cell", { role: "img" });
    return h("button.cell", { type: "button", onclick: () => onTap(index) });
  }

  /** Returns the tiles that came and went, for `moveTiles`. */
  function update(grid, tappable = new Set()) {
    if (before?.tiles.length !== grid.tiles.length) {
      before = null;
      element.style.setProperty("--width", grid.width);
      element.replaceChildren(...grid.tiles.map(createCell));
    }
    const moves = { came: [], went: [] };
    const narrowed = grid.tiles.some((tile) => tile.in_reach);
    grid.tiles.forEach((tile, index) => {
      const cell = element.children[index];
      const old = before?.tiles[index] ?? { letter: "", arrow: null };
      const refilledAlike = old.arrow && !tile.arrow && grid.stack < before.stack;
      if (tile.letter !== old.letter || refilledAlike) {
        const leaving = cell.querySelector(".tile:not(.leaving)");
        leaving?.classList.add("leaving");
        if (leaving) moves.went.push({ element: leaving, letter: old.letter, spent: Boolean(old.arrow) });
        if (tile.letter) {
          const fresh = h(tile.letter === UNREAD ? "span.tile.unread" : "span.tile", tile.letter);
          moves.came.push({ element: cell.appendChild(fresh), letter: tile.letter });
        }
      }
      mark(cell.querySelector(".tile:not(.leaving)"), tile.arrow);
      const far = narrowed && !["", UNREAD].includes(tile.letter) && !tile.arrow && !tile.in_reach;
      cell.classList.toggle("far", far);
      if (tile.choice) cell.dataset.choice = tile.choice;
      else delete cell.dataset.choice;
      cell.setAttribute("aria-label", describe(tile, index, grid.width, far));
      if (onTap) cell.disabled = !tappable.has(index);
    });
    before = grid;
    return moves;
  }

  return { element, update };
}

function describe({ letter, arrow, choice }, index, width, far) {
  const state = !letter ? "gone" : arrow ? "marked" : choice ? "choice" : far ? "out_of_reach" : "tile";
  return t(`grid.${state}`, { letter, arrow, choice, row: Math.floor(index / width) + 1, column: (index % width) + 1 });
}

function mark(tile, number) {
  if (!tile) return;
  const arrow = tile.querySelector(".arrow");
  if (Number(arrow?.textContent ?? 0) === (number ?? 0)) return;
  arrow?.remove();
  tile.classList.toggle("marked", Boolean(number));
  if (number) {
    const drop = { translate: ["60% -160%", "0 8%", "0 0"], opacity: [0, 1, 1] };
    animate(tile.appendChild(h("span.arrow", String(number))), drop, { duration: 420 });
  }
}

/** Spent tiles fly off, new ones drop in, and a stolen one crosses from grid to grid. */
export function moveTiles(moves) {
  const went = moves.flatMap((move) => move.went);
  const came = moves.flatMap((move) => move.came);
  const stolen = came.length === 1 && went.find((tile) => !tile.spent && tile.letter === came[0].letter);
  if (stolen) {
    const from = stolen.element.getBoundingClientRect();
    const to = came[0].element.getBoundingClientRect();
    const [x, y] = [from.x - to.x, from.y - to.y];
    const path = [`translate(${x}px, ${y}px)`, `translate(${x / 2}px, ${y / 2 - to.height}px) scale(1.5)`, "none"];
    animate(came.pop().element, { transform: path, zIndex: [4, 4, 4] }, { duration: 1100, easing: "ease-in-out" });
    went.splice(went.indexOf(stolen), 1)[0].element.remove();
  }
  went.forEach(({ element }, index) => {
    const away = { transform: ["none", "translateY(-110%) rotate(24deg) scale(0.4)"], opacity: [1, 0] };
    const timing = { duration: 550, delay: Math.min(index, 5) * 70, easing: "ease-in", fill: "both" };
    animate(element, away, timing).then(() => element.remove());
  });
  came.forEach(({ element }, index) => {
    const drop = { transform: ["translateY(-50%) rotate(-14deg) scale(1.5)", "none"], opacity: [0, 1] };
    animate(element, drop, { duration: 380, delay: (went.length ? 550 : 0) + index * 22 });
  });
}
