// Every word of the game. Nobody scrolls a television, so what does not fit goes on pages that turn by themselves.

import { h, overflows, squeeze } from "../parts/dom.js";
import { t } from "../parts/labels.js";
import { roundCard } from "../parts/recap.js";

// How many cards each layout of ending.css holds.
const ROOM = [6, 12, 24];
const PAGE_EVERY = 10_000;
// In rem: smaller cards cannot be read from the sofa.
const SMALLEST_CARD = 1.6;

export function createRecap() {
  const list = h("ol.recap", { "aria-label": t("recap.name") });
  const next = h("button.tool", { type: "button", onclick: turn });
  const element = h("div.pages", list, next);
  let drawn, timer;
  let [page, pages] = [0, 1];

  /** Whether the page fits. */
  function show(wanted) {
    const cards = [...list.children];
    const size = Math.ceil(cards.length / pages);
    page = wanted % pages;
    cards.forEach((card, index) => (card.hidden = Math.floor(index / size) !== page));
    list.dataset.room = ROOM.find((room) => room >= size) ?? ROOM.at(-1);
    next.hidden = pages === 1;
    next.textContent = t("recap.page", { page: page + 1, pages });
    squeeze(list, SMALLEST_CARD * parseFloat(getComputedStyle(document.documentElement).fontSize));
    return !overflows(list);
  }

  function turn() {
    show(page + 1);
    wait();
  }

  function wait() {
    clearTimeout(timer);
    // Whoever has turned a page by hand reads at their own pace.
    if (pages > 1 && element.isConnected && document.activeElement !== next) timer = setTimeout(turn, PAGE_EVERY);
  }

  function update(rounds) {
    const key = JSON.stringify([rounds, innerWidth, innerHeight]);
    if (key === drawn) return;
    drawn = key;
    list.replaceChildren(...rounds.map(roundCard));
    pages = Math.ceil(rounds.length / ROOM.at(-1)) || 1;
    while (pages < rounds.length && !Array.from({ length: pages }).every((_, each) => show(each))) pages += 1;
    show(0);
    wait();
  }

  return { element, update };
}
