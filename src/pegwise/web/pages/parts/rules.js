// How a game is played, for someone who never has: a worked row, and what each key peg means.

import { Activity } from "./activity.js";
import { rulesOf } from "./api.js";
import { fill, h, list } from "./dom.js";
import { recall, remember } from "./memory.js";
import { code, keys, scored, sign } from "./pegs.js";
import { capital, counted } from "./words.js";

/**
 * It is open until a guess has been made in a game of this kind.
 * @param {MatchView} match
 * @param {AbortSignal} signal
 */
export function rulesCard(match, signal) {
  const [activity, body] = [new Activity(signal), h("div.stack")];
  activity.once("Fetching the rules…", async (signal) => {
    fill(body, explained(await rulesOf(match.game.name, signal), match));
  });
  const open = !recall("played")?.includes(match.game.name);
  return h("details.card.how", { open }, h("summary", "How to play"), body, activity.element);
}

/** @param {GameView} game */
export function notePlayed({ name }) {
  remember("played", [...new Set([name, ...(recall("played") ?? [])])].slice(0, 100));
}

/**
 * @param {Rules} rules
 * @param {MatchView} match
 */
function explained({ game, legend, secret, example }, match) {
  const whose = match.mode === "duel" ? "your rival’s" : "the hidden";
  const terms = [
    `Find ${whose} code: ${game.description}.`,
    game.is_hard && "Every guess must use what the marks have shown.",
    game.lies > 0 && `Up to ${counted(game.lies, "answer")} may be false.`,
    match.consistent && "Every guess must be possible.",
    match.codemaker !== "fixed" && "The code shifts, but stays true to every answer.",
  ];
  const meaning = (/** @type {LegendEntry} */ entry) => [
    h("span", { "aria-hidden": "true" }, pictured(game, entry)),
    h("span", h("b", capital(entry.name)), `: ${entry.meaning}.`),
  ];
  const hasKeyPegs = legend.some((entry) => entry.key_colour);
  return [
    h("p", terms.filter(Boolean).join(" ")),
    h(
      "div.example",
      h("div.row", h("small", "If the code is"), code(game, secret.pegs)),
      h("div.row", h("small", "this guess gets"), scored(game, example)),
    ),
    list("ul.plain.key-legend", legend.map(meaning)),
    hasKeyPegs && h("p.rules", "The small pegs do not tell which ones they are for."),
    h("p.rules.keyboard", "Click, drag or type a code, and press Enter. Backspace erases."),
  ];
}

/**
 * @param {GameView} game
 * @param {LegendEntry} entry
 */
function pictured(game, { key_colour: colour, mark }) {
  if (colour) return keys({ holes: 1, colours: [colour] }, [1]);
  return mark != null && sign(game.marks[mark]);
}
