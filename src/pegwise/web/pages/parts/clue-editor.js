// Takes a feedback from a person: a stepper for each of its numbers.

import { button, capital, field, form, h, select } from "./dom.js";

function stepper(name, value, most) {
  const input = h("input", {
    type: "number",
    min: 0,
    max: most,
    value,
    required: true,
    inputmode: "numeric",
  });
  const step = (sign, word, move) =>
    button(sign, move, "", { "aria-label": `${word} ${name}`, tabindex: -1 });
  const less = step("−", "Fewer", () => input.stepDown());
  const more = step("+", "More", () => input.stepUp());
  return [h("span.stepper", less, field(capital(name), input), more), input];
}

export function feedbackInput(game, feedback = []) {
  const names = { ...game.marks.map(({ name }) => name) };
  const pairs = game.fields.map((name, at) => {
    if (!game.marks.length) return stepper(name, feedback[at] ?? 0, game.largest_number);
    const marks = select(names, feedback[at] ?? 0);
    return [field(capital(name), marks), marks];
  });
  return {
    element: h(
      "div.counts",
      pairs.map(([element]) => element),
    ),
    value: () => pairs.map(([, input]) => Number(input.value)),
    focus: () => pairs[0][1].focus(),
  };
}

/** A form that stands in the place of a row. */
export function clueEditor(game, number, row, { onsave, oncancel, onremove }) {
  const guess = h("input", {
    value: row.guess.text,
    required: true,
    autocapitalize: "off",
    spellcheck: "false",
  });
  const counts = feedbackInput(game, row.feedback);
  const save = () => onsave({ guess: guess.value, feedback: counts.value() });
  const editor = form(
    "editor",
    save,
    field(`Guess ${number}`, guess),
    counts.element,
    h(
      "div.actions",
      h("button.primary", "Save"),
      button("Cancel", oncancel),
      onremove && button("Remove", onremove),
    ),
  );
  editor.addEventListener("keydown", (event) => event.key === "Escape" && oncancel());
  queueMicrotask(counts.focus);
  return h("li.row.editing", editor);
}
