// Requests that change something, sent so that they cannot take effect twice.

import { send } from "./api.js";

export const newKey = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * The key of each write that has had no answer yet, by its method, address and body.
 * @type {Map<string, string>}
 */
const unanswered = new Map();

/**
 * The server carries out each key only once (web/idempotency.py). A write that is sent again while
 * the first is under way, or after its answer was lost, has the same key.
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<any>} the server's answer
 */
export async function write(method, url, body) {
  const signature = JSON.stringify([method, url, body]);
  if (!unanswered.has(signature)) unanswered.set(signature, newKey());
  const response = await send(method, url, body, undefined, unanswered.get(signature));
  const answer = await response.json();
  unanswered.delete(signature);
  return answer;
}
