// Finished rounds as cards, and the rating of a co-operative game.

import { fitted, h } from "./dom.js";
import { icon } from "./icons.js";
import { listed, t } from "./labels.js";

export const OUTCOME_ICONS = { guessed: "tick", missed: "cross", "given-up": "flag", foul: "warning", void: "dash" };

// The rulebook's five bands, in cards.
const BANDS = ["0–12", "13–14", "15–19", "20–24", "25–36"];

export function credit({ givers, guessers }) {
  return t(guessers.length ? "recap.by_for" : "recap.by", { givers: listed(givers), guessers: listed(guessers) });
}

export function roundCard(round, index = 0) {
  const story = round.reason || round.clues.join(" · ");
  return h(
    `li.round.${round.outcome}`,
    { "--place": index },
    h("p.term", icon(OUTCOME_ICONS[round.outcome], t(`outcome.${round.outcome}`)), fitted(round.term || "?")),
    story && h("p.story", story),
    h("p.credit", credit(round)),
  );
}

export function ratingScale(rating) {
  const bands = BANDS.map((cards, band) =>
    h(
      "li",
      { "aria-current": band === rating && "true" },
      h("span.cards", band === rating && icon("star"), cards),
      h("span.name", fitted(t(`recap.rating_${band}`))),
    ),
  );
  return h("ol.rating", { "aria-label": t("recap.rating") }, bands);
}
