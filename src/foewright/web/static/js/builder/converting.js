// One creature in every game, side by side. Each conversion can be saved or opened.

import { Refusal, get, post } from "../api.js";
import { fill, h, notice, sheet } from "../dom.js";
import { KeepButtons } from "../keeping.js";
import { openDialog } from "../notices.js";
import { WorkingCopy, creatures } from "../saving.js";
import { readStored, store } from "../storage.js";

const KEYS_KEPT = 40;

/** @param {Record<string, any>} recipe */
export async function offerConversions(recipe) {
  /** @type {{id: string, title: string}[]} */
  const games = await get("/api/rulesets");
  games.sort((a, b) => Number(a.id === recipe.ruleset) - Number(b.id === recipe.ruleset));
  const panels = games.map(({ id, title }) =>
    h(
      "section.stack",
      { "data-game": id, "aria-label": title, "aria-busy": "true" },
      h("span.eyebrow", {}, title),
      h("p.hint", {}, "Fitting it by simulation. The first time in a game takes some seconds."),
    ),
  );
  const dialog = openDialog(`${recipe.name} in every game`, h("div.conversions", {}, panels));
  dialog.classList.add("wide");
  games.forEach((game, place) => showConversion(panels[place], recipe, game));
}

/**
 * @param {HTMLElement} panel
 * @param {Record<string, any>} recipe
 * @param {{id: string, title: string}} game
 */
async function showConversion(panel, recipe, { id, title }) {
  const heading = h("span.eyebrow", {}, title);
  try {
    const converted = await post("/api/convert", { recipe, to: id });
    const isOriginal = id === recipe.ruleset;
    fill(
      panel,
      h("div.row", {}, heading, isOriginal ? null : buttonsFor(converted.recipe, title)),
      sheet(converted.html),
      isOriginal ? null : h("div.report", {}, sheet(converted.conversion_html)),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(panel, heading, notice("error", "Not converted", [error.message]));
  }
  panel.ariaBusy = "false";
}

/**
 * The same conversion is the same working copy, even after a reload, so it is saved only once.
 * @param {Record<string, any>} recipe
 * @param {string} title Its game's.
 */
function buttonsFor(recipe, title) {
  const text = JSON.stringify(recipe);
  const keys = new Map(readStored("conversions"));
  const copy = new WorkingCopy(creatures, { key: keys.get(text) });
  store("conversions", [...keys.set(text, copy.key)].slice(-KEYS_KEPT));
  const buttons = new KeepButtons(copy, recipe, () => {});
  buttons.nameGame(title);
  buttons.check();
  return buttons.element;
}
