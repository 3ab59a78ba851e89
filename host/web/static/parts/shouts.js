// The round's typed shouts. Each is added once, so that a screen reader says it once.

import { arrange, h } from "./dom.js";
import { t } from "./labels.js";

export function createShouts() {
  const element = h("div.shouts", { role: "log", "aria-label": t("outlines.shouts") });

  function update(shouts) {
    const known = [...element.children];
    const take = (text) => {
      const place = known.findIndex((each) => each.textContent === text);
      return place < 0 ? h("p", text) : known.splice(place, 1)[0];
    };
    arrange(element, shouts.map(take));
  }

  return { element, update };
}
