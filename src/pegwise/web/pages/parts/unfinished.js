// The games and rooms that this browser has a seat in and has not finished.

import { Activity } from "./activity.js";
import { api, isFinal } from "./api.js";
import { fill, h, list } from "./dom.js";
import { forgetSeat, heldSeats, isDone, keepSeat, pathOf } from "./seat.js";
import { counted, isolated, listed } from "./words.js";

/** @param {AbortSignal} signal */
export function unfinishedGames(signal) {
  const [activity, found] = [new Activity(signal), h("div")];
  const seats = heldSeats().filter(([, , wasDone]) => !wasDone);
  activity.once("Looking for your games…", async (signal) => {
    const matches = await Promise.all(seats.map(([id, token]) => stillOpen(id, token, signal)));
    const links = matches.filter(Boolean).map(entry);
    if (links.length)
      fill(found, h("section.card.unfinished", h("h2", "Go on with"), list("ul.plain", links)));
  });
  return h("div", found, activity.element);
}

async function stillOpen(id, token, signal) {
  try {
    const match = await api(`matches/${id}`, { token, signal });
    if (isDone(match)) keepSeat(match, token);
    const isBlank = match.mode === "solo" && !match.daily && !match.seats[0].rows.length;
    return !isDone(match) && !isBlank && match;
  } catch (error) {
    if (!isFinal(error)) throw error;
    forgetSeat(id);
  }
}

/** @param {MatchView} match */
function entry(match) {
  const { game, mode, phase, seats, you, daily } = match;
  const rivals = seats.filter((seat, at) => at !== you && !seat.has_left);
  const names = listed(rivals.map(({ name }) => isolated(name)));
  const state = [
    daily && `the code of ${daily}`,
    mode === "solo" ? `after ${counted(seats[you].rows.length, "guess")}` : `a ${mode}`,
    names && `with ${names}`,
    phase === "lobby" && "not yet started",
    mode !== "solo" && seats[you].is_awaited && "your move",
  ];
  const label = [h("b", game.title), h("small", state.filter(Boolean).join(", "))];
  return h("a.button.entry", { href: `#/${pathOf(match)}` }, label);
}
