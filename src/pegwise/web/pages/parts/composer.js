// Puts a code together: tap a peg, drag it to a place, or type it.

import { announce, button, fill, h } from "./dom.js";
import { layout, peg, spoken } from "./pegs.js";

const MOST_IN_A_LINE = 12;
const DRAG_DISTANCE = 8;

export class Composer {
  /** `places` and `tray` are to be put on the page. Keys are heard while `places` is there. */
  constructor(game, { action, onsubmit, signal }) {
    Object.assign(this, {
      game,
      onsubmit,
      pegs: Array(game.pegs).fill(null),
      cursor: 0,
      typed: "",
    });
    this.slots = this.pegs.map((_, at) => this.#slot(at));
    const group = { role: "group", "aria-label": "Your code", style: layout(game) };
    this.places = h(`span.code.places.${game.columns > 6 ? "long" : ""}`, group, this.slots);
    this.choices = game.symbols.map((_, symbol) => this.#choice(symbol));
    this.submit = action && button(action, () => this.#submit(), "primary");
    const erase = button("⌫", () => this.#erase(), "", { "aria-label": "Erase a peg" });
    this.tray = h("div.tray", this.#palette(), h("div.actions", erase, this.submit));
    document.addEventListener("keydown", (event) => this.#hear(event), { signal });
    this.#draw();
  }

  /** The code as the server reads it, or null while a place is empty. */
  get text() {
    if (this.pegs.includes(null)) return null;
    const labels = this.pegs.map((symbol) => this.game.symbols[symbol].label);
    return labels.join(this.game.symbols.every(({ label }) => [...label].length === 1) ? "" : ", ");
  }

  set(pegs) {
    this.pegs = pegs ? [...pegs] : this.pegs.map(() => null);
    this.cursor = 0;
    this.#draw();
  }

  focus() {
    this.slots[this.cursor].focus();
  }

  ruleOut(symbols) {
    this.choices.forEach((choice, symbol) => {
      const isOut = symbols.includes(symbol);
      choice.classList.toggle("out", isOut);
      choice.ariaLabel = this.game.symbols[symbol].name + (isOut ? ", ruled out" : "");
    });
  }

  /** Letters stand as on a keyboard, and other pegs in lines of ten once there are many. */
  #palette() {
    const labels = this.game.symbols.map(({ label }) => label);
    const keys = this.game.keyboard.map((line) => [...line].filter((key) => labels.includes(key)));
    const others = labels.filter((label) => !keys.flat().includes(label));
    while (others.length) keys.push(others.splice(0, 10));
    const line = (some) =>
      h(
        "div",
        some.map((label) => this.choices[labels.indexOf(label)]),
      );
    const group = { role: "group", "aria-label": "Pegs to choose from" };
    const many = labels.length > MOST_IN_A_LINE;
    return h(`div.palette.${many ? "many" : ""}`, group, many ? keys.map(line) : this.choices);
  }

  #slot(at) {
    const slot = button("", () => this.#moveTo(at), "bare", { "data-place": at });
    this.#draggable(
      slot,
      () => this.pegs[at],
      (target) => {
        if (target == null) this.pegs[at] = null;
        else [this.pegs[at], this.pegs[target]] = [this.pegs[target], this.pegs[at]];
        this.#draw();
      },
    );
    return slot;
  }

  #choice(symbol) {
    const label = { "aria-label": this.game.symbols[symbol].name };
    const choice = button(peg(this.game, symbol), () => this.#put(symbol), "bare", label);
    this.#draggable(
      choice,
      () => symbol,
      (target) => target != null && this.#put(symbol, target),
    );
    return choice;
  }

  /** With pointer events, since the browser's own drag and drop ignores a finger. */
  #draggable(element, carried, dropped) {
    element.addEventListener("pointerdown", (start) => {
      if (carried() == null || start.button) return;
      const dragging = new AbortController();
      const listen = (name, heard) => document.addEventListener(name, heard, dragging);
      const ghost = h("span.ghost", peg(this.game, carried()));
      const stop = () => (dragging.abort(), ghost.remove());
      listen("pointermove", ({ clientX, clientY }) => {
        if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRAG_DISTANCE) {
          document.body.append(ghost);
        }
        ghost.style.translate = `${clientX}px ${clientY}px`;
      });
      listen("pointercancel", stop);
      listen("pointerup", ({ clientX, clientY }) => {
        const wasDragged = ghost.isConnected;
        stop();
        const under = document.elementFromPoint(clientX, clientY);
        const target = this.slots.findIndex((slot) => slot.contains(under));
        if (wasDragged && !element.contains(under)) dropped(target < 0 ? null : target);
      });
    });
  }

  #hear(event) {
    const { key, target } = event;
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (isModified || !this.places.isConnected || target.matches("input, textarea, select")) return;
    const isOnAPlace = this.places.contains(target);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (key === "Enter" && (isOnAPlace || !target.closest("a, button, summary"))) this.#submit();
    else if (step && isOnAPlace) this.#moveTo(this.cursor + step);
    else if (key === "Backspace" || key === "Delete") this.#erase();
    else if (key.length !== 1 || key === " " || !this.#type(key.toLowerCase())) return;
    event.preventDefault();
    if (this.places.isConnected && key !== "Enter") this.focus();
  }

  /** A label may take several keys, and a colour answers to its initial. */
  #type(key) {
    const spellings = this.game.symbols.map(({ label, name }) =>
      [label, name.startsWith(`${label} `) ? name[label.length + 1] : label].map((s) =>
        s.toLowerCase(),
      ),
    );
    const starting = (text) =>
      [...spellings.keys()].filter((s) => spellings[s].some((w) => w.startsWith(text)));
    const exact = (text) => spellings.findIndex((words) => words.includes(text));
    const isLonger = this.typed && starting(this.typed + key).length > 0;
    if (isLonger && exact(this.typed) >= 0) this.cursor = this.lastPut; // 1 was put, and 12 was meant.
    const text = isLonger ? this.typed + key : key;
    const matches = starting(text);
    const symbol = matches.length === 1 && text.length > 1 ? matches[0] : exact(text);
    if (symbol >= 0 || matches.length === 1) this.#put(symbol >= 0 ? symbol : matches[0]);
    this.typed = matches.length > 1 ? text : "";
    return matches.length > 0;
  }

