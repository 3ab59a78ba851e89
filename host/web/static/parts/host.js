// The host's side of the talk: its light, its subtitles and its standing trouble.

import { h, redraw, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./labels.js";

const LIGHTS = {
  off: "muted",
  listening: "microphone",
  hearing: "waves",
  speaking: "speaker",
  paused: "pause",
  lost: "warning",
};

const LAST_SECONDS = 10;

export function createHost() {
  const light = h("p.light");
  const subtitle = h("div.subtitle", { role: "status" });
  const heard = h("p.heard");
  const notice = h("div.notice", { role: "alert" });
  const hinted = h("p.hinted");
  const clock = h("p.clock", { role: "timer" });

  function update(frame) {
    clock.hidden = frame.seconds_left === null;
    clock.classList.toggle("short", frame.seconds_left <= LAST_SECONDS);
    redraw(clock, frame.seconds_left, (left) => [
      icon("clock", t("host.time_left")),
      `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`,
    ]);
    light.dataset.light = frame.light;
    redraw(light, frame.light, (state) => [icon(LIGHTS[state]), h("span", t(`light.${state}`))]);
    const text = frame.said.join(" ");
    subtitle.classList.toggle("asking", frame.view.phase === "question");
    subtitle.dataset.length = text.length > 240 ? "speech" : text.length > 120 ? "long" : text.length > 48 ? "medium" : "short";
    redraw(subtitle, [frame.speeches, text], () => text && h("p", unseen(`${t("host.says")}: `), text));
    // The subtitle shows a hint first.
    redraw(hinted, frame.view.hinted.filter((hint) => !frame.said.includes(hint)).join("\n"), (all) => all);
    redraw(heard, frame.heard, (text) => text && t("host.heard", { text }));
    redraw(notice, frame.notice, (trouble) => trouble && h("p", icon("warning"), trouble));
  }

  return { light, heard, subtitle, notice, hinted, clock, update };
}
