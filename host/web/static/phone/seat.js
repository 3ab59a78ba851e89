// One player's page: what is going on, what they can do, and the table in small.

import { count, freeTiles } from "../parts/counts.js";
import { fitted, h, redraw } from "../parts/dom.js";
import { createHost } from "../parts/host.js";
import { prompt, t } from "../parts/labels.js";
import { avatar, createPlayers, standings } from "../parts/players.js";
import { ratingScale, roundCard, roundsOf } from "../parts/recap.js";
import { createReveal } from "../parts/reveal.js";
import { createShouts } from "../parts/shouts.js";
import { createTrail } from "../parts/trail.js";
import { createControls } from "./controls.js";
import { nudge } from "./nudge.js";
import { createTiles } from "./tiles.js";

// Long enough to swallow the second half of a double tap, which could land on the next question.
const REST_AFTER_TAP = 350;
const LONG_HEADING = 45;

export function createSeat(send, outbox, chain) {
  const host = createHost();
  const reveal = createReveal(24);
  const trail = createTrail();
  const shouts = createShouts();
  const team = h("p.team");
  const players = createPlayers();
  const controls = createControls(tap);
  const tiles = createTiles(tap, controls.askText);
  const me = h("p.me");
  const score = h("div.score");
  const heading = h("h1", { tabindex: -1 });
  const late = h("p.late", { role: "alert" });
  const kept = h("p.note.kept", { role: "status" });
  const closing = h("div.closing");
  const leave = h("button.button.quiet", { type: "button", onclick: () => send({ type: "leave" }) }, t("phone.leave"));
  const more = h("details.more", h("summary", t("phone.more")), controls.seldom, leave);
  const main = h("main", host.notice, team, host.clock, heading, host.subtitle, host.hinted, reveal.element, trail.element, late, kept, chain.element, controls.main);
  main.append(shouts.element, tiles.element, closing, players.element, more);
  const element = h("div.page", h("header", me, score, host.light), main, controls.dialog);
  let step, round, wasMine;

  async function tap(action, text = "") {
    late.textContent = "";
    if (!text && action.kind !== "hold") {
      element.classList.add("resting");
      setTimeout(() => element.classList.remove("resting"), REST_AFTER_TAP);
    }
    const answer = await outbox.post(step, action.id, text);
    if (answer.taken) {
      late.textContent = answer.note;
      if (!action.main) fold();
    } else if (action.kind !== "hold" && !(text && controls.shows(action.id))) {
      // A field that is still there gives the reason itself.
      late.textContent = answer.note || (action.kind === "text" ? t("phone.not_sent", { text }) : t("phone.late"));
    }
    return answer;
  }

  function fold() {
    if (more.contains(document.activeElement)) heading.focus();
    more.open = false;
  }

  function update(state) {
    const { frame, seat } = state;
    const { view } = frame;
    const all = standings(state);
    const own = all.find((player) => player.name === seat.name) ?? { name: seat.name, hue: 0, points: null };
    const over = view.phase === "over";
    const focused = element.contains(document.activeElement) && document.activeElement;
    if (step !== frame.step) late.textContent = "";
    // What there is to do in a new round is at the top.
    if (round !== `${view.round} ${over}` && focused.tagName !== "INPUT") scrollTo(0, 0);
    step = frame.step;
    round = `${view.round} ${over}`;

    redraw(me, [own.name, own.hue], () => [avatar({ ...own, phone: "none" }), fitted(own.name)]);
    redraw(score, [own, view.score, view.grids], () => scoreOf(view, own));
    redraw(heading, over && frame.verdict ? frame.verdict : prompt(view, seat.name), (text) => text);
    heading.classList.toggle("long", heading.textContent.length > LONG_HEADING);
    redraw(team, own.team, (number) => number && t("phone.team", { team: number }));
    team.dataset.team = own.team;
    // Whoever has buttons need not be taught what to say.
    host.update({ ...frame, said: frame.said.filter((line) => !frame.lesson.includes(line)) });
    if (!seat.view.actions.some((action) => action.main)) host.subtitle.classList.remove("asking");
    chain.element.hidden = view.game !== "outlines" || view.phase !== "shaping";
    chain.update(view.turn === seat.name, frame);
    kept.hidden = !seat.late;
    redraw(kept, seat.late, (is) => is && t("phone.kept_back"));
    shouts.update(frame.shouts);
    trail.element.hidden = !view.clues.length;
    trail.update(view.clues);
    controls.update(seat.view, view);
    tiles.update(over ? [] : view.grids, seat.view.actions, own.team);
    redraw(closing, [view.phase, view.rating, over && view.grids, over && roundsOf(state)], () => closingOf(view, roundsOf(state)));
    players.update(all);
    reveal.update(view);

    const mine = (view.turn === seat.name || (own.bubble && view.phase === "secret")) && !over;
    element.classList.toggle("mine", mine);
    if (mine && !wasMine) nudge();
    wasMine = mine;
    if (focused && (!focused.isConnected || focused.disabled)) heading.focus({ preventScroll: true });
  }

  return { element, update, heading };
}

function scoreOf(view, own) {
  if (view.phase === "lobby") return null;
  if (Number.isInteger(own.points)) return count("points", own.points);
  // Tiles decide a duel.
  return own.team ? freeTiles(view.grids[own.team - 1]) : view.grids[0] && count("cards", view.grids[0].cards);
}

function closingOf(view, rounds) {
  if (view.phase === "lobby") return h("p.note", t("phone.waiting"));
  if (view.phase !== "over") return null;
  return [
    view.rating !== null && ratingScale(view),
    view.game === "duel" && h("div.sides", view.grids.map((grid, at) => h("div", t("player.team", { team: at + 1 }), freeTiles(grid)))),
    h("ol.rounds", { "aria-label": t("recap.name") }, rounds.map(roundCard)),
  ];
}
