// @ts-check
// The games that the server offers, and the options of each.
import { api } from "./api.js";

/**
 * @typedef {object} OptionField
 * @property {string} change What it adds to the name of a game.
 * @property {string} label
 * @property {"switch" | "number" | "text" | "choice"} kind
 * @property {number | null} least
 * @property {number | null} most
 * @property {Record<string, string>} choices
 * @property {string} example
 */

/** @type {{name: string, title: string, options: OptionField[]}[]} */
let games = [];

/** Every page needs the menu, so it is loaded before the first one is shown. */
export async function loadMenu() {
  if (!games.length) games = await api("games");
}

/**
 * The title of each game by its name. `named` may be a variant, or a size such as 5x8.
 * @param {string} named
 */
export function titles(named) {
  const known = Object.fromEntries(games.map(({ name, title }) => [name, title]));
  return named && !Object.hasOwn(known, named) ? { ...known, [named]: named } : known;
}

/**
 * A game that is named by its size has the options of the lock, which are the plain ones.
 * @param {string} name
 */
export function optionsOf(name) {
  const find = (/** @type {string} */ wanted) => games.find((game) => game.name === wanted);
  return (find(name) ?? find("lock"))?.options ?? [];
}
