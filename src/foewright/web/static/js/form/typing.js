// Text that is typed into an "Add…" box counts without Enter: when the GM moves on, or saves.

/** @type {(() => void) | undefined} Adds what is in the box that was last typed in. */
let commitPending;
let isMouseDown = false;

/** Call this before reading a form on a key press, which leaves the focus in the box. */
export function commitTyping() {
  commitPending?.();
}

/**
 * @param {HTMLInputElement} input
 * @param {() => void} commit Adds the box's text to its list. It is harmless on an empty box.
 */
export function commitOnLeaving(input, commit) {
  input.addEventListener("input", () => (commitPending = commit));
  input.addEventListener("blur", () => {
    const isWindowBlur = document.activeElement === input;
    // Adding an item moves the page, so during a click it would pull the button from the pointer.
    if (!isWindowBlur && !isMouseDown) commit();
  });
  input.addEventListener("focus", () => commitPending === commit || commitTyping());
}

/** @param {Event} event */
function afterMouse({ target }) {
  isMouseDown = false;
  const focused = document.activeElement;
  if (focused.closest(".adder") || (target instanceof Element && target.closest(".adder"))) return;
  commitTyping();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

addEventListener("mousedown", () => (isMouseDown = true), true);
addEventListener("mouseup", afterMouse, true);
// The list of a <select> takes the mouseup for itself.
addEventListener(
  "change",
  (event) => event.target instanceof HTMLSelectElement && afterMouse(event),
  true,
);
addEventListener("keydown", () => (isMouseDown = false), true);
addEventListener("submit", commitTyping, true);
addEventListener("beforeunload", commitTyping);
