// Buttons that move a card up or down its list.

import { h, iconButton } from "../dom.js";
import { changed } from "./combobox.js";

/**
 * @param {{element: HTMLElement}[]} items The list, which is reordered in place.
 * @param {string} label
 */
export function moveButtons(items, label) {
  /** @param {-1 | 1} step */
  function move(step) {
    const from = items.findIndex(({ element }) => element.contains(buttons));
    const [item, neighbor] = [items[from], items[from + step]];
    if (!neighbor) return;
    items[from] = neighbor;
    items[from + step] = item;
    // The neighbor is the one that moves in the page, so that the button keeps the focus.
    if (step < 0) item.element.after(neighbor.element);
    else item.element.before(neighbor.element);
    changed(item.element);
  }
  const buttons = h(
    "div.reorder",
    {},
    iconButton("up", `Move ${label} up`, () => move(-1)),
    iconButton("down", `Move ${label} down`, () => move(1)),
  );
  return buttons;
}
