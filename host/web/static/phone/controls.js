// The seat's actions. A control stays in place for as long as its action is offered, so that
// an update disturbs neither typing nor a held button.

import { arrange, h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { t } from "../parts/labels.js";
import { createCard, createHold } from "./secret.js";

// As in host/web/limits.py.
const TEXT_CHARACTERS = 200;

export function createControls(tap) {
  const main = h("div.controls", { role: "group", "aria-label": t("phone.actions") });
  const seldom = h("div.controls");
  const drafts = new Map();
  let controls = new Map();
  let draftsRound;

  function update({ terms, actions }, round) {
    if (round !== draftsRound) drafts.clear();
    draftsRound = round;
    const before = controls;
    controls = new Map();
    const choices = actions.filter((action) => action.kind === "term");
    for (const action of actions) {
      if (action.kind === "tile" && action.main) continue;
      // All the `term` actions share one card, and no control outlives the secret that it shows.
      const key = JSON.stringify(
        action.kind === "term" ? [choices, terms] : [action, action.kind === "hold" && terms],
      );
      if (!controls.has(key)) {
        controls.set(key, before.get(key) ?? { action, element: create(action, terms, choices) });
      }
    }
    const all = [...controls.values()];
    arrange(main, all.filter(({ action }) => action.main).map(({ element }) => element));
    arrange(seldom, all.filter(({ action }) => !action.main).map(({ element }) => element));
  }

  function create(action, terms, choices) {
    if (action.kind === "hold") return createHold(action, terms, tap);
    if (action.kind === "term") return createCard(choices, terms, tap);
    if (action.kind.endsWith("text")) return createField(action);
    const properties = { type: "button", "data-action": action.id, onclick: () => tap(action) };
    return h(action.main ? "button.button" : "button.button.quiet", properties, action.label);
  }

  function createField(action) {
    const secret = action.kind === "secret-text";
    const input = h(secret ? "input.masked" : "input", {
      type: "text",
      maxlength: TEXT_CHARACTERS,
      autocomplete: "off",
      autocapitalize: "none",
      enterkeyhint: "send",
      // A spelling service could send a secret elsewhere, or show it above the keyboard.
      ...(secret && { spellcheck: "false", autocorrect: "off" }),
      oninput: () => secret || drafts.set(action.id, input.value),
    });
    input.value = drafts.get(action.id) ?? "";

    function submit(event) {
      event.preventDefault();
      if (!input.value.trim() || !tap(action, input.value)) return;
      input.value = "";
      drafts.delete(action.id);
    }

    // Pressing the button would otherwise close the keyboard between two shouts.
    const keepFocus = (event) => event.preventDefault();
    const button = h("button.button", { onmousedown: keepFocus }, icon("send", t("phone.send")));
    return h("form.field", { onsubmit: submit, "data-action": action.id }, h("label", h("span", action.label), input), button);
  }

  /** Puts back text that the host did not take. */
  function giveBack(id, text) {
    const control = [...controls.values()].find(({ action }) => action.id === id);
    const input = control?.element.querySelector("input");
    if (!input || input.value) return;
    input.value = text;
    input.dispatchEvent(new Event("input"));
  }

  return { main, seldom, update, giveBack };
}
