// A position that a person enters row by row. The address holds it, so a link or a reload keeps it.

import { gameNamed, latest } from "./api.js";
import { feedbackInput } from "./clue-editor.js";
import { clueRows, otherRepairs } from "./clue-list.js";
import { Composer } from "./composer.js";
import { button, capital, complaints, field, fill, form, h, select } from "./dom.js";
import { gamePicker } from "./game-picker.js";
import { fromAddress, setAddress } from "./memory.js";

const STRATEGIES = {
  auto: "The strongest",
  knuth: "Knuth: the smallest worst case",
  entropy: "The most information",
  expected: "The fewest codes left",
  parts: "The most parts",
  simple: "The first code that fits",
};

export class PositionEditor {
  /** `onadvice` hears the server's advice on each position. `suggests` puts it in the next row. */
  constructor(page, { params, signal, suggests, onadvice }) {
    Object.assign(this, { page, signal, suggests, onadvice, ask: latest(signal) });
    [this.problem, this.attempt] = complaints();
    const name = params.get("game") ?? "classic";
    this.picker = gamePicker(name, (chosen) => this.#open(chosen, []));
    this.strategy = select(STRATEGIES, params.get("strategy"));
    this.strategy.addEventListener("change", () => this.#enter(this.clues));
    const clear = button("Start over", () => this.#enter([]));
    this.settings = h(
      "section.card",
      this.picker.element,
      field("Strategy", this.strategy),
      h("div.actions", clear),
    );
    this.board = h("section.board", { "aria-label": "The rows so far" }, this.problem);
    this.#open(name, fromAddress(params, "clues", []));
  }

  /** What the server needs to know of the position. */
  get body() {
    return { game: this.name, clues: this.clues };
  }

  #open(name, clues) {
    return this.attempt(async () => {
      const game = await gameNamed(name, this.signal);
      this.listening?.abort();
      this.listening = new AbortController();
      const signal = AbortSignal.any([this.signal, this.listening.signal]);
      this.composer = new Composer(game, { onsubmit: () => this.counts.focus(), signal });
      Object.assign(this, { game, name, clues: [] });
      await this.#enter(clues);
    });
  }

  /** The clues change only once the server has taken them, so a slip loses nothing. */
  #enter(clues, thenFocus = false) {
    return this.attempt(async () => {
      const strategy = this.strategy.value;
      const advice = await this.ask("next", { game: this.name, clues, strategy });
      this.clues = clues;
      setAddress(this.page, { ...this.body, strategy: strategy === "auto" ? "" : strategy });
      this.#draw(advice, thenFocus);
      this.onadvice(advice);
    });
  }

  #draw({ rows, repairs, guess }, thenFocus) {
    const { game } = this;
    const onchange = (changes) => {
      const changed = this.clues.map((clue, at) => (at + 1 in changes ? changes[at + 1] : clue));
      return this.#enter(changed.filter(Boolean), true);
    };
    const isOpen = guess && !rows.some((row) => row.won);
    this.composer.set(this.suggests ? guess?.pegs : null);
    fill(
      this.board,
      h("ol.rows", clueRows(game, rows, { repairs, onchange, removable: true })),
      otherRepairs(repairs, onchange),
      isOpen && this.#nextRow(rows.length + 1),
      this.problem,
      h("p.rules", `${capital(game.description)}. Each guess is told ${game.summary}.`),
    );
    if (thenFocus && isOpen) this.counts.focus();
  }

  #nextRow(number) {
    const { composer } = this;
    this.counts = feedbackInput(this.game);
    const add = (feedback) => {
      if (composer.text == null) this.problem.textContent = "Fill every place of the guess first.";
      else this.#enter([...this.clues, { guess: composer.text, feedback }], true);
    };
    return form(
      "next",
      () => add(this.counts.value()),
      h("div.row.active", h("span.number", String(number)), composer.places),
      composer.tray,
      this.counts.element,
      h(
        "div.actions",
        h("button.primary", "Add row"),
        button("That is the code", () => add("win")),
      ),
    );
  }
}
