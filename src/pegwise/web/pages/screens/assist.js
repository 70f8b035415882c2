// Beside a real board, or with a code in your head: enter each row, and get the next guess.

import { announce, counted, fill, h, heading } from "../parts/dom.js";
import { code } from "../parts/pegs.js";
import { PositionEditor } from "../parts/position.js";

export function assistPage({ params, signal }) {
  const card = h("section.card.answer");
  const onadvice = (advice) => {
    const [title, detail] = inWords(advice);
    card.classList.toggle("none", !advice.guess);
    fill(
      card,
      h("h2", title),
      advice.guess && h("div.answers", code(editor.game, advice.guess.pegs)),
      h("p", detail),
    );
    announce(`${title}. ${detail}`);
  };
  const editor = new PositionEditor("assist", { params, signal, suggests: true, onadvice });
  const lead =
    "Think of a code, or sit at a real board. Enter what each guess scored, and get the next.";
  return h(
    "div",
    heading("Assist", lead),
    h("div.columns.table", h("div.stack", card, editor.board), editor.settings),
  );
}

function inWords({ rows, guess, remaining, possible }) {
  if (!guess)
    return [
      "No code fits these rows",
      "A feedback must be wrong. Take the likely repair, or edit a row.",
    ];
  if (rows.some((row) => row.won))
    return [`Cracked in ${counted(rows.length, "guess")}`, `The code is ${guess.text}.`];
  if (remaining === 1 && possible) return [`Guess ${guess.text}`, "It is the only code that fits."];
  const left = remaining == null ? "" : `${counted(remaining, "code")} left. `;
  const promise = possible ? "It could be the code." : "It is only a probe: it cannot be the code.";
  return [`Guess ${guess.text}`, `${left}${promise} To play another, change the pegs below.`];
}
