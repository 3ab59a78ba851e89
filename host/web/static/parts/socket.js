// The line to the host. It mends itself after a dropped connection or a sleep.

import { DISPLAY_FONT, h, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { has, setLabels, t } from "./labels.js";
import { openSocket, openStream } from "./wires.js";

// The host sends something at least every four seconds.
const SILENCE = 10_000;
const SILENCE_AFTER_SLEEP = 5_000;
const TRIES_BEFORE_GONE = 6;
const FIRST_OPENING = 3_000;

/**
 * `build(send)` makes the page and returns its `receive(message)`. It runs once the labels are
 * here, and again if the language changes. `greeting()` gives the first message of each connection.
 */
export async function connect(build, greeting) {
  // Text is fitted by measuring it, which needs the real font.
  await document.fonts.load(DISPLAY_FONT).catch(() => {});
  const banner = h("div.lost", { role: "alert" });
  document.body.append(banner);
  let wire, receive, lang, heardAt, retry;
  // Some browsers open no socket to a private address. The two take turns until one has worked.
  let openWire = openSocket;
  let tries = 0;
  let stopped = false;

  function send(message) {
    return Boolean(wire?.send(JSON.stringify(message)));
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
    wire?.close();
    wire = null;
  }

  function open() {
    hangUp();
    heardAt = Date.now();
    wire = openWire(() => greeting && send(greeting()), (text) => hear(JSON.parse(text)), lose);
  }

  async function explain() {
    const sent = await fetch("labels").then((answer) => answer.json()).catch(() => null);
    if (lang || !sent) return;
    setLabels(sent.lang, sent.labels);
    showTrouble("link.blocked");
  }

  function lose() {
    hangUp();
    tries += 1;
    banner.classList.toggle("calm", stopped);
    // It goes on trying, so that a resumed game comes back by itself.
    if (lang) {
      showTrouble(stopped ? "link.closed" : tries > TRIES_BEFORE_GONE ? "link.gone" : "link.lost");
    } else {
      openWire = openWire === openSocket ? openStream : openSocket;
      explain();
    }
    retry = setTimeout(open, Math.min(3000, 125 * 2 ** tries));
  }

  function wake() {
    if (!document.hidden && (!wire || Date.now() - heardAt > SILENCE_AFTER_SLEEP)) open();
  }

  setInterval(() => wire && Date.now() - heardAt > (lang || tries ? SILENCE : FIRST_OPENING) && lose(), 1000);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  open();
}
