// A picker for one creature. The box shows its name; the value is its id or, if unsaved, its recipe.

import { h, same } from "../dom.js";
import { unsavedMade } from "../made.js";
import { changed, combobox } from "./combobox.js";
import { labelling, offerOf } from "./scalars.js";

/**
 * @param {{ruleset: string}} control
 * @param {string | Record<string, any> | undefined} value
 * @param {any} place
 */
export function creature(control, value, place) {
  /** @type {any} */
  const saved = offerOf(control, place);
  const unsaved = () =>
    unsavedMade(control.ruleset).map(({ recipe, summary }) => ({
      name: recipe.name,
      badge: "not saved",
      summary,
      recipe,
    }));
  const entries = () => [...(place.form.offersUnsaved ? unsaved() : []), ...saved.entries()];
  /** @param {any} entry */
  const valueOf = (entry) => entry.recipe ?? entry.name;

  let chosen = value;
  const summary = h("p.summary");
  const { input, element } = combobox(labelling(place, "Search…"), {
    ...saved,
    entries,
    pick(entry) {
      chosen = valueOf(entry);
      show();
      changed(element);
    },
  });

  function show() {
    const entry = entries().find((each) => same(valueOf(each), chosen));
    const name = typeof chosen === "object" ? chosen?.name : chosen;
    input.value = entry?.label ?? name ?? "";
    summary.textContent = entry?.summary ?? "";
  }

  // What is typed goes to the server as it is, which also finds a saved creature by its name.
  input.addEventListener("input", () => {
    const typed = input.value.trim();
    const namesakes = entries().filter(({ name, label = name }) => label === typed);
    chosen = namesakes.length === 1 ? valueOf(namesakes[0]) : typed || undefined;
    summary.textContent = "";
  });
  show();
  saved.ready.then(() => chosen === value && show());
  return { element: h("div", {}, element, summary), value: () => chosen };
}
