// The dialogs for a creature's history and for the trash.

import { get } from "./api.js";
import { h, sentence } from "./dom.js";
import { openDialog } from "./notices.js";
import { creatures as shelf } from "./saving.js";
import { restore } from "./trash.js";

const EVENTS = {
  saved: "Saved",
  edited: "Edited by hand",
  refused: "Refused as out of date",
  restored: "Restored",
};
const when = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const savedUrl = (id) => shelf.urlOf(id);
export const isStock = (id) => id.startsWith("stock/");
export const savedAddress = (id) =>
  isStock(id) ? `/${encodeURI(id)}` : `/creature/${encodeURIComponent(id)}`;

export function ledgerRow(heading, detail, action, onclick) {
  return h(
    "li",
    {},
    h("div", {}, h("b", {}, heading), h("small", { title: detail }, detail)),
    h("button.button", { onclick, "aria-label": `${action}: ${heading}` }, action),
  );
}

/** `load` is given the version chosen. Nothing is written until it is saved. */
export async function offerHistory(id, load, collection = shelf) {
  const { versions } = await get(`${collection.urlOf(id)}/history`);
  const rows = versions.reverse().map(({ number, event, time, summary, changes }) =>
    ledgerRow(
      `${number}. ${EVENTS[event] ?? event}, ${when(time)}`,
      sentence(changes.join("; ")) || summary,
      "Load",
      async () => {
        dialog.close();
        load(await get(`${collection.urlOf(id)}/history/${number}`));
      },
    ),
  );
  const dialog = openDialog("History", [
    h(
      "p.hint",
      {},
      "Every version that was saved is kept. Load one to look at it, and save to keep it.",
    ),
    h("ul.ledger.history", {}, rows),
  ]);
}

export async function offerTrash(onRestored) {
  const { creatures } = await get("/api/trash");
  const rows = creatures.map(({ id, name, summary }) =>
    ledgerRow(name, summary, "Restore", async ({ currentTarget: button }) => {
      await restore(savedUrl(id));
      button.textContent = "Restored";
      button.setAttribute("aria-disabled", "true");
      onRestored();
    }),
  );
  const nothing = h(
    "p.hint",
    {},
    "The trash is empty. Deleted creatures wait here, and can always be restored.",
  );
  openDialog("Trash", rows.length ? h("ul.ledger", {}, rows) : nothing);
}
