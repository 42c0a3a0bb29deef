// Toasts and dialogs.

import { Refusal } from "./api.js";
import { onReconnect } from "./connection.js";
import { $, h, iconButton, newId, sentence } from "./dom.js";

/** A passing message. `action` is `{label, run}`, as for Undo. */
export function toast(message, { action = undefined, bad = false, lasting = bad || action } = {}) {
  const dismiss = () => element.remove();
  const element = h(
    bad ? "div.toast.bad" : "div.toast",
    { role: bad && "alert" },
    h("span", {}, sentence(message)),
    action && h("button.link", { onclick: () => (dismiss(), action.run()) }, action.label),
    iconButton("close", "Dismiss", dismiss),
  );
  $("#toasts").replaceChildren(element);
  setTimeout(dismiss, lasting ? 12_000 : 4_000);
}

/** A modal dialog, removed when it closes. Focus then returns to where it was. */
export function openDialog(title, body, footer = []) {
  const id = newId();
  const dialog = h(
    "dialog",
    {
      "aria-labelledby": id,
      onclose: () => dialog.remove(),
      onmousedown: (event) => event.target === dialog && dialog.close(),
    },
    h(
      "header",
      {},
      h("h2", { id }, title),
      iconButton("close", "Close", () => dialog.close()),
    ),
    h("div.dialog-body", {}, body),
    footer.length > 0 && h("footer", {}, footer),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks for one of `choices`, `{value: label}`, the last being the usual. Gives "" if closed. */
export function choose(title, body, choices) {
  return new Promise((resolve) => {
    const buttons = Object.entries(choices).map(([value, label]) =>
      h("button.button", { onclick: () => dialog.close(value) }, label),
    );
    const dialog = openDialog(title, body, buttons);
    buttons.at(-1).classList.add("primary");
    ($("input, select", dialog) ?? buttons.at(-1)).focus();
    dialog.addEventListener("close", () => resolve(dialog.returnValue));
  });
}

/** Makes any refusal that a page does not handle itself into a toast. */
export function toastRefusals() {
  let unanswered;
  addEventListener("unhandledrejection", (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.preventDefault();
    toast(event.reason.message, { bad: true });
    if (!event.reason.status) unanswered = $("#toasts span");
  });
  // The server is back, but what was asked of it is still in doubt.
  onReconnect(() => {
    if (unanswered) unanswered.textContent = "The workshop was not answering, and is back. Try again.";
  });
}
