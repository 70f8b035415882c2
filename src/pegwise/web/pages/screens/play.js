// Break the server's code.

import { api, asClue, latest } from "../parts/api.js";
import { Board, rulesInForce } from "../parts/board.js";
import {
  announce,
  button,
  complaints,
  counted,
  field,
  fill,
  form,
  h,
  heading,
  select,
} from "../parts/dom.js";
import { gamePicker } from "../parts/game-picker.js";
import { recall, remember } from "../parts/memory.js";
import { reviewCard } from "../parts/review.js";
import { Seat, takeSeat, tokenFor } from "../parts/seat.js";

const CODEMAKERS = {
  fixed: "Keeps one code",
  greedy: "Shifts the code to leave the most",
  exact: "Shifts it perfectly (small games)",
};

export function playPage({ id, signal }) {
  return id ? table(id, signal) : setUp(signal);
}

async function begin(terms) {
  const match = await takeSeat("matches", { ...terms, name: recall("name") || "Player" });
  if (terms.daily) remember(`daily.${terms.game}`, { id: match.id, date: match.daily });
  remember("playing", match.id);
  location.hash = `#/play/${match.id}`;
}

/** Today's game is begun once; after that the button leads back to it. */
function beginDaily(game) {
  const last = recall(`daily.${game}`);
  if (last?.date !== new Date().toISOString().slice(0, 10)) return begin({ game, daily: true });
  location.hash = `#/play/${last.id}`;
}

function setUp(signal) {
  const [problem, attempt] = complaints();
  const last = recall("terms") ?? {};
  const picker = gamePicker(last.game ?? "classic");
  const name = h("input", {
    value: recall("name"),
    maxlength: 24,
    placeholder: "Player",
    autocomplete: "nickname",
  });
  const codemaker = select(CODEMAKERS, last.codemaker);
  const rows = h("input", {
    type: "number",
    min: 1,
    max: 100,
    placeholder: "As usual",
    value: last.rows,
  });
  const [learning, consistent] = ["learning", "consistent"].map((key) =>
    h("input", { type: "checkbox", checked: last[key] }),
  );
  const starting = (start) => () => (remember("name", name.value.trim()), attempt(start));
  const terms = () => ({
    game: picker.value(),
    codemaker: codemaker.value,
    rows: Number(rows.value) || null,
    learning: learning.checked,
    consistent: consistent.checked,
  });
  const options = form(
    "card",
    starting(() => (remember("terms", terms()), begin(terms()))),
    picker.element,
    h(
      "div.fields",
      field("Codemaker", codemaker),
      field("Rows", rows),
      field("Your name, for the scores", name),
    ),
    field("Learning mode: show what the clues have settled", learning),
    field("Every guess must be possible", consistent),
    h("div.actions", h("button.primary", "Start")),
    problem,
  );
  const daily = h(
    "section.card.welcome",
    h("h2", "Today’s code"),
    h("p", "One code a day for each game, the same for everyone."),
    button(
      "Play today’s code",
      starting(() => beginDaily(picker.value())),
    ),
  );
  const side = h("div.stack", daily);
  offerToResume(side, signal);
  return h(
    "div",
    heading("Play", "Break a code by tap, by drag or by keyboard."),
    h("div.columns", options, side),
  );
}

async function offerToResume(side, signal) {
  const id = recall("playing");
  const match =
    id && (await api(`matches/${id}`, { token: tokenFor(id), signal }).catch(() => null));
  if (match?.phase !== "playing") return;
  const state = `${match.game.name}, after ${counted(match.seats[0].rows.length, "guess")}.`;
  side.prepend(
    h(
      "section.card.welcome",
      h("h2", "A game is waiting"),
      h("p", state),
      h("a.button", { href: `#/play/${id}` }, "Go on with it"),
    ),
  );
}

