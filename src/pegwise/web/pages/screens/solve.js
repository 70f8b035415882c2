// Paste a puzzle; see how it was read, the answer, the proof, and the codes dwindling.

import { latest } from "../parts/api.js";
import { clueRows, otherRepairs } from "../parts/clue-list.js";
import {
  announce,
  button,
  capital,
  complaints,
  copyButton,
  counted,
  field,
  fill,
  form,
  h,
  heading,
  select,
} from "../parts/dom.js";
import { fromAddress, setAddress } from "../parts/memory.js";
import { titles } from "../parts/menu.js";
import { code } from "../parts/pegs.js";

const EXAMPLE = `682: one number is correct and well placed
614: one number is correct but wrongly placed
206: two numbers are correct but wrongly placed
738: nothing is correct
780: one number is correct but wrongly placed`;
const MOST_AS_PEGS = 6;

export function solvePage({ params, signal }) {
  const [ask, [problem, attempt]] = [latest(signal), complaints()];
  const text = h("textarea", {
    rows: 7,
    placeholder: EXAMPLE,
    spellcheck: "false",
    required: true,
  });
  const named = params.get("game") ?? "";
  const game = select({ "": "Work it out from the clues", ...titles(named) }, named);
  const results = h(
    "div.stack",
    welcome(() => ((text.value = EXAMPLE), solve({}))),
  );
  let solved = { text: "", game: "", edits: {} };

  const solve = (edits, puzzle = { text: text.value, game: game.value }) =>
    attempt(async () => {
      const body = { ...puzzle, edits };
      const answer = await ask("solve", body);
      solved = body;
      setAddress("solve", body);
      const proof = h("section.card", h("h2", "Why"), h("p", "Working out a proof…"));
      const change = (changes) => solve({ ...solved.edits, ...changes }, solved);
      const verdict = answerCard(answer, change);
      fill(
        results,
        verdict,
        clueBoard(answer, change),
        answer.solution.count > 0 && proof,
        shrinking(answer),
      );
      verdict.querySelector("h2").focus();
      announce(headline(answer));
      if (answer.solution.count)
        ask("proof", body)
          .then(proofLines, (error) => h("p", error.message))
          .then((lines) => proof.lastChild.replaceWith(lines));
    });

  const makeOne = () =>
    attempt(async () => {
      const puzzle = await ask("puzzle", { game: game.value || "lock" });
      text.value = puzzle.text;
      setAddress("solve", { text: puzzle.text, game: game.value, try: "1" });
      fill(
        results,
        toTry(`Here is ${puzzle.difficulty === "easy" ? "an" : "a"} ${puzzle.difficulty} one.`),
      );
      announce("A new puzzle is in the box.");
    });

  // What was read from the old text must not stay beside a new one.
  const solveAnew = () => (fill(results), solve({}));
  text.addEventListener("paste", () => text.value || setTimeout(solveAnew));
  text.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && solveAnew(),
  );
  text.value = params.get("text") ?? "";
  if (params.has("try")) fill(results, toTry("A puzzle for you."));
  else if (text.value) solve(fromAddress(params, "edits", {}));

  const actions = h(
    "div.actions",
    h("button.primary", "Solve"),
    button("New puzzle", makeOne),
    copyButton("Copy link", () => location.href),
  );
  return h(
    "div",
    heading("Crack the code", "Paste a lock riddle, or the rows of a game, just as you found it."),
    h(
      "div.columns",
      form("card", solveAnew, field("The puzzle", text), field("Game", game), actions, problem),
      results,
    ),
  );
}

function welcome(onexample) {
  const lead =
    "Words, numbers, 1A2B, emoji or a table; in English, French, Spanish, German or Chinese.";
  return h(
    "section.card.welcome",
    h("h2", "Any notation will do"),
    h("p", lead),
    button("Solve the example", onexample),
  );
}

