// A game, move by move: a chart of skill against luck, and the figures behind it.

import { Activity } from "./activity.js";
import { api, asClue } from "./api.js";
import { announce, button, fill, h, table } from "./dom.js";
import { counted } from "./words.js";

const [WIDTH, LINE, MIDDLE] = [340, 34, 215];

/**
 * @param {{game: GameView, consistent?: boolean}} terms
 * @param {Row[]} rows
 * @param {AbortSignal} signal
 */
export function reviewCard({ game, consistent = false }, rows, signal) {
  const activity = new Activity(signal);
  const body = { game: game.name, clues: rows.map(asClue), consistent };
  const open = () =>
    activity.once("Reviewing…", async (signal) => {
      const review = await api("review", { body, signal });
      const title = h("h2", { tabindex: -1 }, "Move by move");
      fill(card, title, h("p", summary(review)), chart(review), legend(), figures(review));
      title.focus();
      announce(summary(review));
    });
  const card = h("section.card.review", button("Review my moves", open), activity.element);
  return rows.length > 0 && card;
}

function figure(value, isExact, sign = "") {
  const rounded = Number(value.toFixed(2));
  return `${isExact ? "" : "~"}${rounded > 0 ? sign : ""}${rounded.toFixed(2)}`;
}

function summary({ par, par_exact: isParExact, cost, luck, exact }) {
  const chance = `${luck >= 0 ? "saved" : "added"} ${figure(Math.abs(luck), exact)}`;
  const note = exact ? "" : " A ~ marks an estimate.";
  return `Perfect play averages ${figure(par, isParExact)} guesses. Your choices added ${figure(cost, exact)}, and luck ${chance}.${note}`;
}

/** Bars to the right are guesses added; to the left, guesses saved. */
function chart({ moves }) {
  const scale = 95 / Math.max(...moves.flatMap((move) => [move.cost, Math.abs(move.luck)]), 0.5);
  const bar = (kind, added, y) =>
    h(`svg:rect.${kind}`, {
      x: MIDDLE + Math.min(added, 0) * scale,
      y,
      width: Math.abs(added) * scale,
      height: 10,
      rx: 2,
    });
  const lines = moves.map((move, at) => [
    h("svg:text", { x: 0, y: (at + 1) * LINE + 6 }, `${at + 1}. ${counted(move.before, "code")}`),
    bar("cost", move.cost, (at + 1) * LINE - 10),
    bar("luck", -move.luck, (at + 1) * LINE + 2),
  ]);
  const height = (moves.length + 0.6) * LINE;
  return h(
    "svg:svg.chart",
    {
      viewBox: `0 0 ${WIDTH} ${height}`,
      role: "img",
      "aria-label": "The cost and the luck of each move, as in the table",
    },
    h("svg:text.faint", { x: MIDDLE - 8, y: 12, "text-anchor": "end" }, "← saved"),
    h("svg:text.faint", { x: MIDDLE + 8, y: 12 }, "guesses added →"),
    h("svg:line", { x1: MIDDLE, x2: MIDDLE, y1: 2, y2: height }),
    lines,
  );
}

function legend() {
  const entry = (kind, text) => h("span", h(`i.${kind}`), text);
  return h("p.legend", entry("cost", "your choice (upper bar)"), entry("luck", "luck (lower bar)"));
}

function figures({ moves }) {
  const rows = moves.map((move) => [
    move.guess,
    move.after.toLocaleString("en"),
    move.best === move.guess ? "the same" : move.best,
    figure(move.cost, move.exact),
    figure(move.luck, move.exact, "+"),
  ]);
  return table("The moves", ["Guess", "Left", "Best", "Cost", "Luck"], rows);
}
