// Dice and odds.

import { newestOnly, post } from "../api.js";
import { onReconnect } from "../connection.js";
import { $, fill, h, sentence, sheet } from "../dom.js";
import { readPageState, storePageState } from "../storage.js";

const ROLLS_KEPT = 12;
const input = $("#dice");
input.value = readPageState().dice ?? input.value;

function complain(error) {
  fill(
    $("#dice-messages"),
    error?.problems.map(({ message }) => h("p.error", {}, sentence(message))),
  );
  input.setAttribute("aria-invalid", Boolean(error));
}

const showOdds = newestOnly(
  () => (storePageState({ dice: input.value }), post("/api/odds", { dice: input.value })),
  ({ html }) => fill($("#odds"), sheet(html)),
  ({ problems }) =>
    fill(
      $("#odds"),
      h("div.empty", {}, h("h2", {}, "No odds to show"), h("p", {}, sentence(problems[0].message))),
    ),
);

const roll = newestOnly(
  () => post("/api/roll", { dice: input.value }),
  ({ result: { dice, total, faces } }) => {
    const shown = faces.map((pool) => pool.join(", ")).join("; ");
    $("#rolls").prepend(
      h("li", {}, h("b", {}, total), h("span", {}, shown ? `${dice}: ${shown}` : dice)),
    );
    $("#rolls").children[ROLLS_KEPT]?.remove();
    complain();
  },
  complain,
);

input.addEventListener("input", () => (complain(), showOdds()));
$("#throw").addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.value) {
    input.value = event.submitter.value;
    showOdds();
  }
  roll();
});
onReconnect(showOdds);
showOdds();
