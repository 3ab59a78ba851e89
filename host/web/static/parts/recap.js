// Finished rounds as cards, and the rating of a co-operative game.

import { thumbnail } from "./chain.js";
import { fitted, h } from "./dom.js";
import { icon } from "./icons.js";
import { listed, t } from "./labels.js";

export const OUTCOME_ICONS = { guessed: "tick", missed: "cross", "given-up": "flag", foul: "warning", void: "dash" };

// The five bands, in cards, from the least for each above the lowest.
const bandsOf = (ratings) => [0, ...ratings].map((least, band) => (band < ratings.length ? `${least}–${ratings[band] - 1}` : `${least}+`));

export function credit({ givers, guessers }) {
  return t(guessers.length ? "recap.by_for" : "recap.by", { givers: listed(givers), guessers: listed(guessers) });
}

/** The clues, and why any of them was called a foul. */
export function stories({ clues, outcome, reason, overruled }) {
  const allowed = overruled.map((why) => t("recap.overruled", { reason: why }));
  return [clues.join(" · "), ...allowed, outcome === "foul" && reason].filter(Boolean);
}

/** The rounds of the recap, each with the shape in which it left the chain. */
export function roundsOf({ frame, shapes }) {
  return frame.view.recap.map((round, at) => ({ ...round, shape: shapes[at] ?? [] }));
}

export function roundCard(round) {
  const outcome = t(`outcome.${round.outcome}`);
  return h(
    `li.round.${round.outcome}`,
    round.shape?.length > 0 && thumbnail(round.shape),
    h("p.term", icon(OUTCOME_ICONS[round.outcome], round.term && outcome), fitted(round.term || outcome)),
    stories(round).map((story) => h("p.story", story)),
    h("p.credit", credit(round), round.helped && ` · ${t("recap.helped")}`),
  );
}

export function ratingScale({ rating, ratings }) {
  const bands = bandsOf(ratings).map((cards, band) =>
    h(
      "li",
      { "aria-current": band === rating && "true" },
      h("span.cards", band === rating && icon("star"), cards),
      h("span.name", fitted(t(`recap.rating_${band}`))),
    ),
  );
  return h("ol.rating", { "aria-label": t("recap.rating") }, bands);
}
