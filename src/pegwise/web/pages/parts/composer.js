// Puts a code together: tap a peg, drag it to a place, or type it.

import { announce, button, fill, h } from "./dom.js";
import { makeDraggable } from "./dragging.js";
import { layout, peg, spoken, written } from "./pegs.js";

const MOST_IN_A_LINE = 12;

export class Composer {
  /** @type {(number | null)[]} */
  pegs = [];
  /** The mark of each place, where the user gives those too. It is null until one is tapped. */
  marks = null;
  /** The place that the next peg goes to. It is past the end when the code has been typed. */
  #cursor = 0;
  /** The start of a label that takes several keys. */
  #typed = "";
  #lastPut = 0;
  #isSuggestion = false;

  /**
   * `places`, `eraser` and `palette` are to be put on the page. Keys are heard while they show.
   * With `takesMarks`, a tap on a peg that is in place gives it the next mark.
   * @param {GameView} game
   * @param {{onenter: () => void, signal: AbortSignal, takesMarks?: boolean}} options
   */
  constructor(game, { onenter, signal, takesMarks = false }) {
    this.game = game;
    this.onenter = onenter;
    this.takesMarks = takesMarks;
    this.slots = Array.from({ length: game.pegs }, (_, at) => this.#slot(at));
    const group = { role: "group", "aria-label": "Your code", ...layout(game) };
    this.places = h("span.code.places", group, this.slots);
    this.choices = game.symbols.map((_, symbol) => this.#choice(symbol));
    this.eraser = button("⌫", () => this.#erase(), "eraser", { "aria-label": "Erase a peg" });
    this.palette = this.#palette();
    document.addEventListener("keydown", (event) => this.#hear(event), { signal });
    this.set(null);
  }

  /** The code as the server reads it, or null while a place is empty. */
  get text() {
    return this.pegs.includes(null) ? null : written(this.game, this.pegs);
  }

  /** Whether the user has put nothing here. */
  get isUntouched() {
    return this.#isSuggestion || this.pegs.every((symbol) => symbol == null);
  }

  /**
   * A suggestion gives way as a whole to the first key that is typed.
   * @param {(number | null)[] | null} pegs
   * @param {{marks?: number[], isSuggestion?: boolean}} options
   */
  set(pegs, { marks = null, isSuggestion = false } = {}) {
    this.pegs = pegs ? [...pegs] : Array(this.game.pegs).fill(null);
    this.marks = marks && [...marks];
    this.#moveTo(this.pegs.includes(null) ? this.pegs.indexOf(null) : 0);
    if (!this.pegs.includes(null) && this.game.is_words) this.#moveTo(this.pegs.length);
    this.#isSuggestion = isSuggestion;
    if (this.places.contains(document.activeElement)) this.focus();
  }

  focus() {
    this.slots[this.#place].focus({ preventScroll: true });
  }

  /** The code, or else null and a sign to the user that it is not complete. */
  demand() {
    if (this.text == null) {
      announce("Fill every place first.");
      this.places.animate({ translate: ["-4px", "4px", "0"] }, { duration: 120, iterations: 2 });
    }
    return this.text;
  }

  /** @param {number[]} symbols */
  ruleOut(symbols) {
    this.choices.forEach((choice, symbol) => {
      const isOut = symbols.includes(symbol);
      choice.classList.toggle("out", isOut);
      choice.ariaLabel = this.game.symbols[symbol].name + (isOut ? ", ruled out" : "");
    });
  }

  /**
   * Where places get marks, each key shows the best that its symbol has had.
   * @param {Row[]} rows
   */
  tintKeys(rows) {
    if (!this.game.marks.length) return;
    this.choices.forEach((choice, symbol) => {
      const had = rows.flatMap((row) =>
        row.feedback.filter((_, at) => row.guess.pegs[at] === symbol),
      );
      fill(choice, peg(this.game, symbol, this.game.marks[Math.max(...had)]));
    });
  }

  get #place() {
    return Math.min(this.#cursor, this.pegs.length - 1);
  }

  /** Letters stand as on a keyboard, and other pegs in lines of ten once there are many. */
  #palette() {
    const labels = this.game.symbols.map(({ label }) => label);
    const keys = this.game.keyboard.map((line) => [...line].filter((key) => labels.includes(key)));
    const others = labels.filter((label) => !keys.flat().includes(label));
    while (others.length) keys.push(others.splice(0, 10));
    const choiceOf = (/** @type {string} */ label) => this.choices[labels.indexOf(label)];
    const lines = () => keys.map((line) => h("div", line.map(choiceOf)));
    const group = { role: "group", "aria-label": "Pegs to choose from" };
    const many = labels.length > MOST_IN_A_LINE;
    return h(`div.palette.${many ? "many" : ""}`, group, many ? lines() : this.choices);
  }

  #slot(at) {
    const ontap = () =>
      this.takesMarks && this.pegs[at] != null ? this.#mark(at) : this.#moveTo(at);
    const slot = button("", ontap, "bare");
    const carried = () => this.pegs[at] != null && peg(this.game, this.pegs[at]);
    const ondrop = (under) => {
      const target = this.#placeOf(under);
      if (target < 0) this.pegs[at] = null;
      else [this.pegs[at], this.pegs[target]] = [this.pegs[target], this.pegs[at]];
      this.#moveTo(target < 0 ? at : this.#cursor);
    };
    if (!this.takesMarks) makeDraggable(slot, carried, ondrop);
    return slot;
  }

  #choice(symbol) {
    const [face, { name }] = [() => peg(this.game, symbol), this.game.symbols[symbol]];
    const choice = button(face(), () => this.#enter(symbol), "bare", { "aria-label": name });
    // A tap with a mouse must not take the focus, or Enter would put that peg again.
    choice.addEventListener("mousedown", (event) => event.preventDefault());
    makeDraggable(choice, face, (under) => this.#put(symbol, this.#placeOf(under)));
    return choice;
  }

  #placeOf(element) {
    return this.slots.findIndex((slot) => slot.contains(element));
  }

  #hear(event) {
    const { key, target } = event;
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    const isElsewhere = !this.places.offsetParent || target.matches("input, textarea, select");
    if (isModified || isElsewhere || !key) return;
    const isOnAPlace = this.places.contains(target);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (key === "Enter" && (isOnAPlace || !target.closest("a, button, summary"))) this.onenter();
    else if (step && isOnAPlace) this.#moveTo(this.#place + step);
    else if (key === "Backspace" || key === "Delete") this.#erase();
    else if (key.length !== 1 || key === " " || !this.#type(key.toLowerCase())) return;
    event.preventDefault();
    if (key !== "Enter") this.focus();
  }

  /** A label may take several keys, and a colour answers to its initial. */
  #type(key) {
    const spellings = this.game.symbols.map(({ label, name }) => {
      const initial = name.startsWith(`${label} `) ? name[label.length + 1] : label;
      return [label.toLowerCase(), initial.toLowerCase()];
    });
    const starting = (text) =>
      [...spellings.keys()].filter((s) => spellings[s].some((w) => w.startsWith(text)));
    const exact = (text) => spellings.findIndex((words) => words.includes(text));
    const isLonger = this.#typed && starting(this.#typed + key).length > 0;
    // 1 was put, and 12 was meant.
    if (isLonger && exact(this.#typed) >= 0) this.#cursor = this.#lastPut;
    const text = isLonger ? this.#typed + key : key;
    const matches = starting(text);
    const symbol = matches.length === 1 ? matches[0] : exact(text);
    if (symbol >= 0) this.#enter(symbol);
    this.#typed = matches.length > 1 ? text : "";
    return matches.length > 0;
  }

  #enter(symbol) {
    if (this.#isSuggestion) this.set(null);
    this.#put(symbol, this.#cursor);
  }

  #put(symbol, at) {
    if (!(at in this.pegs)) return;
    this.pegs[at] = symbol;
    this.#lastPut = at;
    const empty = [...this.pegs.keys()].filter((place) => this.pegs[place] == null);
    this.#moveTo(empty.find((place) => place > at) ?? empty[0] ?? at + 1);
    announce(empty.length ? this.slots[at].ariaLabel : spoken(this.game, this.pegs));
  }

  #mark(at) {
    this.marks ??= this.pegs.map(() => 0);
    this.marks[at] = (this.marks[at] + 1) % this.game.marks.length;
    this.#isSuggestion = false;
    this.#draw();
    announce(this.slots[at].ariaLabel);
  }

  #erase() {
    if (this.#isSuggestion) this.#cursor = this.pegs.length;
    const at = this.pegs[this.#cursor] == null ? Math.max(this.#cursor - 1, 0) : this.#cursor;
    this.pegs[at] = null;
    this.#moveTo(at);
  }

  #moveTo(at) {
    this.#cursor = Math.min(Math.max(at, 0), this.pegs.length);
    this.#typed = "";
    this.#isSuggestion = false;
    this.#draw();
  }

  #draw() {
    this.slots.forEach((slot, at) => {
      const symbol = this.pegs[at];
      const mark =
        this.takesMarks && symbol != null ? this.game.marks[this.marks?.[at] ?? 0] : null;
      const label = `Place ${at + 1}: ${spoken(this.game, [symbol])}${mark ? `, ${mark.name}` : ""}`;
      if (slot.ariaLabel !== label) fill(slot, peg(this.game, symbol, mark));
      slot.ariaLabel = label;
      slot.ariaCurrent = at === this.#cursor ? "true" : null;
      slot.tabIndex = at === this.#place ? 0 : -1;
    });
  }
}

/**
 * The row that is being composed, with what stands beside it and the pegs under it.
 * @param {Composer} composer
 * @param {Element | null} number
 * @param {...any} beside
 */
export function composerPanel(composer, number, ...beside) {
  const actions = h("span.actions", composer.eraser, beside);
  return h("div.panel", h("div.row.active", number, composer.places, actions), composer.palette);
}
