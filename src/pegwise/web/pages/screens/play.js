// Choose a game to play alone.

import { Activity } from "../parts/activity.js";
import { rulesOf } from "../parts/api.js";
import { button, field, fill, form, h, heading, select } from "../parts/dom.js";
import { gamePicker } from "../parts/game-picker.js";
import { recall, remember } from "../parts/memory.js";
import { games, hasHardMode } from "../parts/menu.js";
import { scored } from "../parts/pegs.js";
import { unfinishedGames } from "../parts/unfinished.js";
import { beginSolo, soloPage } from "./solo.js";

const CODEMAKERS = {
  fixed: "Fixed: keeps one code",
  greedy: "Greedy: shifts the code to leave the most",
  exact: "Exact: shifts it perfectly, in small games",
};

/** @param {Visit} visit */
export function playPage({ id, signal }) {
  if (id) return soloPage(id, signal);
  const activity = new Activity(signal);
  const start = (/** @type {Element} */ place, /** @type {object} */ terms) => {
    if (!activity.isBusy) activity.showIn(place);
    beginSolo(terms, activity);
  };
  const cards = games.map((game) => gameCard(game, start, signal));
  return h(
    "div.stack",
    heading("Play", "Choose a game. Each also has one code a day, the same for everyone."),
    unfinishedGames(signal),
    h("div.gallery", cards),
    ownGame(start, signal),
  );
}

/** @param {GameOnOffer} game */
function gameCard({ name, title }, start, signal) {
  const [short, detail] = title.split(": ");
  const picture = h("span.row", { "aria-hidden": "true" });
  // The picture is only an ornament, so it may fail without a word.
  rulesOf(name, signal).then(
    ({ game, example }) => fill(picture, scored(game, example)),
    () => {},
  );
  const way = (label, terms, options) =>
    button(label, () => start(card, { game: name, ...terms }), "", options);
  const face = [h("span.board", picture), h("span", h("b", short), detail && h("small", detail))];
  const card = h(
    "section.card.game",
    way(face, {}, { "aria-label": `Play ${short}`, class: "cover" }),
    h(
      "div.actions",
      way("Today’s code", { daily: true }, { "aria-label": `Today’s code of ${short}` }),
      hasHardMode(name) &&
        way("Hard mode", { game: `${name}/hard` }, { "aria-label": `Hard mode of ${short}` }),
    ),
  );
  return card;
}

function ownGame(start, signal) {
  const last = recall("terms") ?? {};
  const picker = gamePicker(last.game ?? "classic", { signal });
  const codemaker = select(CODEMAKERS, last.codemaker);
  const rows = h("input", {
    type: "number",
    min: 1,
    max: 100,
    placeholder: "As usual",
    value: last.rows,
  });
  const learning = h("input", { type: "checkbox", checked: last.learning });
  const consistent = h("input", { type: "checkbox", checked: last.consistent });
  const submit = () => {
    const terms = {
      game: picker.value(),
      codemaker: codemaker.value,
      rows: Number(rows.value) || null,
      learning: learning.checked,
      consistent: consistent.checked,
    };
    remember("terms", terms);
    start(options, terms);
  };
  const daily = () => start(options, { game: picker.value(), daily: true });
  const options = form(
    "stack",
    submit,
    picker.element,
    h("div.fields", field("Codemaker", codemaker), field("Rows", rows)),
    field("Learning mode: show what the clues have settled", learning),
    field("Every guess must be possible", consistent),
    h("div.actions", h("button.primary", "Start"), button("Play today’s code", daily)),
  );
  const title = h("summary", "Your own game: colours, length, learning mode and more");
  return h("details.card", { open: "game" in last }, title, options);
}
