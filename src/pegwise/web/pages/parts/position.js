// A position that a person enters row by row. The address holds it, and so does the browser.

import { Activity } from "./activity.js";
import { api, asClue, isFinal, Refused, randomText, rulesOf } from "./api.js";
import { ClueForm } from "./clue-form.js";
import { ClueList } from "./clue-list.js";
import { button, field, fill, h, list, select } from "./dom.js";
import { gamePicker } from "./game-picker.js";
import { fromAddress, recall, rememberAmong, setAddress } from "./memory.js";
import { baseOf } from "./menu.js";
import { counted } from "./words.js";

const STRATEGIES = {
  auto: "The strongest",
  knuth: "Knuth: the smallest worst case",
  entropy: "The most information",
  expected: "The fewest codes left",
  parts: "The most parts",
  simple: "The first code that fits",
};

/**
 * @typedef {import("./clue-form.js").Draft & {text?: string, tag?: string}} Clue
 * @typedef {{id?: string, name: string, title?: string, clues: Clue[]}} Position
 */

export class PositionEditor {
  /** @type {Position} */
  position;
  /** @type {GameView} */
  game;
  /** The form for the next row, while there can be one. */
  next = h("div.next");
  #picker = h("div");
  #earlier = h("div");
  #listening = new AbortController();

  /**
   * @param {string} page
   * @param {object} options
   * @param {URLSearchParams} options.params
   * @param {AbortSignal} options.signal
   * @param {(advice: Advice) => void} options.onadvice Hears of each position.
   * @param {boolean} [options.suggests] Whether the advised guess is put in the next row.
   */
  constructor(page, { params, signal, onadvice, suggests = false }) {
    this.page = page;
    this.onadvice = onadvice;
    this.suggests = suggests;
    this.activity = new Activity(signal);
    this.list = new ClueList(this.activity, (changes, signal) => this.#change(changes, signal));
    this.strategy = select(STRATEGIES, params.get("strategy"));
    this.strategy.addEventListener("change", () => this.position && this.open(this.position));
    const restart = () => this.open({ name: this.position?.name ?? "classic", clues: [] });
    this.settings = h(
      "section.card",
      this.#picker,
      field("Strategy", this.strategy),
      h("div.actions", button("Start over", restart)),
      this.#earlier,
    );
    this.#begin(params);
  }

  /** What the server needs to know of the position. */
  get body() {
    return bodyOf(this.position);
  }

  /** @param {Position} position */
  open(position) {
    return this.activity.latest("Thinking…", (signal) => this.load(position, signal));
  }

  /**
   * Another variant keeps the rows if they still make sense. Another game has rows of its own.
   * @param {string} name
   */
  choose(name) {
    const before = this.position;
    const own = this.#saved.find((each) => each.name === name) ?? { name, clues: [] };
    const isVariant = before?.clues.length > 0 && baseOf(before.name) === baseOf(name);
    return this.activity.latest("Thinking…", async (signal) => {
      try {
        await this.load(isVariant ? { ...before, name } : own, signal);
      } catch (error) {
        if (!isVariant || !isFinal(error)) throw error;
        await this.load(own, signal);
        this.activity.complain(
          "Your rows do not fit this variant. They are kept under Earlier games.",
        );
      }
    });
  }

  /**
   * Nothing changes until the server has taken the position, so a slip loses nothing.
   * @param {Position} position
   * @param {AbortSignal} signal
   */
  async load({ id = randomText(), name, clues }, signal) {
    const isSameGame = name === this.position?.name;
    const game = isSameGame ? this.game : (await rulesOf(name, signal)).game;
    const strategy = this.strategy.value;
    const advice = await api("next", { body: { ...bodyOf({ name, clues }), strategy }, signal });
    const isAnother = id !== this.position?.id;
    this.position = { id, name, title: game.title, clues };
    const isSame = (other) => other.id === id || !other.clues.length;
    rememberAmong(this.page, this.position, isSame);
    setAddress(this.page, { game: name, clues, strategy: strategy === "auto" ? "" : strategy });
    if (!isSameGame) this.#setGame(game);
    else if (isAnother) this.form.set(null);
    this.#draw(advice);
    this.onadvice(advice);
  }

  /** @returns {Position[]} The latest first. */
  get #saved() {
    return recall(this.page) ?? [];
  }

