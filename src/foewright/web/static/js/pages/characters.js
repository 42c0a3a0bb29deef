// The list of saved characters.

import { $$ } from "../dom.js";
import { characters } from "../saving.js";
import { confirmIfUsed, remove, restore } from "../trash.js";

for (const button of $$("[data-delete]"))
  button.addEventListener("click", async () => {
    if (!(await confirmIfUsed("characters", [button.dataset.delete]))) return;
    await remove(characters.urlOf(button.dataset.delete));
    location.reload();
  });
for (const button of $$("[data-restore]"))
  button.addEventListener("click", async () => {
    await restore(characters.urlOf(button.dataset.restore));
    location.reload();
  });
