// The list of fights, and of encounters to start one from.

import { $$, h } from "../dom.js";
import { choose } from "../notices.js";
import { remove } from "../trash.js";
import { write } from "../writes.js";

for (const time of $$("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

for (const button of $$("[data-start]")) {
  button.addEventListener("click", async () => {
    location.href = (await write("POST", "/api/fights", { encounter: button.dataset.start })).url;
  });
}

for (const button of $$("[data-delete]")) {
  button.addEventListener("click", async () => {
    const note = h("p", {}, "Its log moves to .history/fights in your bestiary folder.");
    if (
      (await choose(`${button.ariaLabel}?`, note, { keep: "Keep", delete: "Delete" })) !== "delete"
    )
      return;
    await remove(`/api/fights/${encodeURIComponent(button.dataset.delete)}`);
    location.reload();
  });
}
