// A new puzzle for the user to answer. An answer is checked without giving the right one away.

import { Activity } from "../parts/activity.js";
import { api } from "../parts/api.js";
import { Composer, composerPanel } from "../parts/composer.js";
import { announce, button, copyButton, fill, h } from "../parts/dom.js";
import { addressOf } from "../parts/memory.js";

/**
 * @param {{text: string, game: string, difficulty?: string}} riddle
 * @param {GameView} game
 * @param {{onreveal: () => void, signal: AbortSignal}} options
 */
export function riddleCard({ text, game: name, difficulty }, game, { onreveal, signal }) {
  const [activity, result] = [new Activity(signal), h("p")];
  const check = () => {
    const body = { text, game: name, code: composer.demand() };
    if (body.code == null) return;
    activity.once("Checking…", async (signal) => {
      fill(result);
      /** @type {Checked} */
      const { is_right: isRight, reason } = await api("check", { body, signal });
      result.className = isRight ? "note" : "warning";
      fill(result, isRight ? `Right! The code is ${body.code}.` : `Not yet. ${reason}`);
      if (!isRight && composer.text === body.code)
        composer.set(composer.pegs, { isSuggestion: true });
      result.scrollIntoView({ block: "nearest" });
      announce(result.textContent);
    });
  };
  const composer = new Composer(game, { onenter: check, signal });
  const share = () => addressOf("solve", { text, game: name, try: "1" });
  return h(
    "section.card.riddle",
    h("h2", { tabindex: -1 }, "Your turn"),
    h("p.rules", difficulty && `This one is ${difficulty}. `, "It has exactly one answer."),
    h("p.text", text.trim()),
    h("div.board", composerPanel(composer, null, button("Check", check, "primary"))),
    result,
    activity.element,
    h("div.actions", button("Show the answer", onreveal), copyButton("Copy its link", share)),
  );
}
