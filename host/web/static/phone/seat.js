// One player's page: what is going on, what they can do, and the table in small.

import { count, supplies } from "../parts/counts.js";
import { fitted, h, redraw } from "../parts/dom.js";
import { createHost } from "../parts/host.js";
import { prompt, t } from "../parts/labels.js";
import { avatar, createPlayers, people } from "../parts/players.js";
import { ratingScale, roundCard } from "../parts/recap.js";
import { createReveal } from "../parts/reveal.js";
import { createTrail } from "../parts/trail.js";
import { createControls } from "./controls.js";
import { createTiles } from "./tiles.js";

// Long enough to swallow the second half of a double tap, which could land on the next question.
const REST_AFTER_TAP = 350;

export function createSeat(send) {
  const host = createHost();
  const reveal = createReveal(24);
  const trail = createTrail();
  const players = createPlayers();
  const controls = createControls(tap);
  const tiles = createTiles(tap);
  const me = h("p.me");
  const score = h("div.score");
  const heading = h("h1", { tabindex: -1 });
  const late = h("p.late", { role: "alert" });
  const left = h("div.supplies");
  const closing = h("div.closing");
  const leave = h("button.button.quiet", { type: "button", onclick: () => send({ type: "leave" }) }, t("phone.leave"));
  const more = h("details.more", h("summary", t("phone.more")), controls.seldom, leave);
  const main = h("main", host.notice, heading, host.subtitle, reveal.element, trail.element, late, controls.main);
  main.append(host.heard, tiles.element, left, closing, players.element, more);
  const element = h("div.page", h("header", me, score, host.light), main);
  let step, round, wasMine;

  function tap(action, text = "") {
    late.textContent = "";
    if (!text && action.kind !== "hold") {
      element.classList.add("resting");
      setTimeout(() => element.classList.remove("resting"), REST_AFTER_TAP);
    }
    if (!action.main) more.open = false;
    return send({ type: "tap", step, action: action.id, text });
  }

  function refused({ action, text }) {
    if (!text) return;
    late.textContent = t("phone.late");
    controls.giveBack(action, text);
  }

  function update(state) {
    const { frame, seat } = state;
    const { view } = frame;
    const all = people(state);
    const own = all.find((player) => player.name === seat.name) ?? { name: seat.name, hue: 0, points: null };
    const over = view.phase === "over";
    const focused = element.contains(document.activeElement) && document.activeElement;
    if (step !== frame.step) late.textContent = "";
    // What there is to do in a new round is at the top.
    if (round !== `${view.round} ${over}` && focused.tagName !== "INPUT") scrollTo(0, 0);
    step = frame.step;
    round = `${view.round} ${over}`;

    redraw(me, [own.name, own.hue], () => [avatar({ ...own, phone: "none" }), fitted(own.name)]);
    redraw(score, [own, view.score], () => scoreOf(view, own));
    redraw(heading, over && frame.verdict ? frame.verdict : prompt(view, seat.name), (text) => text);
    host.update(frame);
    // Typed shouts, and the name of whoever typed the right one, reach the others in no other way.
    host.heard.hidden = view.phase !== "shaping" && view.question !== "who";
    trail.element.hidden = !view.clues.length;
    trail.update(view.clues);
    controls.update(seat.view, view.round);
    const grid = tiles.update(over ? [] : view.grids, seat.view.actions);
    redraw(left, grid, () => grid && supplies(grid));
    redraw(closing, [view.phase, view.rating, over && view.recap], () => closingOf(view));
    players.update(all);
    reveal.update(view);

    const mine = view.turn === seat.name && !over;
    element.classList.toggle("mine", mine);
    // Browsers allow a buzz only once the page has been touched.
    if (mine && !wasMine && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    wasMine = mine;
    if (focused && (!focused.isConnected || focused.disabled)) heading.focus({ preventScroll: true });
  }

  return { element, update, refused };
}

function scoreOf(view, own) {
  if (view.phase === "lobby") return null;
  if (own.points !== null) return count("points", own.points);
  const grid = view.grids[(own.team ?? 1) - 1];
  return grid && count("cards", grid.cards);
}

function closingOf(view) {
  if (view.phase === "lobby") return h("p.note", t("phone.waiting"));
  if (view.phase !== "over") return null;
  return [
    view.rating !== null && ratingScale(view),
    h("ol.rounds", { "aria-label": t("recap.name") }, view.recap.map(roundCard)),
  ];
}
