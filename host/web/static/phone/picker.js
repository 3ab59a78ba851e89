// "Who are you?"

import { arrange, fitted, h, redraw } from "../parts/dom.js";
import { gameTitle, t } from "../parts/labels.js";
import { avatar, people } from "../parts/players.js";

export function createPicker(send) {
  const game = h("p.game");
  const advice = h("p.note", { role: "status" });
  const list = h("div.names");
  const element = h("main.page.picker", game, h("h1", t("phone.who")), advice, list, h("p.note", t("phone.missing")));
  const buttons = new Map();

  // The others are choosing at the same moment, so a button must outlive their taps.
  function button(player) {
    const { name } = player;
    if (!buttons.has(name)) {
      buttons.set(name, h("button.button", { type: "button", onclick: () => send({ type: "sit", name }) }));
    }
    const own = buttons.get(name);
    own.disabled = player.phone !== "none";
    redraw(own, [player.hue, own.disabled], () => [
      avatar({ ...player, phone: "none" }),
      fitted(name),
      own.disabled && h("span.taken", t("phone.taken")),
    ]);
    return own;
  }

  function update(state) {
    const players = people(state);
    redraw(game, gameTitle(state.frame.view), (text) => text);
    redraw(advice, players.length ? "phone.tap_name" : "seats.nobody", t);
    arrange(list, players.map(button));
  }

  return { element, update };
}
