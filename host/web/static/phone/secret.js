// The two ways to look at a secret. It is in the page only while it is being looked at.

import { fitted, h, unseen } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { t } from "../parts/labels.js";

const CARD_OPEN_FOR = 12_000;
const READ_ALOUD_FOR = 4_000;

/** Runs `hide` if the player turns to something else, until the returned function is called. */
function whenLeft(hide) {
  const watch = new AbortController();
  addEventListener("blur", hide, { signal: watch.signal });
  document.addEventListener("visibilitychange", hide, { signal: watch.signal });
  return () => watch.abort();
}

export function createHold(action, terms, note, tap) {
  const peek = h("div.peek", { hidden: true });
  const spoken = h("span.unseen", { role: "status" });
  let unwatch = null;

  function press() {
    if (unwatch) return;
    unwatch = whenLeft(release);
    peek.replaceChildren(...terms.map((term) => fitted(term)));
    if (note) peek.append(h("p.help", note));
    peek.style.setProperty("--count", terms.length);
    peek.hidden = false;
  }

  function release() {
    if (!unwatch) return;
    unwatch();
    unwatch = null;
    peek.replaceChildren();
    peek.hidden = true;
    if (peek.isConnected) tap(action);
  }

  // A screen reader's double tap cannot be held.
  function readAloud() {
    spoken.textContent = [...terms, note].filter(Boolean).join(", ");
    setTimeout(() => {
      spoken.textContent = "";
      if (spoken.isConnected) tap(action);
    }, READ_ALOUD_FOR);
  }

  const onKey = (act) => (event) => [" ", "Enter"].includes(event.key) && act();
  const button = h(
    "button.button.hold",
    {
      type: "button",
      "data-action": action.id,
      onpointerdown(event) {
        button.setPointerCapture(event.pointerId);
        press();
      },
      onpointerup: release,
      onpointercancel: release,
      onblur: release,
      onkeydown: onKey(press),
      onkeyup: onKey(release),
      oncontextmenu: (event) => event.preventDefault(),
    },
    icon("eye"),
    action.label,
  );
  const aloud = h("button.button.quiet.unseen-until-focus", { type: "button", onclick: readAloud }, t("phone.read_aloud"));
  return h("div.secret", button, aloud, spoken, peek);
}

export function createCard(choices, terms, tap) {
  const element = h("div.secret");
  let unwatch = () => {};
  let timer;

  function turn(side) {
    const focused = element.contains(document.activeElement);
    clearTimeout(timer);
    unwatch();
    element.replaceChildren(side);
    if (focused) element.querySelector("button").focus({ preventScroll: true });
  }

  function faceDown() {
    turn(h("button.card-back", { type: "button", onclick: faceUp }, icon("eye"), t("phone.turn_card")));
  }

  function faceUp(event) {
    const hide = h("button.hide", { type: "button", onclick: faceDown }, t("phone.hide_card"));
    turn(h("div.card-face", h("p", t("phone.pick")), choices.map(choice), hide));
    unwatch = whenLeft(faceDown);
    // A keyboard or a screen reader needs longer than a glance.
    timer = setTimeout(faceDown, event.detail ? CARD_OPEN_FOR : CARD_OPEN_FOR * 5);
  }

  function choice(action) {
    function pick(event) {
      // The second half of a double tap on the card's back is no choice.
      if (event.detail > 1) return;
      tap(action);
      faceDown();
    }
    const properties = { type: "button", "data-action": action.id, onclick: pick };
    return h("button.choice", properties, h("b", String(action.index + 1)), unseen(" "), fitted(terms[action.index]));
  }

  faceDown();
  return element;
}
