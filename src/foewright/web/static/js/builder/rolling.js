// Locks for re-rolling, and the dialog that rolls a creature to order.

import { newestOnly, post } from "../api.js";
import { $, fill, h, icon } from "../dom.js";
import { Form } from "../form/form.js";
import { openDialog } from "../notices.js";

export function lockButton({ name, label }, locked, onToggle) {
  const title = `Keep ${label} when re-rolling`;
  const button = h("button.icon-button.lock", { "aria-label": title, title });
  function draw() {
    button.ariaPressed = locked.has(name);
    fill(button, icon(locked.has(name) ? "locked" : "unlocked"));
  }
  button.addEventListener("click", () => {
    if (!locked.delete(name)) locked.add(name);
    draw();
    onToggle();
  });
  draw();
  return button;
}

/** The options that all games share. A game's own are folded under "More". */
const FIRST_SHOWN = ["words", "ratings", "theme", "habitat", "role", "body"];
let lastOrder = {};

/** `take` is given the new recipe. */
export function offerRollToOrder(ruleset, description, take) {
  const fields = description.fields.map((each) => ({
    ...each,
    advanced: !FIRST_SHOWN.includes(each.name),
  }));
  const options = { values: lastOrder, blank: "Roll it" };
  const form = new Form(h("div.form"), { ...description, fields }, options);
  const roll = newestOnly(
    () => post(`/api/rulesets/${ruleset}/new`, (lastOrder = form.values)),
    ([{ recipe }]) => (dialog.close(), take(recipe)),
    ({ problems }) => form.mark(problems),
  );
  const dialog = openDialog(
    "Roll a new one to order",
    [h("p.hint", {}, "Choose what matters. The dice decide the rest."), form.element],
    [h("button.button.primary", { onclick: () => roll() }, icon("die"), "Roll")],
  );
  dialog.dataset.game = ruleset;
  const words = $("[data-field=words] input", dialog);
  words.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or it would press the button that gets the focus back
    roll();
  });
  words.focus();
}
