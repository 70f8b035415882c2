// The one way to the server. Paths are relative, so the app also works under a prefix.

export class Refused extends Error {
  /** `status` is 0 if the server was not reached. */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function api(path, { body, token, signal } = {}) {
  const headers = {
    ...(body && { "Content-Type": "application/json" }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const request = { method: body ? "POST" : "GET", body: JSON.stringify(body), headers, signal };
  let response, reply;
  try {
    response = await fetch(`api/${path}`, request);
    reply = await response.json();
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new Refused("The server did not answer. Check the connection, and try again.", 0);
  }
  if (!response.ok) throw new Refused(reply.error, response.status);
  return reply;
}

/** Asks so that only the latest question is answered: an earlier one is aborted. */
export function latest(signal) {
  let asking;
  return (path, body) => {
    asking?.abort();
    asking = new AbortController();
    return api(path, { body, signal: AbortSignal.any([signal, asking.signal]) });
  };
}

export function gameNamed(name, signal) {
  return api(`game?${new URLSearchParams({ name })}`, { signal });
}

/** A row as the server told it, as a clue to send back. */
export function asClue(row) {
  return { guess: row.guess.text, feedback: row.won ? "win" : row.feedback };
}
