// The list of saved encounters and parties, and their trash.

import { get } from "../api.js";
import { $$, h, onClick } from "../dom.js";
import { openDialog, toast } from "../notices.js";
import { encounters, parties } from "../saving.js";
import { confirmIfUsed, remove, restore } from "../trash.js";
import { ledgerRow } from "../versions.js";

const COLLECTIONS = { encounters, parties };

/** @param {string} url */
async function restoreAndShow(url) {
  await restore(url);
  location.reload();
}

/** @param {HTMLButtonElement} button */
async function deleteCard(button) {
  const { kind } = button.dataset;
  if (kind === "parties" && !(await confirmIfUsed(kind, [button.value]))) return;
  const url = COLLECTIONS[kind].urlOf(button.value);
  await remove(url);
  button.closest("li").hidden = true;
  toast("Moved to the trash", { action: { label: "Undo", run: () => restoreAndShow(url) } });
}

async function offerTrash() {
  const { deleted } = await get("/api/saved/trash");
  const rows = deleted.map(({ kind, id, name }) => {
    const collection = COLLECTIONS[kind];
    const detail = `A deleted ${collection.noun}`;
    return ledgerRow(name, detail, "Restore", () => restoreAndShow(collection.urlOf(id)));
  });
  const nothing = h("p.hint", {}, "The trash is empty. Deleted encounters and parties wait here.");
  openDialog("Trash", rows.length ? h("ul.ledger", {}, rows) : nothing);
}

for (const button of $$(".shelf button"))
  button.addEventListener("click", () => deleteCard(button));
onClick({ "#open-trash": offerTrash });
