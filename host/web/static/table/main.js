// The table screen: a heading, the scene of the game in play, and the host's words below.

import { createChain } from "../parts/chain.js";
import { h, redraw, squeeze } from "../parts/dom.js";
import { createHost } from "../parts/host.js";
import { icon } from "../parts/icons.js";
import { gameTitle, has, t } from "../parts/labels.js";
import { createReveal } from "../parts/reveal.js";
import { connect } from "../parts/socket.js";
import { createEnding } from "./ending.js";
import { createLobby } from "./lobby.js";
import { createOutlines } from "./outlines.js";
import { createSeats } from "./seats.js";
import { createCooperative, createDuel } from "./words.js";

const SCENES = {
  lobby: createLobby,
  over: createEnding,
  "out-of-words": createCooperative,
  duel: createDuel,
  outlines: createOutlines,
};

// Each has a fixed height, and text of any length.
const SQUEEZED = ".verdict, .result .players, main > .players, .so-far, .guests, .calls, .subtitle";

connect((send) => {
  const host = createHost();
  const seats = createSeats(send);
  const chain = createChain(send);
  const reveal = createReveal(70);
  const title = h("h1");
  const facts = h("p.facts");
  const hints = h("div.hints");
  const main = h("main");
  const top = h("header", title, facts, host.heard, host.notice, host.clock, host.light, seats.button, fullScreenButton());
  const bottom = h("footer", h("div.talk", host.subtitle, hints), host.hinted, seats.corner);
  document.body.append(top, main, bottom, seats.dialog);
  let scene, last;
  onresize = () => last && show(last);
  addEventListener("reconnected", () => chain.lay([]));
  return (message) => (message.type === "pushed" ? chain.lay(message.shape) : show(message));

  function show(update) {
    last = update;
    const { frame } = update;
    const { view } = frame;
    const name = view.phase in SCENES ? view.phase : (view.game ?? "lobby");
    if (main.dataset.scene !== name) {
      main.dataset.scene = name;
      scene = SCENES[name](chain);
      main.replaceChildren(...scene.elements, reveal.element);
    }
    document.title = gameTitle(view);
    redraw(title, gameTitle(view), (text) => text);
    redraw(facts, [name, view.round, view.rounds, view.variants, view.seconds], () => name === view.game && factsOf(view));
    redraw(hints, frame.hints, (all) => all.length > 0 && [h("span", t("host.hints")), all.map((hint) => h("q", hint))]);
    host.update(frame);
    seats.update(update, name === "lobby");
    scene.update(update);
    reveal.update(view);
    document.querySelectorAll(SQUEEZED).forEach((element) => squeeze(element));
    document.body.dataset.step = frame.step;
  }
});

function factsOf(view) {
  const round = h("span.number", t(view.rounds ? "game.round_of" : "game.round", view));
  const variants = view.variants.map((variant) => `variant.${variant}`).filter(has);
  const limit = view.seconds > 0 && h("span", t("game.time_limit", view));
  return [!view.variants.includes("free-play") && round, limit, variants.map((label) => h("span", t(label)))];
}

function fullScreenButton() {
  const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  const properties = { type: "button", onclick: toggle, title: t("seats.full_screen") };
  return document.fullscreenEnabled && h("button.tool", properties, icon("expand", t("seats.full_screen")));
}
