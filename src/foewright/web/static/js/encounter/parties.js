// Loading and saving a party.

import { get } from "../api.js";
import { h } from "../dom.js";
import { fold } from "../form/combobox.js";
import { choose, openDialog } from "../notices.js";
import { WorkingCopy, parties } from "../saving.js";
import { ledgerRow } from "../versions.js";

/** `take` is given the id of the party chosen. */
export async function offerParties(ruleset, take) {
  const saved = (await get("/api/saved")).parties.filter((each) => each.ruleset === ruleset);
  const rows = saved.map(({ id, name, line }) =>
    ledgerRow(name, line, "Load", () => (dialog.close(), take(id))),
  );
  const nothing = h(
    "p.hint",
    {},
    "No party of this game is saved yet. Enter yours, then choose Save party.",
  );
  const dialog = openDialog("Saved parties", rows.length ? h("ul.ledger", {}, rows) : nothing);
}

/** Saves over the party it was loaded from, `origin`, unless it is given another name. */
export async function saveParty(ruleset, party, origin) {
  const input = h("input", { value: origin?.name ?? "My party" });
  const onsubmit = (event) => (event.preventDefault(), input.closest("dialog").close("save"));
  const text = h("form", { onsubmit }, h("label.label", {}, "Name", input));
  if (!(await choose("Save this party", text, { save: "Save party" }))) return null;
  const name = input.value.trim();
  const saved = name === origin?.name ? origin : await askIfTaken(ruleset, name);
  if (saved === null) return null;
  const copy = new WorkingCopy(parties, { saved });
  const { isSaved, theirs } = await copy.save({ encounter: { ruleset, name, party } });
  return (isSaved || theirs) && { id: copy.saved.id, isSaved };
}

/** Gives the party to save over, undefined for a new one, or null if the GM backed out. */
async function askIfTaken(ruleset, name) {
  const namesake = (await get("/api/saved")).parties.find(
    (each) => each.ruleset === ruleset && fold(each.name) === fold(name),
  );
  if (!namesake) return undefined;
  const { id, revision } = await get(parties.urlOf(namesake.id));
  const text = h("p", {}, `${namesake.name} is already saved, with ${namesake.line}.`);
  const choices = { replace: "Replace it", both: "Keep both" };
  const choice = await choose("That name is taken", text, choices);
  if (!choice) return null;
  return choice === "replace" ? { id, revision } : undefined;
}
