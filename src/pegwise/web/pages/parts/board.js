// A seat's own board: the rows played, the row being composed, and the rows still to come.

import { Composer } from "./composer.js";
import { capital, fill, h } from "./dom.js";
import { code, emptyRow, feedback, row } from "./pegs.js";

const MOST_DRAWN = 12;

export class Board {
  constructor(game, { onguess, problem, signal }) {
    this.composer = new Composer(game, { action: "Guess", onsubmit: onguess, signal });
    this.played = h("ol.rows", { "aria-label": "Your guesses" });
    this.number = h("span.number");
    this.active = h("div.row.active", this.number, this.composer.places, feedback(game, null));
    [this.lid, this.toCome, this.dock] = [h("div.lid"), h("ol.rows"), h("div.dock", problem)];
    this.element = h("div.board", this.lid, this.played, this.toCome, this.dock);
  }

  /** The composer stays in the page while it is wanted, so that it keeps the focus. */
  draw(match) {
    const { game } = match;
    const { rows, secret, is_finished: isFinished } = match.seats[match.you];
    const isOpen = match.phase === "playing" && !isFinished;
    const hasGrown = rows.length !== this.played.children.length;
    fill(this.lid, h("span.number"), secret ? code(game, secret.pegs) : shield(game));
    fill(
      this.played,
      rows.map((told, at) => row(game, at + 1, told)),
    );
    this.played.classList.toggle("grown", hasGrown);
    const toCome =
      isOpen && match.rows <= MOST_DRAWN && game.columns === game.pegs
        ? match.rows - rows.length - 1
        : 0;
    fill(
      this.toCome,
      Array.from({ length: toCome }, (_, at) => emptyRow(game, rows.length + at + 2)),
    );
    this.number.textContent = rows.length + 1;
    if (hasGrown) this.composer.set(null);
    if (!isOpen) [this.active, this.composer.tray].forEach((part) => part.remove());
    else if (!this.active.isConnected) {
      this.played.after(this.active);
      this.dock.append(this.composer.tray);
    }
    if (hasGrown && this.active.isConnected) {
      this.active.scrollIntoView({ block: "nearest" });
      if (this.composer.places.contains(document.activeElement)) this.composer.focus();
    }
  }
}

function shield(game) {
  const marks = Array.from({ length: game.columns > 10 ? 3 : game.columns }, () =>
    h("span.peg.hidden", "?"),
  );
  return h(
    "span.code",
    { role: "img", "aria-label": "The code is hidden", style: { "--columns": marks.length } },
    marks,
  );
}

export function rulesInForce(match) {
  const { game } = match;
  const terms = [
    match.rows < 100 && `${match.rows} rows.`,
    match.consistent && "Every guess must be possible.",
    match.codemaker !== "fixed" && "The code shifts, but stays true to every answer.",
  ];
  const lead = `${capital(game.description)}. Each guess is told ${game.summary}.`;
  return h("p.rules", [lead, ...terms.filter(Boolean)].join(" "));
}
