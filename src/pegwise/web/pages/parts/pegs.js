// Pegs, codes, feedbacks and rows. Every peg has its label, and every feedback is also in words.

import { h } from "./dom.js";

const MOST_KEYS = 10;
const MOST_BESIDE_FEEDBACK = 6;
const MOST_IN_A_LINE = 10;

/**
 * @param {GameView} game
 * @param {number | null} symbol
 * @param {Mark} [mark]
 */
export function peg(game, symbol, mark) {
  if (symbol == null) return h("span.peg.hole");
  const { label, colour, ink, shape } = symbolOf(game, symbol);
  const kind = game.is_words ? "tile" : shape == null ? "round" : `shape${shape % 5}`;
  const style = { "--colour": colour, "--ink": ink, "--letters": [...label].length };
  if (mark) style["--tint"] = mark.tint;
  return h(`span.peg.${kind}`, { style }, h("span.face", label), mark && sign(mark));
}

/** @param {Mark} mark */
export function sign({ colour, ink, sign }) {
  return h("span.mark", { style: { "--colour": colour, "--ink": ink } }, sign);
}

/** A clue from a link or a picture may have a letter that none of the game's words has. */
function symbolOf(game, symbol) {
  return game.symbols[symbol] ?? { ...game.symbols[0], label: "?", name: "another letter" };
}

/**
 * @param {GameView} game
 * @param {number[]} pegs
 */
export function spoken(game, pegs) {
  return pegs.map((symbol) => (symbol == null ? "empty" : symbolOf(game, symbol).name)).join(", ");
}

/**
 * A code as the server reads it.
 * @param {GameView} game
 * @param {number[]} pegs
 */
export function written(game, pegs) {
  return pegs.map((symbol) => game.symbols[symbol].label).join(isCompact(game) ? "" : ", ");
}

/**
 * The pegs of a code as the server writes it, with null for each that is no symbol of the game.
 * @param {GameView} game
 * @param {string} text
 */
export function pegsOf(game, text) {
  const labels = isCompact(game) ? [...text] : text.split(text.includes(",") ? "," : " ");
  const symbols = new Map(game.symbols.map(({ label }, at) => [label.toLowerCase(), at]));
  const symbolAt = (at) => symbols.get(labels[at]?.trim().toLowerCase()) ?? null;
  return Array.from({ length: game.pegs }, (_, at) => symbolAt(at));
}

function isCompact(game) {
  return game.symbols.every(({ label }) => [...label].length === 1);
}

/**
 * @param {GameView} game
 * @param {number[]} pegs
 * @param {{marks?: Mark[], small?: boolean}} options
 */
export function code(game, pegs, { marks, small = false } = {}) {
  const each = pegs.map((symbol, at) => peg(game, symbol, marks?.[at]));
  const options = { role: "img", "aria-label": spoken(game, pegs), ...layout(game) };
  return h(`span.code.${small ? "small" : ""}`, options, each);
}

/**
 * The attributes that lay out a code. A long one has a line to itself where space is short.
 * @param {GameView} game
 */
export function layout({ columns }) {
  const inALine = columns > MOST_IN_A_LINE ? Math.ceil(columns / 2) : columns;
  return { style: { "--columns": inALine }, "data-long": inALine > MOST_BESIDE_FEEDBACK };
}

/**
 * One group of holes, filled from the numbers of a feedback.
 * @param {{holes: number, colours: string[], first?: number}} group
 * @param {number[]} numbers
 */
export function keys({ holes, colours, first = 0 }, numbers) {
  const kinds = colours.flatMap((colour, at) => Array(numbers[first + at] ?? 0).fill(colour));
  const each = Array.from({ length: holes }, (_, at) => h(`span.key.${kinds[at] ?? "none"}`));
  return h("span.keys", { style: { "--keys": holes > 3 ? Math.ceil(holes / 2) : holes } }, each);
}

function titledKeys(columns, numbers) {
  const line = (group) => h("span.line", group.title, keys(group, numbers));
  const column = (groups) => h("span", groups.map(line));
  return h("span.lines", columns.map(column));
}

/**
 * What a guess was told.
 * @param {GameView} game
 * @param {Row} row
 */
export function feedback(game, row) {
  const groups = game.key_pegs.flat();
  let shown = null;
  if (groups.length > 1) shown = titledKeys(game.key_pegs, row.feedback);
  else if (groups[0]?.holes <= MOST_KEYS) shown = keys(groups[0], row.feedback);
  else if (game.marks.length && !row.guess) shown = h("span.signs", marksOf(game, row).map(sign));
  const isDrawn = groups.length > 1 || (game.marks.length > 0 && !row.won);
  const parts = row.words.split(/(?<=, )/).map((part) => h("span", part));
  const words = h(`span.${isDrawn ? "unseen" : "words"}`, parts);
  return h("span.told", shown && h("span", { "aria-hidden": "true" }, shown), words);
}

function marksOf(game, row) {
  return row.feedback.map((value) => game.marks[value]);
}

/**
 * A guess with what it was told.
 * @param {GameView} game
 * @param {Row} told
 */
export function scored(game, told) {
  const marks = game.marks.length ? marksOf(game, told) : null;
  return [told.guess && code(game, told.guess.pegs, { marks }), feedback(game, told)];
}

/**
 * @param {GameView} game
 * @param {number} number
 * @param {Row} told
 * @param {...any} more
 */
export function row(game, number, told, ...more) {
  const cells = [h("span.number", String(number)), scored(game, told), more];
  return h(`li.row.${told.won ? "won" : ""}`, cells);
}

/**
 * A row whose feedback is not known.
 * @param {GameView} game
 * @param {string} number
 * @param {number[]} pegs
 * @param {...any} more
 */
export function openRow(game, number, pegs, ...more) {
  return h("li.row", h("span.number", number), code(game, pegs), more);
}

/**
 * The rows of a seat, with any lie marked once the round is over.
 * @param {GameView} game
 * @param {SeatView} seat
 */
export function seatRows(game, { rows, lies }) {
  const tag = (number) => lies.includes(number) && h("small.tag.lie", "a lie");
  return rows.map((told, at) => row(game, at + 1, told, tag(at + 1)));
}
