// Rolling a group, and saving it, exporting it or opening it as an encounter.

import { Refusal, oneAtATime, send } from "../api.js";
import { $, counted, fill, onClick, pageData, sheet } from "../dom.js";
import { openDraft } from "../drafts.js";
import { cancel, run } from "../encounter/running.js";
import { offerExport } from "../exporting.js";
import { Form } from "../form/form.js";
import { toast } from "../notices.js";
import { readPageState, storePageState } from "../storage.js";
import { newKey } from "../writes.js";

/**
 * @typedef {object} Rolled The server's answer, cut down to what the page uses.
 * @property {string} key Sent with its save, so that a repeated request saves no twin.
 * @property {string} [savedAs] The id of its saved encounter.
 * @property {string[]} html
 * @property {object[]} recipes As in one file, where a variant extends an earlier recipe.
 * @property {object[]} wholeRecipes
 * @property {Record<string, any>} encounter
 */

const GROUPS_KEPT = 5;
const { ruleset, form: description } = pageData();
/** @type {{values: object, rolled: Rolled[]}} The latest group is first. */
const state = { values: {}, rolled: [], ...readPageState() };
const form = new Form($("#form"), description, { values: state.values });

/** @param {Partial<typeof state>} changes */
function keep(changes) {
  storePageState(Object.assign(state, changes));
}

function draw() {
  const [latest, earlier] = state.rolled;
  if (!latest) return;
  $("#uses").hidden = false;
  $("#back").hidden = !earlier;
  $("#save").textContent = latest.savedAs ? "Saved" : "Save";
  $("#save").ariaDisabled = String(Boolean(latest.savedAs));
  fill($("#group"), latest.html.map(sheet));
}

async function roll() {
  const { party, difficulty } = Object.fromEntries(new FormData($("#inputs")));
  let answer;
  try {
    answer = await run(`/api/groups/${ruleset}`, { ...form.values, ...(party && { party, difficulty }) });
  } catch (error) {
    if (!(error instanceof Refusal) || !error.status) throw error;
    return form.mark(error.problems);
  }
  if (!answer) return;
  const { html, recipes, encounter, ranks } = answer;
  const group = { key: newKey(), html, recipes, encounter, wholeRecipes: ranks.map((each) => each.recipe) };
  keep({ rolled: [group, ...state.rolled].slice(0, GROUPS_KEPT) });
  form.mark([]);
  draw();
  $("#results").scrollTop = 0;
  // On a phone the results are below the form.
  if ($("#results").getBoundingClientRect().top > innerHeight / 2) $("#results").scrollIntoView();
}

async function save() {
  const [group] = state.rolled;
  if (group.savedAs) return;
  const { recipes, encounter, key } = group;
  const saved = await (await send("POST", "/api/groups", { recipes, encounter }, undefined, key)).json();
  group.savedAs = saved.encounter;
  keep({});
  draw();
  toast(`Saved ${counted(saved.creatures.length, "creature")} and their encounter`);
}

function open() {
  const [{ savedAs, encounter }] = state.rolled;
  if (savedAs) location.assign(`/encounter/${ruleset}?open=${encodeURIComponent(savedAs)}`);
  else openDraft("encounter", ruleset, encounter);
}

/** Goes round the groups that are kept, so that none is lost by looking back. */
function showEarlier() {
  const [latest, ...earlier] = state.rolled;
  keep({ rolled: [...earlier, latest] });
  draw();
}

$("#inputs").addEventListener("submit", (event) => {
  event.preventDefault();
  roll();
});
$("#form").addEventListener("input", () => keep({ values: form.values }));
onClick({
  "#cancel": cancel,
  "#save": oneAtATime(save),
  "#open": open,
  "#export": () => offerExport("Export", { recipes: state.rolled[0].wholeRecipes }),
  "#back": showEarlier,
});
draw();
