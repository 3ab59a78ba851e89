// The line to the host. It mends itself after a dropped connection or a sleep.

import { DISPLAY_FONT, h, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { has, setLabels, t } from "./labels.js";

// The host sends something at least every four seconds.
const SILENCE = 10_000;
const SILENCE_AFTER_SLEEP = 5_000;
const TRIES_BEFORE_GONE = 6;

/**
 * `build(send)` makes the page and returns its `receive(message)`. It runs once the labels are
 * here, and again if the language changes. `greeting()` gives the first message of each connection.
 */
export async function connect(build, greeting) {
  // Text is fitted by measuring it, which needs the real font.
  await document.fonts.load(DISPLAY_FONT).catch(() => {});
  const banner = h("div.lost", { role: "alert" });
  let socket, receive, lang, heardAt, retry;
  let tries = 0;
  let stopped = false;

  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  function showTrouble(label) {
    redraw(banner, label, () => label && has(label) && h("p", icon("warning"), t(label)));
  }

  function hear(message) {
    heardAt = Date.now();
    tries = 0;
    stopped = message.type === "closed";
    showTrouble(stopped ? "link.closed" : null);
    if (stopped) return;
    if (message.type === "labelled") {
      // Each connection begins with this.
      if (message.lang === lang) return void dispatchEvent(new Event("reconnected"));
      lang = message.lang;
      setLabels(lang, message.labels);
      document.body.replaceChildren(banner);
      receive = build(send);
    } else if (message.type !== "beat") {
      receive(message);
    }
  }

  function hangUp() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function open() {
    hangUp();
    heardAt = Date.now();
    socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    socket.onopen = () => greeting && send(greeting());
    socket.onmessage = (event) => hear(JSON.parse(event.data));
    socket.onclose = lose;
  }

  function lose() {
    hangUp();
    tries += 1;
    banner.classList.toggle("calm", stopped);
    // It goes on trying, so that a resumed game comes back by itself.
    showTrouble(stopped ? "link.closed" : tries > TRIES_BEFORE_GONE ? "link.gone" : "link.lost");
    retry = setTimeout(open, Math.min(3000, 125 * 2 ** tries));
  }

  function wake() {
    if (!document.hidden && (!socket || Date.now() - heardAt > SILENCE_AFTER_SLEEP)) open();
  }

  setInterval(() => socket && Date.now() - heardAt > SILENCE && lose(), 1000);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  open();
}
