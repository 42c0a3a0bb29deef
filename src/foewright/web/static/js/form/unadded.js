// Text in an "Add…" box that could not be added yet. It outlasts a redrawn form and a reload.

import { $$ } from "../dom.js";
import { readStored, store } from "../storage.js";

/**
 * Each box of a form, by its label and its number among the boxes with that label.
 * @param {HTMLElement} form
 * @returns {[string, HTMLInputElement][]}
 */
function boxesOf(form) {
  const seen = new Map();
  return $$(".adder input", form).map((box) => {
    const label = box.getAttribute("aria-label");
    seen.set(label, (seen.get(label) ?? 0) + 1);
    return [`${label} ${seen.get(label)}`, box];
  });
}

export class Unadded {
  /** @type {Record<string, string>} Text whose box is not drawn at present. */
  #waiting;

  /**
   * @param {HTMLElement} form
   * @param {() => string} name Tells the form from all others, and is the same after a reload.
   */
  constructor(form, name) {
    this.form = form;
    const key = () => `unadded.${name()}`;
    this.#waiting = readStored(key(), sessionStorage) ?? {};
    store(key(), null, sessionStorage);
    addEventListener("pagehide", () => {
      if (form.isConnected) store(key(), { ...this.#waiting, ...this.#typed() }, sessionStorage);
    });
  }

  #typed() {
    const filled = boxesOf(this.form).filter(([, box]) => box.value.trim());
    return Object.fromEntries(filled.map(([key, box]) => [key, box.value]));
  }

  /** @param {() => void} redraw Replaces some of the form's boxes. */
  keepThrough(redraw) {
    Object.assign(this.#waiting, this.#typed());
    redraw();
    for (const [key, box] of boxesOf(this.form)) {
      if (key in this.#waiting && !box.value) {
        box.value = this.#waiting[key];
        box.dispatchEvent(new Event("unadded"));
        box.closest("details")?.toggleAttribute("open", true);
      }
      delete this.#waiting[key];
    }
  }
}
