// Open a room, or come in by its link.

import { api } from "../parts/api.js";
import { capital, complaints, field, fill, form, h, heading, select } from "../parts/dom.js";
import { gamePicker } from "../parts/game-picker.js";
import { recall, remember } from "../parts/memory.js";
import { takeSeat, tokenFor } from "../parts/seat.js";
import { room } from "./room.js";

const MODES = {
  duel: "Duel: two set codes for each other and take turns",
  race: "Race: up to four break one code at once",
};

export function togetherPage({ id, signal }) {
  if (!id) return openRoom();
  return tokenFor(id) ? room(id, signal) : door(id, signal);
}

function nameInput() {
  const input = h("input", {
    value: recall("name"),
    maxlength: 24,
    required: true,
    autocomplete: "nickname",
  });
  input.addEventListener("change", () => remember("name", input.value.trim()));
  return input;
}

function openRoom() {
  const [problem, attempt] = complaints();
  const [name, mode, picker] = [nameInput(), select(MODES), gamePicker("classic")];
  const rounds = h("input", { type: "number", min: 1, max: 9, value: 1, required: true });
  const open = async () => {
    const terms = {
      name: name.value,
      mode: mode.value,
      game: picker.value(),
      rounds: Number(rounds.value),
    };
    location.hash = `#/together/${(await takeSeat("matches", terms)).id}`;
  };
  const steps = [
    "Open a room, and send its link to your friends.",
    "In a duel both always get as many turns. In a race you see the others’ pegs, but not their guesses.",
    "A reload or a lost connection keeps your seat. Whoever keeps the others waiting for two minutes while away loses it.",
  ];
  return h(
    "div",
    heading("Together", "A room for two to four players, by link. Nobody needs an account."),
    h(
      "div.columns",
      form(
        "card",
        () => attempt(open),
        field("Your name", name),
        field("Kind", mode),
        picker.element,
        field("Rounds", rounds),
        h("div.actions", h("button.primary", "Open a room")),
        problem,
      ),
      h(
        "section.card.welcome",
        h("h2", "How it goes"),
        h(
          "ol",
          steps.map((step) => h("li", step)),
        ),
      ),
    ),
  );
}

function door(id, signal) {
  const [[problem, attempt], name, path] = [
    complaints(),
    nameInput(),
    `matches/${encodeURIComponent(id)}`,
  ];
  const page = h("div", h("h1", "Together"), problem);
  const join = async () => {
    await takeSeat(`${path}/seats`, { name: name.value });
    page.replaceWith(room(id, signal));
  };
  attempt(async () => {
    const { mode, seats, game, phase } = await api(path, { signal });
    if (phase !== "lobby")
      throw new Error(
        "This match has started without you. Open a room of your own under Together.",
      );
    const lead = `With ${seats.map((seat) => seat.name).join(", ")}. ${capital(game.description)}.`;
    const asking = form(
      "card.narrow",
      () => attempt(join),
      field("Your name", name),
      h("div.actions", h("button.primary", "Join")),
      problem,
    );
    fill(page, heading(`Join a ${mode}`, lead), asking);
  });
  return page;
}
