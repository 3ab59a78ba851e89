// The people at the table, with what each holds.

import { fitted, h, pop, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { t, unit } from "./labels.js";

/** The view's players, each with a colour and the state of their phone. */
export function people({ frame: { view }, chairs }) {
  return view.players.map((player, index) => ({
    ...player,
    // The golden angle keeps neighbours apart.
    hue: Math.round(20 + index * 137.5) % 360,
    phone: chairs.find((chair) => chair.name === player.name)?.phone ?? "none",
    token: player.bubble ? (view.game === "outlines" ? "chain" : "bubble") : null,
    winner: view.winners?.includes(player.name) ?? false,
  }));
}

/** With those who have left the game but keep their points, and at the end best first. */
export function standings(state) {
  const { game, score, winners } = state.frame.view;
  const here = people(state);
  if (game !== "outlines") return here;
  const gone = Object.entries(score)
    .filter(([name, points]) => points > 0 && !here.some((player) => player.name === name))
    .map(([name, points]) => ({ name, points, hue: 200, phone: "none", gone: true, winner: winners?.includes(name) ?? false }));
  const all = [...here, ...gone];
  return winners ? all.sort((a, b) => b.points - a.points) : all;
}

export function avatar({ name, hue, phone = "none", computer = false }) {
  const badge = phone !== "none" && icon(phone === "here" ? "phone" : "asleep", t(`seats.${phone}`));
  const initial = h("span", computer ? icon("robot", t("player.computer")) : h("span", { "aria-hidden": "true" }, [...name][0].toUpperCase()));
  return h("span.avatar", { "--hue": hue }, initial, badge);
}

export function createPlayers() {
  const element = h("ul.players", { "aria-label": t("player.all") });
  let rows = new Map();

  function update(players) {
    const before = rows;
    rows = new Map(
      players.map((player) => {
        const key = JSON.stringify(player);
        return [key, before.get(key) ?? row(player)];
      }),
    );
    if ([...rows.keys()].join() === [...before.keys()].join()) return;
    element.style.setProperty("--count", players.length);
    element.replaceChildren(...rows.values());
    for (const [key, fresh] of rows) if (!before.has(key)) fresh.querySelectorAll(".token").forEach(pop);
  }

  return { element, update };
}

function token(name, label = name) {
  return h(`span.token.${name}`, icon(name, t(`player.${label}`)));
}

function row(player) {
  const { points, swaps } = player;
  return h(
    player.token || player.winner ? "li.player.turn" : "li.player",
    avatar(player),
    fitted(player.name),
    player.gone && icon("door", t("player.gone")),
    swaps > 0 && icon("swap", `${swaps} ${unit("swaps", swaps)}`),
    player.token && token(player.token),
    player.megaphone && token("megaphone"),
    player.winner && token("crown", "winner"),
    points !== null && h("b.points", String(points), unseen(` ${unit("points", points)}`)),
  );
}