  /** Without a link to a position, it is the one that was open last. */
  #begin(params) {
    const linked = {
      name: params.get("game") ?? "classic",
      clues: fromAddress(params, "clues", []),
    };
    const isLinked = ({ name, clues }) =>
      JSON.stringify({ name, clues }) === JSON.stringify(linked);
    const position = (params.size ? this.#saved.find(isLinked) : this.#saved[0]) ?? linked;
    this.activity.latest("Thinking…", async (signal) => {
      try {
        await this.load(position, signal);
      } catch (error) {
        if (!isFinal(error)) throw error;
        await this.load({ name: "classic", clues: [] }, signal);
        const reason = error.status === 413 ? ` ${error.message}` : "";
        throw new Refused(`That game could not be opened, so here is a new one.${reason}`, 400);
      }
    });
  }

  /** @param {GameView} game */
  #setGame(game) {
    this.game = game;
    this.#listening.abort();
    this.#listening = new AbortController();
    const signal = AbortSignal.any([this.activity.signal, this.#listening.signal]);
    const onproblem = (text) => this.activity.isBusy || this.activity.complain(text);
    const onsubmit = (clue) => this.#add(clue);
    this.form = new ClueForm(game, { action: "Add row", onsubmit, onproblem, signal });
    fill(this.next, this.form.element);
    if (this.picker?.value() === this.position.name) return;
    const onchange = (name) => this.choose(name);
    const options = { signal: this.activity.signal, title: game.title, onchange };
    this.picker = gamePicker(this.position.name, options);
    fill(this.#picker, this.picker.element);
  }

  /** The form is free for the next row at once. A row that fails comes back to it. */
  #add(clue) {
    const { form, position } = this;
    this.activity.once("Thinking…", async (signal) => {
      if (form.composer.text === clue.guess) form.set(null);
      try {
        await this.load({ ...position, clues: [...position.clues, clue] }, signal);
        if (form.isUntouched) form.focus();
      } catch (error) {
        if (form.isUntouched) form.set(clue);
        throw error;
      }
    });
  }

  #change(changes, signal) {
    const clues = this.position.clues.map((clue, at) => (at in changes ? changes[at] : clue));
    return this.load({ ...this.position, clues: clues.filter(Boolean) }, signal);
  }

  /** @param {Advice} advice */
  #draw({ rows, repairs, guess }) {
    const [{ form, position }, told] = [this, rows.values()];
    const entries = position.clues.map((clue) => ({
      ...clue,
      row: clue.feedback && told.next().value,
    }));
    this.list.draw(this.game, entries, repairs);
    this.next.hidden = !guess || rows.some((row) => row.won);
    form.number.textContent = rows.length + 1;
    form.composer.tintKeys(rows);
    if (this.suggests && form.composer.isUntouched)
      form.composer.set(guess?.pegs, { isSuggestion: true });

    const offer = (/** @type {Position} */ each) => {
      const label = [h("b", each.title), h("small", counted(each.clues.length, "row"))];
      return button(label, () => this.open(each), "entry");
    };
    const others = this.#saved.filter(({ id, clues }) => id !== position.id && clues.length);
    fill(
      this.#earlier,
      others.length > 0 && [h("h2", "Earlier games"), list("ul.plain", others.map(offer))],
    );
  }
}

/**
 * The clues of a picture, with those that need a look marked.
 * @param {Transcript} transcript
 * @returns {Clue[]}
 */
export function cluesOf({ rows }) {
  return rows.map(({ row, guess, text, is_doubtful: isDoubtful }) =>
    row
      ? { ...asClue(row), ...(isDoubtful && { tag: "check this" }) }
      : { guess, feedback: null, text },
  );
}

/** @param {Position} position */
function bodyOf({ name, clues }) {
  const complete = clues.filter((clue) => clue?.feedback !== null);
  return {
    game: name,
    clues: complete.map((clue) => ({ guess: clue?.guess, feedback: clue?.feedback })),
  };
}
