// @ts-check
// Pegs, codes, feedbacks and rows. Every peg has its label, and every feedback is also in words.

import { h } from "./dom.js";

const MOST_KEYS = 8;

export function peg(game, symbol, mark) {
  if (symbol == null) return h("span.peg.hole");
  const { label, colour, ink, shape } = game.symbols[symbol];
  const kind = game.is_words ? "tile" : shape == null ? "round" : `shape${shape % 5}`;
  const style = { "--colour": colour, "--ink": ink, "--letters": [...label].length };
  if (mark) style["--tint"] = mark.tint;
  const paint = mark && { "--colour": mark.colour, "--ink": mark.ink };
  const sign = mark && h("span.mark", { style: paint }, mark.sign);
  return h(`span.peg.${kind}`, { style }, h("span.face", label), sign);
}

export function spoken(game, pegs) {
  return pegs.map((symbol) => game.symbols[symbol].name).join(", ");
}

/** A null in place of the pegs gives a row of holes. */
export function code(game, pegs, { marks = null, small = false } = {}) {
  const label = pegs
    ? { role: "img", "aria-label": spoken(game, pegs) }
    : { "aria-hidden": "true" };
  const each = Array.from({ length: game.pegs }, (_, at) => peg(game, pegs?.[at], marks?.[at]));
  return h(`span.code.${small ? "small" : ""}`, { ...label, style: layout(game) }, each);
}

export function layout(game) {
  return { "--columns": game.columns > 10 ? Math.ceil(game.columns / 2) : game.columns };
}

/** One group of holes, filled from the numbers of a feedback. */
function keys({ holes, colours, first }, numbers) {
  const kinds = colours.flatMap((colour, at) => Array(numbers[first + at] ?? 0).fill(colour));
  const each = Array.from({ length: holes }, (_, at) => h(`span.key.${kinds[at] ?? "none"}`));
  return h("span.keys", { style: { "--keys": holes > 3 ? Math.ceil(holes / 2) : holes } }, each);
}

function titledKeys(columns, numbers) {
  const line = (group) => h("span.line", group.title, keys(group, numbers));
  const column = (groups) => h("span", groups.map(line));
  return h("span.lines", columns.map(column));
}

/** What a guess was told. `row` is null for empty holes. */
export function feedback(game, row) {
  const groups = game.key_pegs.flat();
  let shown = null;
  if (groups.length === 1 && groups[0].holes <= MOST_KEYS)
    shown = keys(groups[0], row?.feedback ?? []);
  else if (groups.length > 1 && row) shown = titledKeys(game.key_pegs, row.feedback);
  const isDrawn = groups.length > 1 || (game.marks.length > 0 && row?.guess && !row.won);
  const words =
    row &&
    h(
      `span.${isDrawn ? "unseen" : "words"}`,
      row.told.split(/(?<=, )/).map((part) => h("span", part)),
    );
  return h("span.told", shown && h("span", { "aria-hidden": "true" }, shown), words);
}

export function row(game, number, told, ...more) {
  const marks = game.marks.length ? told.feedback.map((value) => game.marks[value]) : null;
  const guess = told.guess ? code(game, told.guess.pegs, { marks }) : null;
  const cells = [h("span.number", String(number)), guess, feedback(game, told), more];
  return h(`li.row.${told.won ? "won" : ""}`, cells);
}

export function emptyRow(game, number) {
  const cells = [h("span.number", String(number)), code(game, null), feedback(game, null)];
  return h("li.row.empty", { "aria-hidden": "true" }, cells);
}
