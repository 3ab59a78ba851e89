// Before the game: the names as they are given, and the code to scan.

import { fitted, h, pop, redraw } from "../parts/dom.js";
import { gameTitle, prompt, t } from "../parts/labels.js";
import { avatar, people } from "../parts/players.js";
import { invitation } from "./seats.js";

export function createLobby() {
  const sign = h("div.sign", { "aria-hidden": "true" });
  const heading = h("h2.prompt");
  const guests = h("div.guests");
  const invite = h("div.invite");
  let known = [];

  function guest(player) {
    const card = h("li", avatar(player), fitted(player.name));
    if (!known.includes(player.name)) pop(card);
    return card;
  }

  function update(state) {
    const players = people(state);
    redraw(sign, gameTitle(state.frame.view), spell);
    redraw(heading, prompt(state.frame.view), fitted);
    redraw(guests, players, () =>
      players.length
        ? h(players.length > 6 ? "ul.many" : "ul", { "aria-label": t("player.all") }, players.map(guest))
        : h("p", t("seats.nobody")),
    );
    known = players.map((player) => player.name);
    invite.hidden = !state.join_url;
    redraw(invite, state.join_url, (url) => url && invitation(url));
  }

  return { elements: [h("div.welcome", sign, heading, guests), invite], update };
}

/** The title, laid out in tiles. */
function spell(title) {
  const letters = [...title.toUpperCase().replace(/[^\p{L} ]/gu, "")];
  return letters.map((letter, place) =>
    letter === " " ? h("span.space") : h("span.cell", { "--place": place }, h("span.tile", letter)),
  );
}
