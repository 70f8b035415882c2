// A seat's own board: the rows played, and the one being composed or on its way.

import { Composer, composerPanel } from "./composer.js";
import { button, fill, fillFor, h } from "./dom.js";
import { code, layout, openRow, seatRows } from "./pegs.js";
import { notePlayed } from "./rules.js";

export class Board {
  #lid = h("div.lid");
  #played = h("ol.rows", { "aria-label": "Your guesses" });
  #pending = h("ol.rows");
  #number = h("span.number");
  #isQueued = false;
  /** @type {SeatView | undefined} */
  #drawn;
  element = h("div", this.#lid, this.#played, this.#pending);

  /**
   * @param {import("./seat.js").Seat} seat
   * @param {import("./screen.js").Screen} screen
   * @param {import("./activity.js").Activity} activity
   * @param {(note: string | null) => void} onmoved
   */
  constructor(seat, screen, activity, onmoved = () => {}) {
    this.seat = seat;
    this.screen = screen;
    this.activity = activity;
    this.onmoved = onmoved;
    this.game = seat.match.game;
    const onenter = () => this.#guess();
    this.composer = new Composer(this.game, { onenter, signal: activity.signal });
    this.panel = composerPanel(this.composer, this.#number, button("Guess", onenter, "primary"));
  }

  draw() {
    const { game, composer } = this;
    const [me, before] = [this.seat.me, this.#drawn];
    const hasGrown = me.rows.length > (before?.rows.length ?? 0);
    this.#drawn = me;
    this.#lid.classList.toggle("shut", !me.secret);
    fill(this.#lid, h("span.number"), me.secret ? code(game, me.secret.pegs) : shield(game));
    fillFor(this.#played, [me.rows, me.lies], () => seatRows(game, me));
    this.#played.classList.toggle("grown", hasGrown);
    this.#number.textContent = me.rows.length + 1;
    composer.tintKeys(me.rows);
    if (me.is_finished) composer.set(null);
    if (!hasGrown) return;
    fill(this.#pending);
    notePlayed(game);
    if (me.rows.length === 1) this.screen.intro.querySelector("details")?.removeAttribute("open");
    // Its reply was lost, so it was given back, but it had arrived.
    if (!this.activity.isBusy && String(composer.pegs) === String(me.rows.at(-1).guess.pegs))
      composer.set(null);
    this.screen.showLastRow();
  }

  /** The row is free for the next guess at once. A guess that fails comes back to it. */
  async #guess() {
    const { composer, seat } = this;
    if (this.activity.isBusy) {
      this.#isQueued = composer.text != null;
      return;
    }
    const [text, pegs, made] = [composer.demand(), composer.pegs.slice(), seat.me.rows.length];
    if (text == null) return;
    const send = seat.prepare("guess", { code: text, row: made });
    const hasCounted = () => String(seat.me.rows[made]?.guess.pegs) === String(pegs);
    await this.activity.once("Sending your guess…", async () => {
      if (composer.text === text) composer.set(null);
      fill(this.#pending, openRow(this.game, String(made + 1), pegs));
      this.screen.showLastRow();
      try {
        this.onmoved(await send());
      } catch (error) {
        if (!hasCounted()) throw error;
      } finally {
        fill(this.#pending);
        if (!hasCounted() && composer.isUntouched) composer.set(pegs);
      }
    });
    this.screen.showLastRow();
    const isNext = this.#isQueued && hasCounted() && seat.me.is_awaited;
    this.#isQueued = false;
    if (isNext) this.#guess();
  }
}

/** @param {GameView} game */
function shield(game) {
  const marks = Array.from({ length: game.columns }, () => h("span.peg.hidden", "?"));
  return h(
    "span.code",
    { role: "img", "aria-label": "The code is hidden", ...layout(game) },
    marks,
  );
}
