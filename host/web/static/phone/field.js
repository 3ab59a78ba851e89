// A text field. What is typed stays in it until the host has taken it; if not, the reason stands below.

import { h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { t } from "../parts/labels.js";

// As in host/web/limits.py.
const TEXT_CHARACTERS = 200;
const NAMES = /^(join|names|rename)/;

/** `tap(action, text)` resolves to the host's answer. `drafts` outlive the field. */
export function createField(action, tap, drafts = new Map()) {
  const secret = action.kind === "secret-text";
  const reason = h("p.reason", { role: "alert" });
  const input = h(secret ? "input.masked" : "input", {
    type: "text",
    maxlength: TEXT_CHARACTERS,
    autocomplete: "off",
    autocapitalize: NAMES.test(action.id) ? "words" : "none",
    enterkeyhint: "send",
    // A spelling service could send a secret elsewhere, or show it above the keyboard.
    ...(secret && { spellcheck: "false", autocorrect: "off" }),
    oninput: keep,
  });
  input.value = drafts.get(action.id) ?? "";
  let sending = null;

  function keep() {
    if (!secret) drafts.set(action.id, input.value);
  }

  async function submit(event) {
    event.preventDefault();
    const text = input.value;
    if (!text.trim() || text === sending) return;
    sending = text;
    reason.textContent = "";
    form.setAttribute("aria-busy", "true");
    const { taken, note } = await tap(action, text);
    sending = null;
    form.removeAttribute("aria-busy");
    input.setAttribute("aria-invalid", String(!taken));
    if (!taken) reason.textContent = note || t("phone.late");
    // The next shout may have been begun already.
    else if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
    if (taken) keep();
    // What the host has turned down is no draft for a later question.
    else if (note) drafts.delete(action.id);
  }

  // Pressing the button would otherwise close the keyboard between two shouts.
  const keepFocus = (event) => event.preventDefault();
  const button = h("button.button", { onmousedown: keepFocus }, icon("send", t("phone.send")));
  const label = h("label", h("span", action.label), input);
  const form = h("form.field", { onsubmit: submit, "data-action": action.id }, label, button, h("p.sending", t("phone.sending")), reason);
  return form;
}
