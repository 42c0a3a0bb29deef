// Talking to the server.

import { waitForServer } from "./connection.js";
import { h } from "./dom.js";

/** A request that was turned down. Each of its `problems` has a `message` and a `path`. */
export class Refusal extends Error {
  constructor(status, problems) {
    super(problems.map((each) => each.text ?? each.message).join("\n"));
    this.status = status;
    this.problems = problems;
  }
}

export async function send(method, url, body, signal, key) {
  const headers = { "Content-Type": "application/json", ...(key && { "Idempotency-Key": key }) };
  const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body) }).catch(
    () => {
      if (!signal?.aborted) waitForServer();
      const message = "The workshop is not answering. Is foewright serve still running?";
      throw new Refusal(0, [{ message, path: [] }]);
    },
  );
  if (response.ok) return response;
  const text = await response.text();
  const isJson = response.headers.get("Content-Type") === "application/json";
  throw new Refusal(
    response.status,
    isJson ? JSON.parse(text).problems : [{ message: text, path: [] }],
  );
}

export const request = async (method, url, body) => (await send(method, url, body)).json();
export const get = (url) => request("GET", url);
export const post = (url, body = {}) => request("POST", url, body);

/**
 * Gives a function that asks again, and of whose answers only the newest is shown: a slow reply
 * is dropped once a later one has been asked for. It resolves to whether the answer was shown.
 */
export function newestOnly(ask, show, refuse) {
  let newest = 0;
  return async (...given) => {
    const ticket = ++newest;
    try {
      const answer = await ask(...given);
      if (ticket === newest) show(answer);
      return ticket === newest;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (ticket === newest) refuse(error);
      return false;
    }
  };
}

/** Saves a response as the file that it names. */
export async function download(response) {
  const [, name] = response.headers.get("Content-Disposition").match(/filename\*=UTF-8''(.+)/);
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: decodeURIComponent(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Gives an action that does nothing while it is still at work, as after a double click. */
export function oneAtATime(action) {
  let isBusy = false;
  return async () => {
    if (isBusy) return;
    isBusy = true;
    await action().finally(() => (isBusy = false));
  };
}
