// How the guesses split a position, and a strategy's tree from there.

import { Activity } from "../parts/activity.js";
import { api, asClue } from "../parts/api.js";
import { announce, field, fill, h, heading, select } from "../parts/dom.js";
import { code, feedback } from "../parts/pegs.js";
import { PositionEditor } from "../parts/position.js";
import { counted } from "../parts/words.js";

const ORDERS = {
  entropy: "The most information",
  worst: "The smallest worst case",
  expected: "The fewest codes left",
  parts: "The most parts",
};

/** @param {Visit} visit */
export function explorePage({ params, signal }) {
  const activity = new Activity(signal);
  const [order, bars, tree] = [select(ORDERS), h("div"), h("div")];
  const drawChart = () =>
    activity.latest("Trying every guess…", async (signal) => {
      fill(bars);
      const found = await api("scoreboard", {
        body: { ...editor.body, sort: order.value },
        signal,
      });
      const lead = `${counted(found.remaining, "code")} left, and ${counted(found.kinds, "kind")} of guess.`;
      const key = "Each block is the codes that would give one feedback.";
      fill(bars, h("p", `${lead} ${key}`), chart(editor.game, found));
      announce(lead);
    });
  const onadvice = (/** @type {Advice} */ advice) => {
    const body = { ...editor.body, strategy: editor.strategy.value };
    const isOpen = advice.guess && !advice.rows.some((row) => row.won);
    activity.cancel();
    fill(bars);
    fill(
      tree,
      isOpen ? node(editor.game, body, signal) : h("p", "There is nothing left to guess."),
    );
    if (isOpen) drawChart();
  };
  const editor = new PositionEditor("explore", { params, signal, onadvice });
  order.addEventListener("change", () => editor.position && drawChart());
  const board = h("section.board", editor.list.element, editor.next, editor.activity.element);
  return h(
    "div",
    heading("Explore", "See what makes one guess better than another, at any position."),
    h(
      "div.columns",
      h("div.stack", editor.settings, board),
      h(
        "div.stack",
        h(
          "section.card",
          h("h2", "The best guesses"),
          field("Best by", order),
          activity.element,
          bars,
        ),
        h("section.card", h("h2", "The strategy’s tree"), tree),
      ),
    ),
  );
}

function chart(game, { guesses, remaining }) {
  const bar = ({ guess, possible, parts, largest, expected, entropy }) => {
    const rest = Math.max(remaining - largest.reduce((sum, size) => sum + size), 0);
    const block = (size, kind = "") =>
      h(`span.${kind}`, { title: counted(size, "code"), style: { "--size": size } });
    const figures = `${counted(parts, "part")}, at worst ${largest[0].toLocaleString("en")}, on average ${expected.toFixed(1)}; ${entropy.toFixed(2)} bits`;
    return h(
      "li",
      code(game, guess.pegs, { small: true }),
      h(
        "span.split",
        { "aria-hidden": "true" },
        largest.map((size) => block(size)),
        rest > 0 && block(rest, "rest"),
      ),
      h("small", figures, !possible && "; only a probe"),
    );
  };
  return h("ol.splits", guesses.map(bar));
}

/** A node is asked for only when its branch is opened. */
function node(game, body, signal) {
  const activity = new Activity(signal);
  const element = h("div.node", activity.element);
  const branch = ({ row, count }) => {
    const label = [feedback(game, { ...row, guess: null }), h("b", counted(count, "code"))];
    if (row.won) return h("li", h("div.branch", label));
    const unfold = () =>
      details.append(node(game, { ...body, clues: [...body.clues, asClue(row)] }, signal));
    const details = h("details", h("summary.branch", label));
    details.addEventListener("toggle", unfold, { once: true });
    return h("li", details);
  };
  activity.once("Thinking…", async (signal) => {
    const { guess, possible, branches, more } = await api("tree", { body, signal });
    const probe = !possible && h("small", "only a probe");
    const rest = more > 0 && h("li", `and ${more.toLocaleString("en")} smaller branches`);
    fill(
      element,
      h("p.guess", "Guess", code(game, guess.pegs, { small: true }), probe),
      h("ul.plain", branches.map(branch), rest),
    );
  });
  return element;
}
