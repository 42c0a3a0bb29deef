// The builder's page: the toolbar, the tabs and the keys, around the bench.

import { newestOnly, oneAtATime, post } from "../api.js";
import { Bench } from "../builder/bench.js";
import { offerConversions } from "../builder/converting.js";
import { numberFor } from "../builder/result.js";
import { offerRollToOrder } from "../builder/rolling.js";
import { offerSteps } from "../builder/steps.js";
import { followThreat } from "../builder/threat.js";
import { openVariant, showBase } from "../builder/variants.js";
import { onReconnect, onReturn } from "../connection.js";
import { $, fill, h, onClick, pageData, sheet, tabs } from "../dom.js";
import { newDraftId, pruneDrafts } from "../drafts.js";
import { offerExport } from "../exporting.js";
import { commitTyping } from "../form/typing.js";
import { goToLine } from "../keys.js";
import { choose, toast } from "../notices.js";
import { draftInAddress, draftOfSaved } from "../page-draft.js";
import { showPane } from "../panes.js";
import { offerHistory, savedAddress } from "../versions.js";

const game = pageData();
const resumed = draftOfSaved("build", game.start.saved?.id);
const first = resumed ?? draftInAddress(game.ruleset, savedAddress);
const bench = new Bench(game, first ?? { id: newDraftId(), ...game.start }, goTo);
const showTab = tabs($("#editors"), switchEditor);

function goTo({ path, line }) {
  showPane("choices");
  if ($("#yaml-panel").hidden) bench.form.focus(path);
  else goToLine($("#yaml"), line);
}

/** The built creature; or else nothing, and the first mistake is pointed out. */
async function sound() {
  const built = await bench.settled();
  if (bench.failure) throw bench.failure;
  if (!built) {
    if ($("#problems .error"))
      toast("The recipe has a mistake. Mend it, or undo it, first.", { bad: true });
    $("#problems button").click();
  }
  return built;
}

async function switchEditor(tab) {
  if (tab.id === "yaml-tab") return bench.writeYaml();
  if (bench.state.yaml === undefined) return true;
  const built = await sound();
  if (!built) return false;
  bench.timeline.restate({ ...bench.state, values: built.recipe, yaml: undefined });
  return bench.load();
}

function travel(step) {
  bench.edited ||= Boolean(bench.copy.saved);
  bench.timeline.move(step);
  if (bench.state.yaml !== undefined) showTab($("#yaml-tab"));
  return bench.load();
}

let queue = Promise.resolve();

/** Runs an action on the built creature after those before it, so that quick clicks add up. */
function inTurn(action) {
  return () => {
    const turn = queue.then(sound).then((built) => built && action(built));
    queue = turn.catch(() => {});
    return turn.then();
  };
}

/** Asks for a changed creature, which is dropped if the GM has edited this one meanwhile. */
async function transform(url, body, options) {
  const { state } = bench;
  const answer = await post(url, body);
  if (state === bench.state) await bench.replace(answer.recipe, options);
  else toast("The creature has been edited since, so it is left as it is.", { bad: true });
  return answer;
}

async function rescale({ recipe }, to) {
  if (to === null) return;
  const { unmoved } = await transform("/api/rescale", { recipe, to });
  if (unmoved.length)
    toast(`Rescaled, but not all could follow:\n${unmoved.join("\n")}`, { lasting: true });
}

async function saveCreature() {
  const { saved } = bench.copy;
  if (!saved || bench.state.roll === bench.savedRoll) return saveBy("save");
  const before = saved.data?.recipe.name ?? "the saved creature";
  const text = h("p", {}, `This was ${before} before it was re-rolled.`);
  const choice = await choose("Keep both?", text, {
    save: `Replace ${before}`,
    saveAsNew: "Keep both",
  });
  if (choice) await saveBy(choice);
}

/** The id of the copy that "Save as a new creature" last made. */
let lastCopy;

async function saveCopy() {
  if (bench.isSaved && bench.copy.saved.id === lastCopy) return toast("This is the new copy");
  await saveBy("saveAsNew");
  lastCopy = bench.copy.saved.id;
}

async function saveBy(method) {
  const { data, state } = bench;
  const { isSaved, theirs } = await bench.copy[method](data);
  if (theirs) return loadSaved(theirs);
  if (isSaved) bench.savedRoll = state.roll;
  bench.keep();
  if (isSaved) toast(`Saved ${data.recipe.name} to your bestiary`);
}

function loadSaved({ id, revision, recipe, yaml }) {
  bench.copy.saved = { id, revision, data: { recipe, yaml } };
  return bench.replace(recipe, { layout: yaml, roll: bench.savedRoll, edited: false });
}

/** Follows a save or a deletion that was made elsewhere, unless there are changes here. */
async function followFile() {
  await bench.settled();
  const { isSaved, state } = bench;
  const theirs = await bench.copy.check(bench.data);
  if (theirs && isSaved && state === bench.state) await loadSaved(theirs);
  else bench.keep();
}

