// This browser's seat in a match: its token, its moves, and following the others' moves.

import { api } from "./api.js";
import { recall, remember } from "./memory.js";

const MOST_KEPT = 50;
const RETRY_MILLISECONDS = 1000;

export function tokenFor(id) {
  return new Map(recall("seats")).get(id);
}

/** Opens a match, or joins one, and keeps the token so that a reload finds the seat again. */
export async function takeSeat(path, body) {
  const match = await api(path, { body });
  remember("seats", [[match.id, match.token], ...(recall("seats") ?? [])].slice(0, MOST_KEPT));
  return match;
}

export class Seat {
  /** `onchange` is given each newer state of the match, and the one before. */
  constructor(id, { signal, onchange }) {
    Object.assign(this, { signal, onchange, match: null, token: tokenFor(id) });
    this.path = `matches/${encodeURIComponent(id)}`;
  }

  async look(query = "") {
    this.#take(await api(this.path + query, this));
  }

  /** Returns the server's note on the move, if there is one. */
  async move(kind, code) {
    const row = this.match.seats[this.match.you].rows.length;
    try {
      const match = await api(`${this.path}/moves`, { ...this, body: { kind, code, row } });
      this.#take(match);
      return match.note;
    } catch (error) {
      if (error.status === 409) await this.look(); // An earlier reply may have been lost.
      throw error;
    }
  }

  /** Until the match is over or the page is left. `onconnected` hears of each loss and return. */
  async follow(onconnected) {
    let isConnected = true;
    while (!this.signal.aborted && this.match.phase !== "over") {
      try {
        await this.look(isConnected ? `?after=${this.match.version}` : "");
        isConnected = true;
      } catch (error) {
        if (error.name === "AbortError" || error.status === 404) throw error;
        isConnected = false;
      }
      onconnected(isConnected);
      if (!isConnected) await new Promise((done) => setTimeout(done, RETRY_MILLISECONDS));
    }
  }

  #take(match) {
    const before = this.match;
    if (before && match.version <= before.version) return;
    this.match = match;
    this.onchange(match, before);
  }
}
