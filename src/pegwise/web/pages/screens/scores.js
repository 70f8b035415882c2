// The high scores of the games that this server refereed.

import { Activity } from "../parts/activity.js";
import { api, isFinal, Refused, rulesOf } from "../parts/api.js";
import { field, fill, h, heading, link, select, table } from "../parts/dom.js";
import { setAddress } from "../parts/memory.js";
import { titles } from "../parts/menu.js";
import { counted } from "../parts/words.js";

const KINDS = {
  fixed: "",
  race: ": races",
  greedy: ": shifting code",
  exact: ": perfectly shifting code",
};

/** @param {Visit} visit */
export function scoresPage({ params, signal }) {
  const [activity, cards] = [new Activity(signal), h("div.cards")];
  const named = params.get("game") ?? "";
  const game = select({ "": "All games", ...titles(named) }, named);
  const allDays = h("input", { type: "checkbox" });

  const load = () =>
    activity.latest("Fetching the scores…", async (signal) => {
      const query = { today: String(!allDays.checked), ...(game.value && { game: game.value }) };
      fill(cards);
      /** @type {Scores[]} */
      const tables = await api(`scores?${new URLSearchParams(query)}`, { signal }).catch(
        (error) => {
          throw isFinal(error)
            ? new Refused("That game is not played here. Choose another.", 400)
            : error;
        },
      );
      setAddress("scores", { game: game.value });
      const rank = ({ codemaker, your_place: place }) =>
        (codemaker === "daily" ? 0 : 2) + (place ? 0 : 1);
      const first = h(
        "section.card.welcome",
        h("h2", "No scores yet"),
        link("Be the first", "play", "primary"),
      );
      const daily = allDays.checked ? ": daily codes" : ": today’s code";
      const each = tables.sort((a, b) => rank(a) - rank(b)).map((scores) => card(scores, daily));
      fill(cards, each.length ? each : first);
      if (game.value && !Object.hasOwn(titles(""), game.value))
        game.selectedOptions[0].text = (await rulesOf(game.value, signal)).game.title;
    });

  load();
  const lead =
    "Counted by the server, from codes that it chose. Assisted games come after the others.";
  return h(
    "div",
    heading("High scores", lead),
    h(
      "div.filter",
      { onchange: load },
      field("Game", game),
      field("Daily codes of all days", allDays),
    ),
    activity.element,
    cards,
  );
}

/**
 * @param {Scores} scores
 * @param {string} daily What to call the table of daily codes.
 */
function card(scores, daily) {
  const { codemaker, played, won, mean, best, your_place: place, your_best: yours } = scores;
  const title = scores.title + (KINDS[codemaker] ?? daily);
  const average = mean == null ? "" : `, in ${mean.toFixed(2)} guesses on average`;
  const line = (/** @type {Score} */ score, /** @type {number} */ rank) => [
    String(rank),
    [
      h("bdi", score.name),
      rank === place && h("small.tag.you", "you"),
      score.assisted && h("small.tag", { title: score.aids.join(", ") }, "assisted"),
      h("time", score.date),
    ],
    String(score.guesses),
    `${Math.floor(score.seconds / 60)}:${String(Math.floor(score.seconds % 60)).padStart(2, "0")}`,
  ];
  const rows = best.map((score, at) => line(score, at + 1));
  if (place > best.length) rows.push(line(yours, place));
  return h(
    "section.card.scores",
    h("h2", title),
    h("p", `${won.toLocaleString("en")} of ${counted(played, "game")} won${average}.`),
    place &&
      h("p.score", `Your place: ${place.toLocaleString("en")} of ${won.toLocaleString("en")}.`),
    rows.length > 0 && table(`Best in ${title}`, ["Place", "Name", "Guesses", "Time"], rows),
  );
}
