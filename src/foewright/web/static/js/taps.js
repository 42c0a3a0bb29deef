// A double click, a double tap or a held key presses a button once.
// A button that is meant to be pressed in quick succession, such as Undo, has `data-repeats`.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 30;

/** @param {Event} event */
function pressesOnce({ target }) {
  const button =
    target instanceof Element && target.closest("button, [role=button], [role=option]");
  return Boolean(button) && !button.closest("[data-repeats]");
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleTaps() {
  /** @type {PointerEvent | undefined} */
  let lastTouch;
  let isSecondTouch = false;

  // Not every phone counts taps in `detail`, so touches are also compared by time and place.
  /** @param {PointerEvent} touch */
  function noteTouch(touch) {
    isSecondTouch =
      touch.pointerType === "touch" &&
      lastTouch !== undefined &&
      touch.timeStamp - lastTouch.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(touch.x - lastTouch.x, touch.y - lastTouch.y) < DOUBLE_TAP_PIXELS;
    lastTouch = touch;
  }

  /** @param {MouseEvent} event A click made with the keyboard or by a script has `detail` 0. */
  const isSecond = (event) => event.detail > 1 || (event.detail === 1 && isSecondTouch);

  addEventListener("pointerdown", noteTouch, true);
  addEventListener(
    "click",
    (event) => isSecond(event) && pressesOnce(event) && ignore(event),
    true,
  );
  // The second half would land on the backdrop of the dialog that the first opened, and close it.
  addEventListener(
    "mousedown",
    (event) => isSecond(event) && event.target instanceof HTMLDialogElement && ignore(event),
    true,
  );
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && pressesOnce(event) && ignore(event),
    true,
  );
}
