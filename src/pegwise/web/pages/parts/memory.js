// What outlives a reload: a few values in this browser, and the state in the address.

const unsaved = new Map(); // For a browser that refuses storage.

export function recall(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`pegwise.${name}`));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`pegwise.${name}`, JSON.stringify(value));
  } catch {
    unsaved.set(name, value);
  }
}

/** Rewrites the address without drawing the page anew. Empty values are left out. */
export function setAddress(page, values) {
  const written = Object.entries(values)
    .map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)])
    .filter(([, text]) => !["", "[]", "{}"].includes(text));
  const query = String(new URLSearchParams(written));
  history.replaceState(null, "", `#/${page}${query && "?"}${query}`);
}

/** A value that `setAddress` wrote, or `fallback` if the link has none of its kind. */
export function fromAddress(params, name, fallback) {
  try {
    const value = JSON.parse(params.get(name));
    return value?.constructor === fallback.constructor ? value : fallback;
  } catch {
    return fallback;
  }
}
