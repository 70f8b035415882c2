// How the guesses split a position, and a strategy's tree from there.

import { api, asClue, latest } from "../parts/api.js";
import { announce, complaints, counted, field, fill, h, heading, select } from "../parts/dom.js";
import { code, feedback } from "../parts/pegs.js";
import { PositionEditor } from "../parts/position.js";

const ORDERS = {
  entropy: "The most information",
  worst: "The smallest worst case",
  expected: "The fewest codes left",
  parts: "The most parts",
};

export function explorePage({ params, signal }) {
  const [[problem, attempt], ask] = [complaints(), latest(signal)];
  const [order, bars, tree] = [select(ORDERS), h("div"), h("div")];
  const drawChart = () =>
    attempt(async () => {
      fill(bars);
      const found = await ask("scoreboard", { ...editor.body, sort: order.value });
      const lead = `${counted(found.remaining, "code")} left, and ${counted(found.kinds, "kind")} of guess.`;
      fill(
        bars,
        h("p", `${lead} Each block is the codes that would give one feedback.`),
        chart(editor.game, found),
      );
      announce(lead);
    });
  const onadvice = (advice) => {
    const body = { ...editor.body, strategy: editor.strategy.value };
    const isOpen = advice.guess && !advice.rows.some((row) => row.won);
    fill(
      tree,
      isOpen ? node(editor.game, body, signal) : h("p", "There is nothing left to guess."),
    );
    if (isOpen) drawChart();
    else fill(bars);
  };
  const editor = new PositionEditor("explore", { params, signal, onadvice });
  order.addEventListener("change", drawChart);
  return h(
    "div",
    heading("Explore", "See what makes one guess better than another, at any position."),
    h(
      "div.columns",
      h("div.stack", editor.settings, editor.board),
      h(
        "div.stack",
        h("section.card", h("h2", "The best guesses"), field("Best by", order), problem, bars),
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
  const element = h("div.node", h("p", "Thinking…"));
  const branch = ({ row, count }) => {
    const label = [feedback(game, { ...row, guess: null }), h("b", counted(count, "code"))];
    if (row.won) return h("li", h("div.branch", label));
    const unfold = () =>
      details.append(node(game, { ...body, clues: [...body.clues, asClue(row)] }, signal));
    const details = h("details", h("summary.branch", label));
    details.addEventListener("toggle", unfold, { once: true });
    return h("li", details);
  };
  api("tree", { body, signal }).then(
    ({ guess, possible, branches, more }) =>
      fill(
        element,
        h(
          "p.guess",
          "Guess",
          code(game, guess.pegs, { small: true }),
          !possible && h("small", "only a probe"),
        ),
        h(
          "ul.plain",
          branches.map(branch),
          more > 0 && h("li", `and ${more.toLocaleString("en")} smaller branches`),
        ),
      ),
    (error) => fill(element, h("p.problem", error.message)),
  );
  return element;
}
