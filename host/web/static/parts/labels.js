// The page's words, which the host sends in the game's language.

let labels = {};
let plurals;

export function setLabels(lang, sent) {
  labels = sent;
  plurals = new Intl.PluralRules(lang);
  document.documentElement.lang = lang;
}

export function has(name) {
  return name in labels;
}

export function t(name, values = {}) {
  return labels[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

/** The word that follows a number: "card" or "cards". */
export function unit(name, count) {
  const exact = `count.${name}_${plurals.select(count)}`;
  return t(has(exact) ? exact : `count.${name}_other`);
}

export function listed(names) {
  return names.join(" & ");
}

export function gameTitle(view) {
  return t(`game.${view.game ?? "none"}`);
}

/** What is happening, in a few words. `me` is the name of whoever holds this phone. */
export function prompt(view, me) {
  const moment = view.question ?? view.phase;
  // Both of a pair look at the word.
  const looks = moment === "secret" && view.players.some(({ name, bubble }) => bubble && name === me);
  if ((view.turn === me || looks) && has(`own.${moment}`)) return t(`own.${moment}`);
  const team = view.players.find(({ name }) => name === me)?.team;
  if (team && !view.grids[team - 1]?.in_play && has(`rival.${moment}`)) return t(`rival.${moment}`, { team: 3 - team });
  const asked = `question.${view.question}`;
  return t(has(asked) ? asked : `prompt.${view.phase}`, { name: view.turn ?? "" });
}
