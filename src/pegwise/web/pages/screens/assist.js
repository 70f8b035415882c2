// Beside a real board or another app: enter each row, and get the next guess.

import { announce, button, field, fill, fillFor, h, list } from "../parts/dom.js";
import { baseOf, FAVOURITES, games, hasHardMode } from "../parts/menu.js";
import { pictureButtons, readPicture } from "../parts/pictures.js";
import { cluesOf, PositionEditor } from "../parts/position.js";
import { reviewCard } from "../parts/review.js";
import { Screen } from "../parts/screen.js";
import { capital, counted, listed } from "../parts/words.js";

/** @param {Visit} visit */
export function assistPage({ params, signal }) {
  const screen = new Screen(signal);
  const [choices, how, odds, review] = [h("div.actions"), h("p.rules"), h("div"), h("div")];

  const onadvice = (/** @type {Advice} */ advice) => {
    const { game, position } = editor;
    const [headline, mood, lines] = inWords(advice);
    const missing = position.clues.length - advice.rows.length;
    if (missing)
      lines.unshift(`${counted(missing, "row")} must be completed, or this may be wrong.`);
    if (!position.clues.length) lines.splice(1, 1, instructions(game));
    screen.title.textContent = `Assist: ${game.title}`;
    screen.say(headline, mood, lines);
    fillFor(choices, position.name, () => quickChoices(editor));
    fill(how, `${capital(game.description)}.`);
    fill(odds, likeliest(advice));
    fill(review, advice.guess && reviewCard({ game }, advice.rows, signal));
    screen.showLastRow();
    announce(`${headline}. ${screen.news.textContent}`);
  };

  const onpicture = (/** @type {File} */ file) =>
    editor.activity.latest("Reading the picture…", async (signal) => {
      const { transcript } = await readPicture(file, "", signal);
      const { name, pegs } = transcript.game;
      // A picture does not show hard mode.
      const isSame = editor.game?.pegs === pegs && baseOf(editor.position.name) === baseOf(name);
      await editor.load(
        { name: isSame ? editor.position.name : name, clues: cluesOf(transcript) },
        signal,
      );
    });

  const editor = new PositionEditor("assist", { params, signal, suggests: true, onadvice });
  screen.title.textContent = "Assist";
  const pictures = h("div.actions", pictureButtons(onpicture, signal));
  fill(screen.intro, h("div.choices", choices, pictures));
  fill(screen.board, editor.list.element);
  fill(screen.dock, editor.activity.element, editor.next);
  fill(screen.side, odds, review, how, editor.settings);
  return screen.element;
}

/** @param {PositionEditor} editor */
function quickChoices(editor) {
  const { name } = editor.position;
  const choice = (/** @type {GameOnOffer} */ game) => {
    const isChosen = game.name === baseOf(name);
    const choose = () => isChosen || editor.choose(game.name);
    return button(game.title.split(":")[0], choose, "", { "aria-pressed": String(isChosen) });
  };
  const onchange = () => editor.choose(name.replace("/hard", "") + (hard.checked ? "/hard" : ""));
  const hard = h("input", { type: "checkbox", checked: editor.game.is_hard, onchange });
  return [
    games.slice(0, FAVOURITES.length).map(choice),
    hasHardMode(name) && field("Hard mode", hard),
  ];
}

/** @param {GameView} game */
function instructions(game) {
  const score = game.marks.length ? "tap each tile to colour it" : "enter what it scored";
  return `Play it or type your own, then ${score}.`;
}

/**
 * @param {Advice} advice
 * @returns {[string, "" | "good" | "bad", string[]]}
 */
function inWords({ rows, guess, remaining, possible, likeliest, rarer }) {
  const outside = rarer?.length > 0 && `Rarer words that fit: ${listed(rarer.slice(0, 5))}.`;
  if (!guess)
    return [
      "No code fits these rows",
      "bad",
      [outside || "Take the likely repair, or edit a row."],
    ];
  if (rows.some((row) => row.won))
    return [`Cracked in ${counted(rows.length, "guess")}`, "good", [`The code is ${guess.text}.`]];
  if (remaining === 1 && possible)
    return [`Guess ${guess.text}`, "good", [outside || "It is the only code that fits."]];
  const left = remaining != null && `${counted(remaining, "code")} left.`;
  const best = rows.length > 0 && likeliest?.slice(0, 3).map(({ code }) => code);
  const promise = possible
    ? "It could be the code."
    : "It cannot be the code, but it tells the most.";
  return [`Guess ${guess.text}`, "", [left, promise, best && `Likeliest: ${best.join(", ")}.`]];
}

/** @param {Advice} advice */
function likeliest({ rows, likeliest }) {
  if (!rows.length || !likeliest?.length || rows.at(-1).won) return null;
  const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });
  const each = likeliest.map(({ code, probability }) => `${code} ${percent.format(probability)}`);
  return h("section.card", h("h2", "The likeliest answers"), list("ul.chips", each));
}
