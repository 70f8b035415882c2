// Chooses a game and its variants, and gives its name as the server reads it.

import { field, h, select } from "./dom.js";

export const PRESETS = {
  classic: "Classic: 4 pegs, 6 colours",
  super: "Super: 5 pegs, 8 colours",
  lock: "Lock: 3 digits",
  bulls: "Bulls and Cows: 4 digits",
  digitmind: "Digitmind: 4 digits, by level",
  jotto: "Jotto: a five-letter word",
  words: "Word Mastermind",
  grand: "Grand: colours and shapes",
  grid: "Grid: 3 by 3",
};
const RULES = {
  "": "As usual",
  pegs: "Exact and misplaced",
  exact: "Exact only",
  common: "In common only",
  slots: "A mark for each place",
  difference: "Distance of the digits",
};
const WORDS = ["jotto", "words"];
const number = (min, max) => h("input", { type: "number", min, max, placeholder: "As usual" });
const text = (placeholder) =>
  h("input", { placeholder, autocapitalize: "off", spellcheck: "false" });
const tick = () => h("input", { type: "checkbox" });
const but = (...presets) => Object.keys(PRESETS).filter((preset) => !presets.includes(preset));

/** Each change to a name, with its label, its control, and the presets that it applies to. */
const changes = () => ({
  level: ["Level", number(1, 7), ["digitmind"]],
  pegs: ["Length", number(1, 16), but("grid")],
  grid: ["Rows by columns", text("3x3"), ["grid"]],
  symbols: ["Symbols", text("Such as 1-9 or a-f"), but(...WORDS, "digitmind")],
  shapes: ["Shapes", number(2, 8), ["grand"]],
  rule: ["Feedback", select(RULES), but("grand", "grid")],
  lies: ["Lies allowed", number(0, 9), but()],
  "no-repeats": ["No repeats", tick(), but("bulls", "digitmind", "grid")],
  "guess-repeats": ["Guesses may repeat", tick(), but("grid")],
  "no-leading-zero": ["No leading zero", tick(), ["lock", "bulls", "digitmind"]],
  blanks: ["Blanks in guesses", tick(), but()],
  "any-letters": ["Guesses need not be words", tick(), WORDS],
});

export function gamePicker(name, onchange = () => {}) {
  const [base, ...given] = name.split("/");
  const preset = select({ ...PRESETS, [base]: PRESETS[base] ?? base }, base);
  const options = Object.entries(changes()).map(([key, [label, control, presets]]) => {
    const [, value] = given.map((change) => change.split("=")).find(([k]) => k === key) ?? [];
    if (control.type === "checkbox") control.checked = given.includes(key);
    else control.value = value ?? "";
    return { key, control, presets, element: field(label, control) };
  });
  const applies = ({ presets }) =>
    presets.includes(Object.hasOwn(PRESETS, preset.value) ? preset.value : "lock");
  const written = ({ key, control }) =>
    control.type === "checkbox"
      ? control.checked && key
      : control.value && `${key}=${control.value}`;
  const value = () =>
    [preset.value, ...options.filter(applies).map(written).filter(Boolean)].join("/");
  const tidy = () => options.forEach((option) => (option.element.hidden = !applies(option)));
  const variants = h(
    "div.fields",
    options.map((option) => option.element),
  );
  const element = h(
    "div.picker",
    { onchange: () => (tidy(), onchange(value())) },
    field("Game", preset),
    h("details", { open: given.length > 0 }, h("summary", "Variants"), variants),
  );
  tidy();
  return { element, value };
}
