// What the editors share at the keyboard.

import { $ } from "./dom.js";
import { commitTyping } from "./form/typing.js";

export function saveOnControlS() {
  addEventListener("keydown", (event) => {
    const isSave = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
    if (!isSave || $("dialog[open]")) return;
    event.preventDefault();
    commitTyping();
    $("#save").click();
  });
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {number | null} line Counted from 1.
 */
export function goToLine(box, line) {
  const lines = box.value.split("\n").slice(0, line ?? 1);
  const end = lines.join("\n").length;
  box.focus();
  box.setSelectionRange(end - lines.at(-1).length, end);
}
