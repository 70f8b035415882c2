// A match against other people, live.

import { Activity } from "../parts/activity.js";
import { isFinal } from "../parts/api.js";
import { Board } from "../parts/board.js";
import { Composer, composerPanel } from "../parts/composer.js";
import {
  announce,
  button,
  copyButton,
  field,
  fill,
  fillFor,
  h,
  ignoreSecondTap,
  link,
  list,
} from "../parts/dom.js";
import { code, seatRows } from "../parts/pegs.js";
import { reviewCard } from "../parts/review.js";
import { rulesCard } from "../parts/rules.js";
import { Screen } from "../parts/screen.js";
import { pathOf, Seat } from "../parts/seat.js";
import { capital, counted } from "../parts/words.js";
import { headline, nameOf, news, playersOf, remarks } from "./room-status.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {() => void} onunseated Called when this browser's token holds no seat any more.
 */
export function room(id, signal, onunseated) {
  const [activity, screen] = [new Activity(signal), new Screen(signal)];
  const page = h("div", h("h1.compact", "Together"), activity.element);
  const [offline, countdowns] = [h("p.warning", { role: "status" }), h("div")];
  const [stage, ways, rivals, review] = [h("div"), h("div.actions"), h("div.stack"), h("div")];
  /** @type {Board} */
  let board;
  /** @type {Composer} */
  let setter;

  /**
   * @param {MoveBody["kind"]} kind
   * @param {Partial<MoveBody>} [details]
   */
  const move = (kind, details) => activity.once("Sending…", seat.prepare(kind, details));
  const setCode = () => setter.demand() && move("secret", { code: setter.text });
  const asking = (question, kind) => () => confirm(question) && move(kind);

  const layOut = (/** @type {MatchView} */ match) => {
    board = new Board(seat, screen, activity);
    setter = new Composer(match.game, { onenter: setCode, signal });
    fill(screen.alerts, offline, countdowns);
    fill(screen.intro, rulesCard(match, signal));
    fill(screen.dock, activity.element, stage);
    fill(screen.side, rivals, review, ways);
    fill(page, screen.element);
  };

  /** What this player can do now. */
  const STAGES = {
    lobby: () => invitation(seat.match, () => move("start")),
    setting: () => {
      setter.set(null);
      return composerPanel(setter, null, button("Set code", setCode, "primary"));
    },
    guessing: () => board.panel,
    watching: () => null,
    next: () =>
      h(
        "div.actions",
        button("Next round", () => move("ready"), "primary"),
      ),
    rematch: () =>
      h(
        "div.actions",
        button("Rematch", () => move("ready"), "primary"),
        link("New room", "together"),
      ),
    ready: () => h("p.note", "You are ready. It starts when everyone is."),
    out: () =>
      h("div.actions", link("New room", "together", "primary"), link("Play alone", "play")),
  };

  const onchange = (/** @type {MatchView} */ match, /** @type {MatchView} */ before) => {
    const { phase, mode, game, round, rounds } = match;
    const [me, now] = [seat.me, stageOf(match)];
    if (mode === "solo") return location.replace(`#/${pathOf(match)}`);
    if (me.departure === "lobby") return onunseated();
    if (!before) layOut(match);
    // A complaint was about a turn that has passed.
    else if (turnOf(before) !== turnOf(match) && !activity.isBusy) activity.clear();
    if (before && stageOf(before) !== now) ignoreSecondTap();
    if (before?.phase !== phase && phase !== "playing") board.composer.set(null);

    screen.title.textContent = `${capital(mode)}: ${game.title}${rounds > 1 ? `, round ${round} of ${rounds}` : ""}`;
    screen.say(...headline(match), remarks(match));
    const hasEnded = phase === "between" || phase === "over";
    screen.intro.hidden = hasEnded;
    fillFor(screen.board, phase === "lobby", () => phase !== "lobby" && board.element);
    fillFor(stage, now, STAGES[now]);
    board.draw();
    const others = playersOf(match).filter((player) => player !== me);
    fill(
      rivals,
      phase === "lobby" ? lobby(match) : others.map((rival) => rivalBoard(match, rival)),
    );
    const reviewed = hasEnded || me.is_finished ? me.rows : [];
    fillFor(review, reviewed, () => reviewCard(match, reviewed, signal));
    fillFor(ways, now, () => [
      now === "guessing" && button("Give up", asking("Give up this round?", "give_up")),
      now !== "out" && button("Leave", asking("Leave this room?", "leave")),
    ]);
    announce(
      [...news(match, before), screen.headline.textContent, screen.news.textContent].join(" "),
    );
  };

  const onreply = countdown(countdowns, () => move("wait"), signal);
  const seat = new Seat(id, { signal, onchange, onreply });
  const onfailure = (error) => {
    if (isFinal(error)) onunseated();
    else throw error;
  };
  const onconnected = (isConnected) =>
    fill(offline, !isConnected && "The connection is lost. Trying again…");
  activity.once("Fetching the room…", () =>
    seat.look().then(() => void seat.follow(onconnected).catch(onfailure), onfailure),
  );
  return page;
}

