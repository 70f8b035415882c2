// Break the server's code.

import { Activity } from "../parts/activity.js";
import { api, asClue, isFinal } from "../parts/api.js";
import { Board } from "../parts/board.js";
import {
  announce,
  button,
  deadEnd,
  field,
  fill,
  form,
  h,
  ignoreSecondTap,
  link,
  list,
} from "../parts/dom.js";
import { recall } from "../parts/memory.js";
import { nameInput, withName } from "../parts/name.js";
import { reviewCard } from "../parts/review.js";
import { rulesCard } from "../parts/rules.js";
import { Screen } from "../parts/screen.js";
import { pathOf, Seat, takeSeat } from "../parts/seat.js";
import { counted, listed, numbered } from "../parts/words.js";

const UNLIMITED_ROWS = 100;

/**
 * @param {object} terms
 * @param {Activity} activity
 */
export function beginSolo(terms, activity) {
  activity.once("Setting up the board…", async (signal) => {
    const match = await takeSeat("matches", { ...terms, name: recall("name") || "Player" });
    signal.throwIfAborted();
    ignoreSecondTap();
    location.hash = `#/${pathOf(match)}`;
  });
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function soloPage(id, signal) {
  const [activity, learning, screen] = [
    new Activity(signal),
    new Activity(signal),
    new Screen(signal),
  ];
  const page = h("div", h("h1.compact", "Play"), activity.element);
  const [note, facts] = [h("p.note", { tabindex: 0 }), h("div")];
  const elsewhere = (title, text) =>
    fill(page, deadEnd(title, text, link("Choose a game", "play", "primary")));
  /** @type {Board} */
  let board;

  const tell = (/** @type {string | null} */ text, lead = lastMove(seat.match)) => {
    fill(note, text);
    screen.showLastRow();
    announce([lead, text].filter(Boolean).join(" "));
  };

  const move = (/** @type {MoveBody["kind"]} */ kind) => {
    const send = seat.prepare(kind, { row: seat.me.rows.length });
    activity.once("Sending…", async () =>
      tell(await send(), kind === "hint" ? "Hint:" : undefined),
    );
  };

  const learn = ({ game }) =>
    learning.latest("Counting…", async (signal) => {
      fill(facts);
      const body = { game: game.name, clues: seat.me.rows.map(asClue) };
      const { remaining, lines, absent } = await api("facts", { body, signal });
      const left =
        remaining == null ? "Too many codes to count" : `${counted(remaining, "code")} left`;
      fill(
        facts,
        h("section.card", { "aria-live": "polite" }, h("h2", left), list("ul.facts", lines)),
      );
      board.composer.ruleOut(absent);
    });

  const layOut = (/** @type {MatchView} */ match) => {
    board = new Board(seat, screen, activity, tell);
    const help = h(
      "div.actions",
      button("Hint", () => move("hint")),
      button("Undo", () => move("undo")),
      button("Give up", () => confirm("Give up, and see the code?") && move("give_up")),
    );
    screen.title.textContent =
      match.game.title + (match.daily ? `: the code of ${match.daily}` : "");
    fill(screen.intro, rulesCard(match, signal));
    fill(screen.board, board.element);
    fill(screen.dock, note, activity.element, board.panel);
    fill(screen.side, help, learning.element, facts);
    fill(page, screen.element);
  };

  const end = (/** @type {MatchView} */ match) => {
    const { game, codemaker, consistent, rows } = match;
    const again = () =>
      beginSolo(
        { game: game.name, codemaker, consistent, learning: match.learning, rows },
        activity,
      );
    const steps = h(
      "div.actions",
      button(match.daily ? "Play a practice game" : "Play again", again, "primary"),
      link("Another game", "play"),
      link("Scores", `scores?${new URLSearchParams({ game: game.name })}`),
    );
    learning.cancel();
    ignoreSecondTap();
    screen.say(outcome(match), seat.me.is_winner ? "good" : "bad", remarks(match));
    fill(screen.intro);
    fill(screen.dock, activity.element, steps);
    fill(screen.side, seat.me.is_winner && nameCard(seat), reviewCard(match, seat.me.rows, signal));
    screen.headline.focus({ preventScroll: true });
  };

  const onchange = (/** @type {MatchView} */ match, /** @type {MatchView} */ before) => {
    if (match.mode !== "solo") return location.replace(`#/${pathOf(match)}`);
    if (match.you == null)
      return elsewhere(
        "This game is someone else’s",
        "Only the browser that began a game can see it.",
      );
    if (!before) layOut(match);
    const most = match.rows < UNLIMITED_ROWS ? ` of ${match.rows}` : "";
    if (match.phase !== "over") screen.say(`Guess ${seat.me.rows.length + 1}${most}`);
    else if (before?.phase !== "over") end(match);
    board.draw();
    if (match.phase !== "over" && match.learning) learn(match);
  };

  const seat = new Seat(id, { signal, onchange });
  activity.once("Fetching the game…", () =>
    seat.look().catch((error) => {
      if (!isFinal(error)) throw error;
      elsewhere(
        "There is no such game",
        "Its link may be mistyped. A game that is left for a day expires.",
      );
    }),
  );
  return page;
}

/** @param {MatchView} match */
function lastMove(match) {
  const { rows } = match.seats[0];
  if (match.phase === "over") return outcome(match);
  const last = rows.at(-1);
  return last ? `Guess ${rows.length}, ${last.guess.text}: ${last.words}.` : "The board is empty.";
}

/** @param {MatchView} match */
function outcome({ seats: [me], codemaker }) {
  if (me.is_winner) return `Cracked in ${counted(me.rows.length, "guess")}!`;
  return `The code ${codemaker === "fixed" ? "was" : "could still have been"} ${me.secret.text}.`;
}

/** @param {MatchView} match */
function remarks({ seats: [me], game, daily }) {
  const lied = me.lies.length ? `lied in ${numbered("row", me.lies)}` : "never lied";
  return [
    !me.is_winner && (me.gave_up ? "You gave up." : "You ran out of rows."),
    me.aids.length > 0 && `Marked as assisted: ${listed(me.aids)}.`,
    game.lies > 0 && `The codemaker ${lied}.`,
    daily && "There is a new code each day, at midnight UTC.",
  ];
}

/** @param {Seat} seat */
function nameCard(seat) {
  const [activity, input, saved] = [new Activity(seat.signal), nameInput(), h("p")];
  const save = () =>
    activity.once("Saving…", async () => {
      await withName(input, (name) => seat.prepare("rename", { name })());
      fill(saved, "Your score is saved as ", h("bdi", seat.me.name), ".");
      announce(saved.textContent);
    });
  const line = h("div.inline", field("Your name, for the scores", input), h("button", "Save"));
  return form("card", save, line, saved, activity.element);
}
