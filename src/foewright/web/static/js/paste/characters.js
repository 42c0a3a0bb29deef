// The player characters of an export on the Paste page, and taking such a file.

import { oneAtATime } from "../api.js";
import { counted, fill, h, notice, sheet } from "../dom.js";
import { characters as shelf } from "../saving.js";
import { write } from "../writes.js";

const MOST_SHOWN = 30;
const MOST_MEGABYTES = 16;

/**
 * @param {HTMLElement} element
 * @param {{characters?: any[], text: string}} paste
 */
export function showCharacters(element, { characters = [], text }) {
  const outcome = h("span", { role: "status" });
  const onclick = oneAtATime(async () => {
    const saved = await write("POST", `${shelf.url}/import`, { text });
    const links = saved.characters.map(({ id, name, ruleset }) => [
      " ",
      h("a", { href: `/character/${ruleset}?open=${encodeURIComponent(id)}` }, name),
    ]);
    fill(outcome, " Saved:", links);
  });
  const summary = h(
    "p.notice.success",
    {},
    h("b", {}, `Read ${counted(characters.length, "character")}.`),
    "One that is saved already will be updated. ",
    h("button.button.primary", { onclick }, characters.length > 1 ? "Save them" : "Save it"),
    outcome,
  );
  const sheets = characters
    .slice(0, MOST_SHOWN)
    .map(({ html, guesses, ruleset }) =>
      h("section.stack", { "data-game": ruleset }, sheet(html), notice("note", "Guessed", guesses)),
    );
  fill(element, characters.length > 0 && summary, sheets);
}

/**
 * Calls `take` with the text of a file that is chosen, or dropped anywhere on the page.
 * Several files are read as one text.
 * @param {HTMLInputElement} chooser
 * @param {(text: string) => void} take
 * @param {(message: string) => void} refuse
 */
export function takeFiles(chooser, take, refuse) {
  /** @param {File[]} files */
  async function read(files) {
    if (files.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 2 ** 20)
      refuse(`A paste is limited to ${MOST_MEGABYTES} MB`);
    else if (files.length) take((await Promise.all(files.map(textOf))).join("\n\n"));
  }
  chooser.addEventListener("change", () =>
    read([...chooser.files]).then(() => (chooser.value = "")),
  );
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    read([...event.dataTransfer.files]);
  });
}

/**
 * FileReader follows a byte order mark, which `file.text()` does not.
 * @param {File} file
 * @returns {Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
