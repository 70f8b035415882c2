// The high scores of the games that this server refereed.

import { latest } from "../parts/api.js";
import { complaints, counted, field, fill, h, heading, select, table } from "../parts/dom.js";
import { setAddress } from "../parts/memory.js";
import { titles } from "../parts/menu.js";

const AGAINST = {
  fixed: "",
  daily: ": daily codes",
  greedy: ": shifting code",
  exact: ": perfectly shifting code",
};

export function scoresPage({ params, signal }) {
  const [[problem, attempt], ask, cards] = [complaints(), latest(signal), h("div.cards")];
  const named = params.get("game") ?? "";
  const game = select({ "": "All games", ...titles(named) }, named);
  const load = () =>
    attempt(async () => {
      const games = await ask(
        game.value ? `scores?${new URLSearchParams({ game: game.value })}` : "scores",
      );
      setAddress("scores", { game: game.value });
      const first = h(
        "section.card.welcome",
        h("h2", "No scores yet"),
        h("a.button.primary", { href: "#/play" }, "Be the first"),
      );
      fill(cards, games.length ? games.map(card) : first);
    });
  game.addEventListener("change", load);
  load();
  const lead =
    "Counted by the server, from codes that it chose. Assisted games come after the others.";
  return h(
    "div",
    heading("High scores", lead),
    h("div.filter", field("Game", game)),
    problem,
    cards,
  );
}

function card({ game, codemaker, played, won, mean, best }) {
  const title = game + AGAINST[codemaker];
  const average = mean == null ? "" : `, in ${mean.toFixed(2)} guesses on average`;
  const rows = best.map((score, at) => [
    String(at + 1),
    [
      h("bdi", score.name),
      score.assisted && h("small.tag", { title: score.aids.join(", ") }, "assisted"),
    ],
    String(score.guesses),
    `${Math.floor(score.seconds / 60)}:${String(Math.floor(score.seconds % 60)).padStart(2, "0")}`,
    score.date,
  ]);
  return h(
    "section.card",
    h("h2", title),
    h("p", `${won.toLocaleString("en")} of ${counted(played, "game")} won${average}.`),
    rows.length > 0 && table(`Best in ${title}`, ["Rank", "Name", "Guesses", "Time", "Date"], rows),
  );
}
