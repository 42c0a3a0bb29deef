// One of a game's procedures: its form, its reports, and the creatures that it made.

import { newestOnly, post } from "../api.js";
import { onReturn } from "../connection.js";
import { $, counted, fill, h, pageData, sheet } from "../dom.js";
import { offerExport } from "../exporting.js";
import { Form } from "../form/form.js";
import { KeepButtons } from "../keeping.js";
import { addMade, allMade, changeMade } from "../made.js";
import { openDialog, toast } from "../notices.js";
import { WorkingCopy, creatures } from "../saving.js";
import { readPageState, storePageState } from "../storage.js";

/** @typedef {import("../made.js").Made} Made */

const REPORTS_KEPT = 11;
const { url, form: description } = pageData();
/** @type {{values: object, reports: string[], run?: string, isRefused?: boolean}} */
const state = { values: {}, reports: [], ...readPageState() };
const form = new Form($("#form"), description, { values: state.values, offersUnsaved: true });

/** @param {Partial<typeof state>} changes */
const keep = (changes) => storePageState(Object.assign(state, changes));

function drawReports() {
  const [latest, ...earlier] = state.reports;
  if (latest) fill($("#report"), sheet(latest));
  $("#report").classList.toggle("stale", Boolean(latest && state.isRefused));
  $("#earlier").hidden = !earlier.length;
  fill($("#earlier div"), earlier.map(sheet));
}

function drawMade() {
  const made = allMade().filter(({ page }) => page === location.pathname);
  const latest = made.filter(({ run }) => run === state.run);
  const earlier = made.filter(({ run }) => run !== state.run);
  fill($("#made"), madePanel("From this result", latest));
  fill($("#made-earlier"), madePanel("From earlier results", earlier));
}

/**
 * @param {string} title
 * @param {Made[]} made
 */
function madePanel(title, made) {
  if (!made.length) return null;
  const exportAll = () => offerExport("Export", { recipes: made.map(({ recipe }) => recipe) });
  const rows = made.map(madeRow);
  async function saveAll() {
    await KeepButtons.saveAll(rows.map(({ buttons }) => buttons));
    keepCopies(new Map(made.map(({ id }, place) => [id, rows[place].buttons.copy])));
  }
  return h(
    "section.panel",
    { "aria-label": title },
    h("h2.eyebrow", {}, title),
    h("ul.ledger", {}, rows.map(({ element }) => element)),
    h(
      "div.panel-foot",
      {},
      h("button.button.quiet", { onclick: () => clear(made) }, "Clear this list"),
      h("button.button", { onclick: exportAll }, "Print or export"),
      made.length > 1 && h("button.button", { onclick: saveAll }, "Save all"),
    ),
  );
}

/** @param {Map<string, WorkingCopy>} copies By the `id` of what was made. */
const keepCopies = (copies) =>
  changeMade((made) => made.map((each) => ({ ...each, copy: copies.get(each.id) ?? each.copy })));

/** @param {Made} made */
function madeRow({ id, recipe, copy: kept }) {
  const copy = new WorkingCopy(creatures, kept);
  const buttons = new KeepButtons(copy, recipe, () => keepCopies(new Map([[id, copy]])));
  buttons.check();
  async function look() {
    const { html } = await post(`/build/${recipe.ruleset}/preview`, { recipe });
    openDialog("Stat block", sheet(html)).dataset.game = recipe.ruleset;
  }
  const name = h("button.link", { onclick: look }, recipe.name);
  return { buttons, element: h("li", {}, h("div", {}, name), buttons.element) };
}

/** @param {Made[]} shown */
function clear(shown) {
  const ids = new Set(shown.map(({ id }) => id));
  const cleared = allMade().filter(({ id }) => ids.has(id));
  changeMade((made) => made.filter(({ id }) => !ids.has(id)));
  drawMade();
  function undo() {
    changeMade((made) => [...cleared, ...made]);
    drawMade();
  }
  const message = `Cleared ${counted(ids.size, "creature")} from this page`;
  toast(message, { action: { label: "Undo", run: undo } });
}

/** @param {{answer: any, inputs: object}} outcome */
function show({ answer, inputs }) {
  const reports = [answer.html, ...state.reports].slice(0, REPORTS_KEPT);
  keep({ reports, run: addMade(answer, inputs), isRefused: false });
  form.mark([]);
  drawReports();
  drawMade();
  $("#results").scrollTop = 0;
  // On a phone the results are below the form.
  if ($("#results").getBoundingClientRect().top > innerHeight / 2) $("#results").scrollIntoView();
}

/** @param {{problems: any[]}} refusal */
function refuse({ problems }) {
  keep({ isRefused: true });
  drawReports();
  form.mark(problems);
  form.focus(problems[0].path);
  $(".messages p", form.element).scrollIntoView({ block: "nearest" });
}

const run = newestOnly(
  async (inputs) => ({ answer: await post(url, inputs), inputs }),
  show,
  refuse,
);
$("#inputs").addEventListener("submit", (event) => {
  event.preventDefault();
  run(form.values);
});
$("#form").addEventListener("input", () => keep({ values: form.values }));
onReturn(drawMade);
drawReports();
drawMade();
