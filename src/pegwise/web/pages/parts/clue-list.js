// Rows that can be corrected in place, with the likely slip lit up when no code fits.

import { asClue } from "./api.js";
import { clueEditor } from "./clue-editor.js";
import { button, counted, h } from "./dom.js";
import { row } from "./pegs.js";

/** `onchange` is given clues by their numbers; null removes one, where `removable`. */
export function clueRows(game, rows, { repairs = [], onchange, removable, aside = () => null }) {
  return rows.map((told, at) => {
    const number = at + 1;
    const edit = () => {
      const editor = clueEditor(game, number, told, {
        onsave: (clue) => onchange({ [number]: clue }),
        oncancel: () => (editor.replaceWith(element), opener.focus()),
        onremove: removable && (() => onchange({ [number]: null })),
      });
      element.replaceWith(editor);
    };
    const opener = button("✎", edit, "quiet.edit", { "aria-label": `Edit clue ${number}` });
    const isSuspect = Boolean(repairs[0]?.changes[number]);
    const element = row(game, number, told, aside(at), opener);
    element.classList.toggle("suspect", isSuspect);
    if (isSuspect) {
      const text = `Likely slip. Change to ${repairs[0].changes[number].told}`;
      element.append(button(text, () => onchange(changesOf(repairs[0])), "repair"));
    }
    return element;
  });
}

export function otherRepairs(repairs, onchange) {
  const each = (repair) => {
    const changes = Object.entries(repair.changes).map(([n, told]) => `Clue ${n} as ${told.told}`);
    const text = `${changes.join("; ")} (${counted(repair.count, "code")})`;
    return h(
      "li",
      button(text, () => onchange(changesOf(repair))),
    );
  };
  return (
    repairs.length > 1 &&
    h("details", h("summary", "Other repairs"), h("ul.plain", repairs.slice(1).map(each)))
  );
}

function changesOf(repair) {
  return Object.fromEntries(Object.entries(repair.changes).map(([n, told]) => [n, asClue(told)]));
}
