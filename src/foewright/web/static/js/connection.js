// Lets a page catch up when the server, which had stopped answering, is back.

const RETRY_MS = 2000;
const events = new EventTarget();
let isWaiting = false;

/** Called when a request got no answer. Keeps asking until the server gives one. */
export async function waitForServer() {
  if (isWaiting) return;
  isWaiting = true;
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  while (!(await fetch("/static/mark.svg", { cache: "no-store" }).catch(() => null)));
  isWaiting = false;
  events.dispatchEvent(new Event("back"));
}

/** @param {() => unknown} catchUp */
export function onReconnect(catchUp) {
  events.addEventListener("back", () => catchUp());
}

/**
 * Runs `catchUp` whenever what the page shows may be out of date: when the server is back, when
 * the GM returns from another tab, and when the Back button brings the page out of memory.
 * @param {() => unknown} catchUp
 */
export function onReturn(catchUp) {
  onReconnect(catchUp);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}