function table(id, signal) {
  const [[problem, attempt], askFacts] = [complaints(), latest(signal)];
  const [page, side, facts, note] = [
    h("div", h("h1", "Play"), problem),
    h("div.stack"),
    h("div"),
    h("p.note"),
  ];
  let board, status, isBusy;

  const move = async (kind, code) => {
    if (isBusy) return;
    isBusy = true;
    await attempt(async () => {
      note.textContent = (await seat.move(kind, code)) ?? "";
      announce([kind === "hint" ? "Hint:" : lastMove(seat.match), note.textContent].join(" "));
    });
    isBusy = false;
  };

  const learn = async ({ game, seats }) => {
    const known = await askFacts("facts", { game: game.name, clues: seats[0].rows.map(asClue) });
    const left =
      known.remaining == null
        ? "Too many codes to count"
        : `${counted(known.remaining, "code")} left`;
    fill(
      facts,
      h(
        "section.card",
        { "aria-live": "polite" },
        h("h2", left),
        h(
          "ul.facts",
          known.lines.map((line) => h("li", line)),
        ),
      ),
    );
    board.composer.ruleOut(known.absent);
  };

  const layOut = (match) => {
    board = new Board(match.game, { onguess: (code) => move("guess", code), problem, signal });
    board.dock.prepend(note);
    status = h("h2");
    const giveUp = () => confirm("Give up, and see the code?") && move("give_up");
    const help = h(
      "div.actions",
      button("Hint", () => move("hint")),
      button("Undo", () => move("undo")),
      button("Give up", giveUp),
    );
    const keys = h(
      "p.rules.keyboard",
      "Type the pegs, then Enter. Backspace erases, and the arrow keys move.",
    );
    fill(side, h("section.card", status, rulesInForce(match), help, keys), facts);
    const title = match.daily ? `The code of ${match.daily}` : `Play ${match.game.name}`;
    fill(page, h("h1.compact", title), h("div.columns.table", board.element, side));
  };

  const onchange = (match, before) => {
    if (match.you == null || match.mode !== "solo")
      throw new Error("This is someone else’s game. Start your own under Play.");
    if (!before) layOut(match);
    board.draw(match);
    status.textContent = `Guess ${match.seats[0].rows.length + 1}${match.rows < 100 ? ` of ${match.rows}` : ""}`;
    if (match.phase === "over") {
      const ending = endCard(match, attempt);
      fill(side, ending, reviewCard(match, signal));
      ending.firstChild.focus();
    } else if (match.learning)
      learn(match).catch(
        (error) => error.name === "AbortError" || fill(facts, h("p.problem", error.message)),
      );
  };

  const seat = new Seat(id, { signal, onchange });
  attempt(() => seat.look());
  return page;
}

function lastMove(match) {
  const { rows } = match.seats[0];
  if (match.phase === "over") return outcome(match);
  return rows.length
    ? `Guess ${rows.length}, ${rows.at(-1).guess.text}: ${rows.at(-1).told}.`
    : "The board is empty.";
}

function outcome({ seats: [me], codemaker }) {
  if (me.is_winner) return `Cracked in ${counted(me.rows.length, "guess")}!`;
  return `The code ${codemaker === "fixed" ? "was" : "could still have been"} ${me.secret.text}.`;
}

function endCard(match, attempt) {
  const [me] = match.seats;
  const { codemaker, consistent, learning, rows } = match;
  const again = () =>
    attempt(() => begin({ game: match.game.name, codemaker, consistent, learning, rows }));
  return h(
    `section.card.answer.${me.is_winner ? "" : "none"}`,
    h("h2", { tabindex: -1 }, outcome(match)),
    me.aids.length > 0 && h("p", `Marked as assisted: ${me.aids.join(", ")}.`),
    match.game.lies > 0 &&
      h(
        "p",
        me.lies.length
          ? `The codemaker lied in row ${me.lies.join(" and ")}.`
          : "The codemaker never lied.",
      ),
    h(
      "div.actions",
      button("Play again", again, "primary"),
      h("a.button", { href: "#/play" }, "Another game"),
      h(
        "a.button",
        { href: `#/scores?${new URLSearchParams({ game: match.game.name })}` },
        "Scores",
      ),
    ),
  );
}
