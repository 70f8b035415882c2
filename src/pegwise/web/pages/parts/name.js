// The player's name, which the browser remembers.

import { h } from "./dom.js";
import { recall, remember } from "./memory.js";

/** It has no `maxlength`, which would cut an emoji in two. The server says if it is too long. */
export function nameInput() {
  const options = { value: recall("name"), required: true, autocomplete: "nickname", dir: "auto" };
  return h("input", options);
}

/**
 * Only a name that the server has taken is remembered, or else it would spoil the next game.
 * @template T
 * @param {HTMLInputElement} input
 * @param {(name: string) => Promise<T>} send
 */
export async function withName(input, send) {
  const name = input.value.trim();
  const result = await send(name);
  remember("name", name);
  return result;
}
