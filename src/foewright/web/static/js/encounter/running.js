// A long request, with its progress and a way to cancel it. Only one runs at a time.

import { get, send } from "../api.js";
import { $ } from "../dom.js";
import { newDraftId } from "../drafts.js";

const POLL_MS = 250;
let current;

/** Hanging up is what stops the server's work. */
export const cancel = () => current?.abort();

function show(progress, noun) {
  const { compiling, done, total } = progress ?? {};
  const playing = total
    ? `Played ${done.toLocaleString()} of ${total.toLocaleString()} ${noun}`
    : "Starting…";
  $("#running span").textContent = compiling
    ? "Preparing this game's simulator. This happens only once."
    : playing;
  if (total) $("#running progress").value = done / total;
  else $("#running progress").removeAttribute("value");
}

/** Gives the answer, or nothing if it was cancelled. */
export async function run(url, body, noun = "fights") {
  cancel();
  const mine = (current = new AbortController());
  const ticket = newDraftId();
  const look = () =>
    get(`/encounter/progress/${ticket}`).then((progress) => mine === current && show(progress, noun));
  const poll = setInterval(look, POLL_MS);
  show();
  $("#running").hidden = false;
  try {
    return await (await send("POST", `${url}?ticket=${ticket}`, body, mine.signal)).json();
  } catch (error) {
    if (!mine.signal.aborted) throw error;
  } finally {
    clearInterval(poll);
    if (mine === current) $("#running").hidden = true;
  }
}
