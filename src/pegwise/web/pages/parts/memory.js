// What outlives a reload: a few values in this browser, and the state in the address.

const unsaved = new Map(); // For a browser that refuses storage.

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`pegwise.${name}`));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`pegwise.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

/**
 * Puts an entry first in a stored list, in place of any that is the same.
 * @template T
 * @param {string} name
 * @param {T} entry
 * @param {(other: T) => boolean} isSame
 */
export function rememberAmong(name, entry, isSame, most = 20) {
  const others = (recall(name) ?? []).filter((other) => !isSame(other));
  remember(name, [entry, ...others].slice(0, most));
}

/**
 * The link to a page in this state. Empty values are left out.
 * @param {string} page
 * @param {Record<string, unknown>} values
 */
export function addressOf(page, values) {
  const written = Object.entries(values)
    .map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)])
    .filter(([, text]) => !["", "[]", "{}"].includes(text));
  const query = String(new URLSearchParams(written));
  return new URL(`#/${page}${query && "?"}${query}`, location.href).href;
}

/**
 * Rewrites the address without drawing the page anew.
 * @param {string} page
 * @param {Record<string, unknown>} values
 */
export function setAddress(page, values) {
  const address = addressOf(page, values);
  if (address !== location.href) history.replaceState(null, "", address);
}

/**
 * A value that `setAddress` wrote, or `fallback` if the link has none of its kind.
 * @template {object} T
 * @param {URLSearchParams} params
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function fromAddress(params, name, fallback) {
  try {
    const value = JSON.parse(params.get(name));
    return value?.constructor === fallback.constructor ? value : fallback;
  } catch {
    return fallback;
  }
}
