// Pegs, codes, feedbacks and rows. Every peg has its label, and every feedback is also in words.

import { h } from "./dom.js";

const MOST_KEYS = 8;
const MARKS = ["absent", "elsewhere", "exact"];
const MARK_SIGNS = ["×", "↔", "✓"];

export function peg(game, symbol, mark) {
  if (symbol == null) return h("span.peg.hole");
  const { label, colour, ink, shape } = game.symbols[symbol];
  const kind = game.is_words ? "tile" : shape == null ? "round" : `shape${shape % 5}`;
  const style = { "--colour": colour, "--ink": ink, "--letters": [...label].length };
  const sign = mark != null && h(`span.mark.${MARKS[mark]}`, MARK_SIGNS[mark]);
  return h(`span.peg.${kind}`, { style }, h("span.face", label), sign);
}

export function spoken(game, pegs) {
  return pegs.map((symbol) => game.symbols[symbol].name).join(", ");
}

/** `pegs` is null for a row of holes. */
export function code(game, pegs, { marks, small } = {}) {
  const label = pegs
    ? { role: "img", "aria-label": spoken(game, pegs) }
    : { "aria-hidden": "true" };
  const each = Array.from({ length: game.pegs }, (_, at) => peg(game, pegs?.[at], marks?.[at]));
  return h(`span.code.${small ? "small" : ""}`, { ...label, style: layout(game) }, each);
}

export function layout(game) {
  return { "--columns": game.columns > 10 ? Math.ceil(game.columns / 2) : game.columns };
}

function keys(counts, holes) {
  const kinds = counts.flatMap((count, at) => Array(count).fill(["black", "white", "blue"][at]));
  const each = Array.from({ length: holes }, (_, at) => h(`span.key.${kinds[at] ?? "none"}`));
  return h("span.keys", { style: { "--keys": holes > 3 ? Math.ceil(holes / 2) : holes } }, each);
}

function gridKeys(game, feedback) {
  const rows = game.pegs / game.columns;
  const line = (at) => {
    const title = at < rows ? `Row ${at + 1}` : `Col ${at - rows + 1}`;
    const counts = feedback.slice(2 * at, 2 * at + 2);
    return h("span.line", title, keys(counts, at < rows ? game.columns : rows));
  };
  const lines = Array.from({ length: rows + game.columns }, (_, at) => line(at));
  return h("span.lines", h("span", lines.slice(0, rows)), h("span", lines.slice(rows)));
}

/** What a guess was told. `row` is null for empty holes. */
export function feedback(game, row) {
  const hasKeys = ["pegs", "exact", "grand"].includes(game.rule) && game.pegs <= MOST_KEYS;
  let shown = null;
  if (hasKeys) shown = keys(row?.feedback ?? [], game.pegs);
  else if (row && game.rule === "grid") shown = gridKeys(game, row.feedback);
  const isMarked = game.rule === "grid" || (game.rule === "slots" && row?.guess && !row.won);
  const words =
    row &&
    h(
      `span.${isMarked ? "unseen" : "words"}`,
      row.told.split(/(?<=, )/).map((part) => h("span", part)),
    );
  return h("span.told", shown && h("span", { "aria-hidden": "true" }, shown), words);
}

export function row(game, number, told, ...more) {
  const marks = game.rule === "slots" ? told.feedback : null;
  const guess = told.guess ? code(game, told.guess.pegs, { marks }) : null;
  const cells = [h("span.number", String(number)), guess, feedback(game, told), more];
  return h(`li.row.${told.won ? "won" : ""}`, cells);
}

export function emptyRow(game, number) {
  const cells = [h("span.number", String(number)), code(game, null), feedback(game, null)];
  return h("li.row.empty", { "aria-hidden": "true" }, cells);
}
