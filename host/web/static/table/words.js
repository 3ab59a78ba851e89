// Out of Words: the co-operative game and the duel.

import { count, supplies } from "../parts/counts.js";
import { fitted, h, pop, redraw } from "../parts/dom.js";
import { createGrid, moveTiles } from "../parts/grid.js";
import { prompt, t } from "../parts/labels.js";
import { createPlayers, people } from "../parts/players.js";
import { createTrail } from "../parts/trail.js";

function createStage(...below) {
  const heading = h("h2.prompt");
  const trail = createTrail();
  return {
    element: h("div.stage", heading, trail.element, below),
    update(view) {
      redraw(heading, prompt(view), fitted);
      trail.update(view.clues);
    },
  };
}

function drawScore(element, cards) {
  redraw(element, cards, () => {
    pop(element);
    return count("cards", cards);
  });
}

export function createCooperative() {
  const players = createPlayers();
  const grid = createGrid();
  const score = h("div.score");
  const progress = h("div.progress");
  const stage = createStage(h("div.tally", score, progress));

  function update(state) {
    const { view } = state.frame;
    players.update(people(state));
    stage.update(view);
    moveTiles([grid.update(view.grids[0])]);
    drawScore(score, view.score);
    redraw(progress, [view.score, view.grids[0], view.ratings[0]], ([cards, tiles, goal]) => [
      h("p.goal", cards < goal ? t("count.goal", { count: goal - cards }) : t("count.goal_met")),
      h("div.pips", Array.from({ length: goal }, (_, index) => h(index < cards ? "i.won" : "i"))),
      h("div.supplies", supplies(tiles)),
    ]);
  }

  return { elements: [players.element, h("div.board", grid.element), stage.element], update };
}

function createTeam(number) {
  const players = createPlayers();
  const grid = createGrid();
  const name = t("player.team", { team: number });
  const turn = h("span.in-play", t("grid.in_play"));
  const score = h("div.score");
  const left = h("div.supplies");
  const heading = h("div.heading", h("h2", name), turn, score);
  const element = h(`section.team.team-${number}`, { "aria-label": name }, heading, grid.element, left, players.element);

  function update(state) {
    const own = state.frame.view.grids[number - 1];
    element.classList.toggle("playing", own.in_play);
    turn.hidden = !own.in_play;
    players.update(people(state).filter((player) => player.team === number));
    drawScore(score, own.cards);
    redraw(left, own, supplies);
    return grid.update(own);
  }

  return { element, update };
}

export function createDuel() {
  const teams = [createTeam(1), createTeam(2)];
  const stage = createStage();

  function update(state) {
    stage.update(state.frame.view);
    moveTiles(teams.map((team) => team.update(state)));
  }

  return { elements: [teams[0].element, stage.element, teams[1].element], update };
}
