// The seat's actions. A control stays in place for as long as its action is offered, so that
// an update disturbs neither typing nor a held button.

import { arrange, h } from "../parts/dom.js";
import { t } from "../parts/labels.js";
import { createField } from "./field.js";
import { createCard, createHold } from "./secret.js";

export function createControls(tap) {
  const main = h("div.controls", { role: "group", "aria-label": t("phone.actions") });
  const seldom = h("div.controls");
  const dialog = h("dialog.confirm");
  const groups = new Map();
  const drafts = new Map();
  let controls = new Map();
  let offered = [];
  let draftsRound, asked;

  function update({ terms, actions, note }, view) {
    // A steal or a refill comes after its round has ended.
    const round = `${view.round} ${view.recap.length}`;
    if (round !== draftsRound) drafts.clear();
    draftsRound = round;
    offered = actions;
    const before = controls;
    controls = new Map();
    const choices = actions.filter((action) => action.kind === "term");
    for (const action of actions) {
      if (action.grid !== null) continue;
      // All the `term` actions share one card, and no control outlives the secret that it shows.
      const key = JSON.stringify(
        action.kind === "term" ? [choices, terms] : [action, action.kind === "hold" && [terms, note]],
      );
      if (!controls.has(key)) {
        controls.set(key, before.get(key) ?? { action, element: create(action, terms, choices, note) });
      }
    }
    const all = [...controls.values()];
    arrange(main, all.filter(({ action }) => action.main).map(({ element }) => element));
    arrange(seldom, folded(all.filter(({ action }) => !action.main)));
    if (!shows(asked)) dialog.close();
  }

  function create(action, terms, choices, note) {
    if (action.kind === "hold") return createHold(action, terms, note, tap);
    if (action.kind === "term") return createCard(choices, terms, tap);
    if (action.kind.endsWith("text")) return createField(action, tap, drafts);
    const properties = { type: "button", "data-action": action.id, onclick: () => (action.confirm ? ask(action) : tap(action)) };
    return h(action.main ? "button.button" : "button.button.quiet", properties, action.label);
  }

  function ask(action) {
    const answer = (label, act) => h("button.button", { type: "button", onclick: () => (dialog.close(), act?.()) }, label);
    const no = answer(t("phone.cancel"));
    no.autofocus = true;
    open(action, action.confirm, h("p", action.confirm), h("div.controls", answer(t("phone.confirm"), () => tap(action)), no));
  }

  /** Asks for the text of an action that has no field of its own. */
  function askText(action) {
    const cancel = h("button.button.quiet", { type: "button", onclick: () => dialog.close() }, t("phone.cancel"));
    const send = (...text) => tap(...text).then((answer) => (answer.taken && dialog.close(), answer));
    open(action, action.label, h("div.controls", createField(action, send), cancel));
  }

  function open(action, name, ...content) {
    dialog.setAttribute("aria-label", name);
    dialog.replaceChildren(...content);
    asked = action.id;
    dialog.showModal();
  }

  function folded(all) {
    const titles = [...new Set(all.map(({ action }) => action.group).filter(Boolean))];
    for (const title of titles) {
      if (!groups.has(title)) groups.set(title, h("details.group", h("summary", title), h("div.controls")));
      arrange(groups.get(title).lastChild, all.filter(({ action }) => action.group === title).map(({ element }) => element));
    }
    return [...new Set(all.map(({ action, element }) => groups.get(action.group) ?? element))];
  }

  const shows = (id) => offered.some((action) => action.id === id);
  return { main, seldom, dialog, update, shows, askText };
}