/** @param {MatchView} match */
function stageOf({ phase, seats, you }) {
  const me = seats[you];
  if (me.has_left) return "out";
  if (me.is_ready) return "ready";
  if (phase === "secrets") return me.is_awaited ? "setting" : "watching";
  if (phase === "playing") return me.is_finished ? "watching" : "guessing";
  return { lobby: "lobby", between: "next", over: "rematch" }[phase];
}

/** @param {MatchView} match */
function turnOf({ phase, seats, you }) {
  return String([phase, seats[you].is_awaited, seats[you].rows.length, seats.length]);
}

/** Counts down each seat that is about to be lost. The function returned takes each reply. */
function countdown(element, onwait, signal) {
  let tick = () => {};
  const timer = setInterval(() => tick(), 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  return (/** @type {MatchView} */ match) => {
    const [heard, me] = [Date.now(), match.seats[match.you]];
    const late = match.seats.filter((seat) => seat.seconds_left != null);
    const warned = late.includes(me) ? [me] : me.is_awaited || me.has_left ? [] : late;
    const lead = (seat) =>
      seat === me
        ? "The others are waiting. You lose your seat in "
        : `${nameOf(match, seat)} has not moved, and loses the seat in `;
    fillFor(element, warned.map(lead), () => {
      const lines = warned.map((seat) => h("p", h("span", { role: "alert" }, lead(seat)), h("b")));
      return (
        lines.length > 0 &&
        h("div.problem", h("div", lines), warned[0] !== me && button("Keep waiting", onwait))
      );
    });
    tick = () => {
      for (const [at, shown] of element.querySelectorAll("b").entries()) {
        const left = warned[at].seconds_left - (Date.now() - heard) / 1000;
        shown.textContent = `${Math.max(Math.ceil(left), 0)} s.`;
      }
    };
    tick();
  };
}

function invitation(match, onstart) {
  const address = h("input", {
    value: location.href,
    readonly: true,
    onfocus: () => address.select(),
  });
  const start = match.mode === "race" && button("Start the race", onstart, "primary");
  const actions = h(
    "div.actions",
    copyButton("Copy link", () => address.value),
    start,
  );
  return h("div.stack", field("Send this link", address), actions);
}

/** @param {MatchView} match */
function lobby(match) {
  const names = playersOf(match).map((seat) => [
    h("bdi", seat.name),
    seat === match.seats[match.you] && h("small.tag", "you"),
  ]);
  return h("section.card", h("h2", "In this room"), list("ul.plain.players", names));
}

/**
 * @param {MatchView} match
 * @param {SeatView} rival
 */
function rivalBoard({ game, mode }, rival) {
  const state = rival.has_left ? "has left" : counted(rival.rows.length, "guess");
  return h(
    "section.board.rival",
    h("h2", h("bdi", rival.name), h("small", state)),
    mode === "duel" && rival.secret && h("p.guess", "Your code", code(game, rival.secret.pegs)),
    h("ol.rows", seatRows(game, rival)),
  );
}
