// @ts-check
// Chooses a game and its variants, and gives its name as the server reads it.
import { field, fill, h, select } from "./dom.js";
import { optionsOf, titles } from "./menu.js";

/**
 * @param {import("./menu.js").OptionField} option
 * @param {string | undefined} value Empty for a switch that is on.
 * @returns {HTMLInputElement}
 */
function controlFor({ kind, least, most, choices, example }, value) {
  if (kind === "switch") return h("input", { type: "checkbox", checked: value != null });
  if (kind === "choice") return select({ "": "As usual", ...choices }, value);
  if (kind === "number")
    return h("input", { type: "number", min: least, max: most, placeholder: "As usual", value });
  return h("input", { placeholder: example, autocapitalize: "off", spellcheck: "false", value });
}

/**
 * @param {string} name
 * @param {(name: string) => void} onchange
 */
export function gamePicker(name, onchange = () => {}) {
  const [base, ...given] = name.split("/");
  const game = select(titles(base), base);
  const variants = h("div.fields");
  // What was entered stays when another game is chosen, and counts if that game has the option.
  const values = new Map(
    given.map((text) => text.split("=")).map(([change, value = ""]) => [change, value]),
  );

  const drawFields = () =>
    fill(
      variants,
      optionsOf(game.value).map((option) => {
        const control = controlFor(option, values.get(option.change));
        control.addEventListener("input", () => {
          const isSwitch = option.kind === "switch";
          if (isSwitch ? control.checked : control.value)
            values.set(option.change, isSwitch ? "" : control.value);
          else values.delete(option.change);
        });
        return field(option.label, control);
      }),
    );

  const value = () => {
    const changes = optionsOf(game.value)
      .filter(({ change }) => values.has(change))
      .map(({ change }) => [change, values.get(change)].filter(Boolean).join("="));
    return [game.value, ...changes].join("/");
  };

  game.addEventListener("change", drawFields);
  drawFields();
  const element = h(
    "div.picker",
    { onchange: () => onchange(value()) },
    field("Game", game),
    h("details", { open: given.length > 0 }, h("summary", "Variants"), variants),
  );
  return { element, value };
}
