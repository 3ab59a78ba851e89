// The way in for phones, and the list where the table frees a seat.

import { fitted, h, redraw } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { t } from "../parts/labels.js";
import { avatar, people } from "../parts/players.js";

function code() {
  return h("img.code", { src: "qr.svg", alt: t("seats.code") });
}

export function invitation(url) {
  return h("div.invitation", h("h2", fitted(t("seats.scan"))), code(), h("p", t("seats.how")), h("p.address", url));
}

export function createSeats(send) {
  const invite = h("div");
  const list = h("ul.chairs", { "aria-label": t("player.all") });
  const close = h("button.tool", { type: "button", autofocus: true, onclick: () => dialog.close() }, icon("cross"), t("seats.close"));
  const dialog = h("dialog.seats", { "aria-label": t("seats.title") }, invite, h("div.side", close, list));
  const button = h("button.tool", { type: "button", onclick: () => dialog.showModal() }, icon("phone"), t("seats.title"));
  const corner = h("div.corner");

  function chair(player) {
    function free() {
      send({ type: "free", name: player.name });
      // This button is about to go, and the keyboard's place with it.
      close.focus();
    }
    const properties = { type: "button", onclick: free, "aria-label": t("seats.free_name", player) };
    return h(
      "li",
      avatar({ ...player, phone: "none" }),
      fitted(player.name),
      h("span.state", t(`seats.${player.phone}`)),
      h("span.free", player.phone !== "none" && h("button.tool", properties, t("seats.free"))),
    );
  }

  function update(state, inLobby) {
    const wanted = Boolean(state.join_url) && !inLobby && state.chairs.some(({ phone }) => phone === "none");
    button.hidden = !state.join_url;
    corner.hidden = !wanted;
    redraw(corner, wanted, () => wanted && code());
    redraw(invite, state.join_url, (url) => url && invitation(url));
    redraw(list, state.chairs, () => people(state).filter(({ computer }) => !computer).map(chair));
  }

  return { button, corner, dialog, update };
}