async function explain(number) {
  const built = await sound();
  const { stat: key } = number.dataset;
  if (!built?.stats[key]) return;
  const { recipe } = built;
  async function override({ adjust, set }) {
    const values = {
      ...recipe,
      adjust: { ...recipe.adjust, [key]: adjust },
      set: { ...recipe.set, [key]: set },
    };
    await bench.replace((await bench.preview({ values })).recipe);
  }
  const current = { adjust: recipe.adjust?.[key], set: recipe.set?.[key] };
  const dialog = offerSteps(
    number.isConnected ? number : numberFor(key),
    built.stats[key],
    current,
    override,
  );
  dialog.addEventListener("close", () => number.isConnected || numberFor(key)?.focus());
}

const audit = newestOnly(
  ({ recipe }) => post("/api/audit", { recipe }),
  ({ html }) => fill($("#audit div"), sheet(html)),
  ({ message }) => fill($("#audit div"), message),
);
const auditIfOpen = () => $("#audit").open && bench.built && audit(bench.built);

function showToolbar() {
  const { built, timeline } = bench;
  const { saved } = bench.copy;
  const name = bench.state.values.name || "New creature";
  $("#title").textContent = name;
  document.title = `${name} · foewright`;
  const unsaved = !bench.isKept
    ? "Too large to keep as a draft: save it"
    : saved
      ? "Unsaved changes"
      : "Draft";
  $("#state").textContent = bench.isSaved ? "Saved" : unsaved;
  $("#undo").ariaDisabled = !timeline.can(-1);
  $("#redo").ariaDisabled = !timeline.can(1);
  $("#history").hidden = $("#copy").hidden = $("#variant").hidden = !saved;
  $("#reroll span").textContent = bench.locked.size ? "Re-roll rest" : "Re-roll";
  $("#reroll").title = bench.locked.size
    ? "Re-roll all but what is locked"
    : "Re-roll everything. Lock a field to keep it.";
  if (!built) return;
  showBase(built.base, inTurn(detach));
  $("#rating").textContent = built.rating;
  $("#lower").ariaDisabled = built.lower === null;
  $("#raise").ariaDisabled = built.higher === null;
}

const detach = ({ recipe }) => bench.replace({ ...recipe, based_on: undefined });

function makeVariant({ recipe }) {
  if (bench.isSaved) openVariant(bench.copy.saved.id, recipe);
  else toast("Save it first: a variant follows the saved creature");
}

function reroll({ recipe }) {
  const changes = { edited: false, roll: newDraftId() };
  return transform("/api/reroll", { recipe, locked: [...bench.locked] }, changes);
}

onClick({
  "#lower": inTurn((built) => rescale(built, built.lower)),
  "#raise": inTurn((built) => rescale(built, built.higher)),
  "#reroll": inTurn(reroll),
  "#roll-to-order": () =>
    offerRollToOrder(game.ruleset, game.options, (recipe) =>
      bench.replace(recipe, { roll: newDraftId() }),
    ),
  "#undo": () => travel(-1),
  "#redo": () => travel(1),
  "#history": () =>
    offerHistory(bench.copy.saved.id, ({ recipe, yaml }) =>
      bench.replace(recipe, { layout: yaml, roll: bench.savedRoll }),
    ),
  "#export": inTurn(({ recipe }) => offerExport(`Export ${recipe.name}`, { recipes: [recipe] })),
  "#convert": oneAtATime(async () => {
    const built = await sound();
    if (built) await offerConversions(built.recipe);
  }),
  "#variant": inTurn(makeVariant),
  "#copy": inTurn(saveCopy),
  "#save": inTurn(saveCreature),
  "#sheet": ({ target }) => target.closest("[data-stat]") && explain(target.closest("[data-stat]")),
});
$("#sheet").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.target.click();
});
$("#audit").addEventListener("toggle", auditIfOpen);
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || $("dialog[open]")) return;
  const button = { s: "#save", z: event.shiftKey ? "#redo" : "#undo", y: "#redo" }[
    event.key.toLowerCase()
  ];
  // In a text box, undo and redo are the browser's own.
  if (!button || (button !== "#save" && event.target.matches("textarea, input:not([type])")))
    return;
  event.preventDefault();
  commitTyping();
  $(button).click();
});
followThreat(bench);
bench.addEventListener("change", () => (showToolbar(), auditIfOpen()));

const sectionLink = (title) => h("button", { onclick: () => bench.form.scrollTo(title) }, title);
fill($("#sections"), bench.form.titles.filter(Boolean).map(sectionLink));
pruneDrafts();
if (bench.state.yaml !== undefined) {
  showTab($("#yaml-tab"));
  bench.writeYaml();
} else if (bench.copy.saved) showPane("result");
bench.refresh();
onReconnect(() => bench.refresh());
onReturn(followFile);
if (first) followFile();
if (resumed && game.start.saved.data) {
  const { saved } = game.start;
  const discard = { label: "Discard them", run: () => loadSaved({ ...saved, ...saved.data }) };
  toast("These are the changes that you had not saved", { action: discard });
}