  #put(symbol, at = this.cursor) {
    this.pegs[at] = symbol;
    this.lastPut = at;
    const empty = [...this.pegs.keys()].filter((place) => this.pegs[place] == null);
    this.#moveTo(empty.find((place) => place > at) ?? empty[0] ?? at + 1);
    announce(
      empty.length
        ? `Place ${at + 1}: ${spoken(this.game, [symbol])}`
        : spoken(this.game, this.pegs),
    );
  }

  #erase() {
    if (this.pegs[this.cursor] == null) this.cursor = Math.max(this.cursor - 1, 0);
    this.pegs[this.cursor] = null;
    this.#moveTo(this.cursor);
  }

  #moveTo(at) {
    this.cursor = Math.min(Math.max(at, 0), this.pegs.length - 1);
    this.typed = "";
    this.#draw();
  }

  #submit() {
    if (this.text != null) return this.onsubmit(this.text);
    announce("Fill every place first.");
    this.places.animate({ translate: ["-4px", "4px", "0"] }, { duration: 120, iterations: 2 });
  }

  #draw() {
    this.slots.forEach((slot, at) => {
      const symbol = this.pegs[at];
      if (slot.dataset.symbol !== String(symbol)) fill(slot, peg(this.game, symbol));
      slot.dataset.symbol = symbol;
      slot.ariaLabel = `Place ${at + 1}: ${symbol == null ? "empty" : spoken(this.game, [symbol])}`;
      slot.ariaCurrent = at === this.cursor ? "true" : null;
      slot.tabIndex = at === this.cursor ? 0 : -1;
    });
    if (this.submit) this.submit.ariaDisabled = String(this.text == null);
  }
}