function toTry(lead) {
  return h(
    "section.card.welcome",
    h("h2", "Your turn"),
    h("p", `${lead} It has exactly one answer. Solve shows it, with a proof.`),
  );
}

function headline({ solution }) {
  if (!solution.count) return "No code fits these clues";
  return solution.count === 1
    ? `The code is ${solution.solutions[0]}`
    : `${counted(solution.count, "code")} fit`;
}

function answerCard(answer, onchange) {
  const { game, solution, answers, repairs } = answer;
  const { count, without_repeats: strict, unneeded } = solution;
  const isFew = count <= MOST_AS_PEGS;
  const notes = [
    count === 1 && "It is the only one that fits.",
    count > 1 && "The clues leave more than one answer.",
    !count &&
      repairs.length > 0 &&
      "One feedback or more must be wrong. The likeliest is marked below.",
    ...solution.reinterpretations.map(
      (each) => `Every clue holds if ${each.description}: then ${some(each)}.`,
    ),
    strict && `If no symbol repeats: ${some(strict)}.`,
    count === 1 && unneeded.length > 0 && `Not needed: ${clues(unneeded)}.`,
    count === 1 &&
      solution.lies[0]?.length > 0 &&
      `False: ${clues(solution.lies[0].map((lie) => lie.clue))}.`,
  ];
  return h(
    `section.card.answer.${count ? "" : "none"}`,
    h("h2", { tabindex: -1 }, headline(answer)),
    isFew
      ? h(
          "div.answers",
          answers.map(({ pegs }) => code(game, pegs)),
        )
      : chips(solution.solutions, count),
    notes.filter(Boolean).map((note) => h("p", note)),
    solution.ignored.map(({ line, text, reason }) =>
      h("p.warning", `Line ${line}, “${text}”, was left out: ${reason}.`),
    ),
    otherRepairs(repairs, onchange),
  );
}

function clues(numbers) {
  return `clue${numbers.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(numbers.map(String))}`;
}

function some({ count, solutions }) {
  if (!count) return "no code fits";
  return count === 1
    ? `only ${solutions[0]} fits`
    : `${counted(count, "code")} fit, such as ${solutions[0]}`;
}

function clueBoard({ game, rows, repairs, solution }, onchange) {
  const assumed = solution.assumed.length > 0 && ` Assumed: ${solution.assumed.join("; ")}.`;
  const stated =
    solution.conditions.length > 0 && ` From the text: ${solution.conditions.join("; ")}.`;
  return h(
    "section.board",
    h("h2", "The clues, as read"),
    h("ol.rows", clueRows(game, rows, { repairs, onchange })),
    h("p.rules", `${capital(game.description)}.`, stated, assumed),
  );
}

function proofLines(lines) {
  if (!lines.length) return h("p", "The clues settle no symbol and no place.");
  return h(
    "ol.proof",
    lines.map(({ text, depth }) => h("li", { style: { "--depth": depth } }, text)),
  );
}

/** The bars are logarithmic: each clue divides. */
function shrinking({ game, solution, left }) {
  const all = Math.log1p(Number(game.codes.replaceAll(",", "")));
  const step = (title, count, size) => [
    h("span", title),
    h("span.track", h("span.bar", { style: { "--share": size / all } })),
    h("b", count),
  ];
  const steps = solution.clues.map(({ remaining }, at) => {
    const cells = step(`Clue ${at + 1}`, remaining.toLocaleString("en"), Math.log1p(remaining));
    return left[at]?.length
      ? h("details", h("summary.step", cells), chips(left[at], remaining))
      : h("div.step", cells);
  });
  return h(
    "section.card",
    h("h2", "Codes left, clue by clue"),
    h("div.step", step("Start", game.codes, all)),
    steps,
  );
}

function chips(codes, count) {
  const more =
    count > codes.length && h("li.more", `and ${(count - codes.length).toLocaleString("en")} more`);
  return h(
    "ul.chips",
    codes.map((text) => h("li", text)),
    more,
  );
}
