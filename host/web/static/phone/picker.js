// "Who are you?"

import { arrange, fitted, h, redraw } from "../parts/dom.js";
import { gameTitle, t } from "../parts/labels.js";
import { avatar, people } from "../parts/players.js";
import { createField } from "./field.js";

export function createPicker(send, outbox) {
  const game = h("p.game");
  const advice = h("p.note", { role: "status" });
  const list = h("div.names");
  const heading = h("h1", { tabindex: -1 }, t("phone.who"));
  const why = h("p.late", { role: "alert" });
  const field = createField({ id: "join", kind: "text", label: t("phone.your_name") }, ({ id }, text) => outbox.post(0, id, text));
  const taken = h("p.note", t("phone.missing"));
  const element = h("main.page.picker", game, heading, why, advice, field, list, taken);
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
    const players = people(state).filter(({ computer }) => !computer);
    redraw(game, gameTitle(state.frame.view), (text) => text);
    redraw(advice, players.length ? "phone.tap_name" : "phone.type_name", t);
    taken.hidden = players.every(({ phone }) => phone === "none");
    arrange(list, players.map(button));
  }

  return { element, update, heading, explain: (label) => (why.textContent = t(label)) };
}
