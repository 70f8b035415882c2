// A match against other people, live.

import { Board, rulesInForce } from "../parts/board.js";
import { Composer } from "../parts/composer.js";
import {
  announce,
  button,
  capital,
  complaints,
  copyButton,
  counted,
  field,
  fill,
  h,
} from "../parts/dom.js";
import { code, row } from "../parts/pegs.js";
import { reviewCard } from "../parts/review.js";
import { Seat } from "../parts/seat.js";

export function room(id, signal) {
  const [problem, attempt] = complaints();
  const [title, banner, offline] = [
    h("h1.compact", "Together"),
    h("h2.banner"),
    h("p.warning", { role: "status" }),
  ];
  const [stage, side] = [h("div.stack", problem), h("div.stack")];
  let board, setter, staged, isBusy;

  const move = async (kind, text) => {
    if (isBusy) return;
    isBusy = true;
    await attempt(() => seat.move(kind, text));
    isBusy = false;
  };

  /** It is drawn anew only when it changes, so a rival's move never takes the focus. */
  const setStage = (name, parts) => {
    if (staged !== name) fill(stage, parts());
    staged = name;
  };

  const drawStage = (match) => {
    const { phase, round, game } = match;
    if (phase === "lobby") {
      setStage(phase, () => [invitation(match, () => move("start")), problem]);
    } else if (phase === "secrets" && match.seats[match.you].is_awaited) {
      setter ??= new Composer(game, {
        action: "Set code",
        onsubmit: (text) => move("secret", text),
        signal,
      });
      const active = () => (setter.set(null), h("div.row.active", h("span.number"), setter.places));
      setStage(`secret ${round}`, () =>
        h("div.board", active(), h("div.dock", problem, setter.tray)),
      );
    } else {
      board ??= new Board(game, { onguess: (text) => move("guess", text), problem, signal });
      setStage("board", () => (board.dock.prepend(problem), board.element));
      board.draw(match);
    }
  };

  const onchange = (match, before) => {
    title.textContent = `${capital(match.mode)}${match.rounds > 1 ? `, round ${match.round} of ${match.rounds}` : ""}`;
    banner.textContent = status(match);
    banner.classList.toggle("yours", match.seats[match.you].is_awaited);
    drawStage(match);
    const hasEnded = ["between", "over"].includes(match.phase);
    fill(
      side,
      controls(match, move),
      match.seats.map((rival, at) => at !== match.you && rivalCard(match, rival)),
      hasEnded && reviewCard(match, signal),
    );
    announce([...news(match, before), banner.textContent].join(" "));
  };

  const seat = new Seat(id, { signal, onchange });
  const onconnected = (isConnected) =>
    (offline.textContent = isConnected ? "" : "The connection is lost. Trying again…");
  attempt(() => seat.look().then(() => seat.follow(onconnected)));
  return h("div", title, banner, offline, h("div.columns.table", stage, side));
}

function status({ phase, mode, seats, you }) {
  const me = seats[you];
  const names = (chosen) =>
    seats
      .filter(chosen)
      .map((seat) => (seat === me ? "you" : seat.name))
      .join(" and ");
  if (me.has_left) return "You have left this match.";
  if (phase === "lobby")
    return seats.length > 1 ? "Start when everyone is here." : "Waiting for someone to join…";
  if (phase === "secrets" && me.is_awaited) return `Set a code for ${seats[1 - you].name}.`;
  if (me.is_awaited) {
    const isLast = mode === "duel" && seats[1 - you].rows.at(-1)?.won;
    return isLast
      ? "Your code is cracked. One turn to draw!"
      : mode === "duel"
        ? "Your turn."
        : "Go!";
  }
  if (phase === "secrets" || phase === "playing")
    return `Waiting for ${names((seat) => seat.is_awaited)}…`;
  const winners = seats.filter((seat) => seat.is_winner);
  if (winners.length !== 1)
    return winners.length ? "A draw: both cracked it." : "Nobody cracked it.";
  return me.is_winner ? "You win!" : `${winners[0].name} wins.`;
}

function news(match, before) {
  return match.seats.flatMap((seat, at) => {
    const [then, who] = [before?.seats[at], at === match.you ? "You" : seat.name];
    if (before && !then) return `${who} joined.`;
    if (then && seat.has_left && !then.has_left) return `${who} left.`;
    return then && seat.rows.length > then.rows.length
      ? `${who} scored ${seat.rows.at(-1).told}.`
      : [];
  });
}

function invitation(match, onstart) {
  const link = h("input", { value: location.href, readonly: true, onfocus: () => link.select() });
  const start = match.mode === "race" && button("Start the race", onstart, "primary");
  return h(
    "section.card",
    field("Send this link", link),
    h(
      "div.actions",
      copyButton("Copy link", () => link.value),
      start,
    ),
  );
}

function controls(match, move) {
  const { phase, seats, rounds } = match;
  const me = seats[match.you];
  const asking = (question, kind) => () => confirm(question) && move(kind);
  const score = seats.map((seat) => `${seat.name} ${seat.points}`).join(" · ");
  return h(
    "section.card",
    rounds > 1 && h("p.score", score),
    rulesInForce(match),
    h(
      "div.actions",
      phase === "between" && !me.has_left && button("Next round", () => move("start"), "primary"),
      phase === "playing" &&
        !me.is_finished &&
        button("Give up", asking("Give up this round?", "give_up")),
      phase !== "over" && !me.has_left
        ? button("Leave", asking("Leave for good?", "leave"))
        : h("a.button", { href: "#/together" }, "New room"),
    ),
  );
}

function rivalCard({ game, mode, phase }, rival) {
  const state = rival.has_left
    ? "has left"
    : phase === "lobby"
      ? "is here"
      : counted(rival.rows.length, "guess");
  return h(
    "section.board.rival",
    h("h2", h("bdi", rival.name), h("small", state)),
    mode === "duel" && rival.secret && h("p.guess", "Your code", code(game, rival.secret.pegs)),
    h(
      "ol.rows",
      rival.rows.map((told, at) => row(game, at + 1, told)),
    ),
  );
}
