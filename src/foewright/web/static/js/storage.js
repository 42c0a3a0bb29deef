// What a page keeps in the browser, so that a reload or a visit to another page loses nothing.

import { toast } from "./notices.js";

const PREFIX = "foewright.";

/**
 * @param {string} name
 * @param {Storage} [storage]
 * @returns {any} null if nothing is stored under that name
 */
export function readStored(name, storage = localStorage) {
  return JSON.parse(storage.getItem(PREFIX + name));
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Storage} [storage]
 */
export function store(name, value, storage = localStorage) {
  try {
    storage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    toast("The browser has no room to keep this through a reload. Save it.", { bad: true });
  }
}

const pageName = () => `page.${location.pathname}`;

/** What this tab last kept for this page or, in a new tab, what any tab last kept. */
export const readPageState = () =>
  readStored(pageName(), sessionStorage) ?? readStored(pageName()) ?? {};

/** @param {object} state */
export function storePageState(state) {
  store(pageName(), state, sessionStorage);
  store(pageName(), state);
}
