// An encounter: its two sides, and the three ways to weigh it.

import { Refusal, download, get, newestOnly, oneAtATime, post, send } from "../api.js";
import { onReturn } from "../connection.js";
import { $, $$, fill, h, onClick, pageData, same, sheet, tabs } from "../dom.js";
import { draftAddress, newDraftId } from "../drafts.js";
import { showMissing } from "../encounter/missing.js";
import { offerParties, saveParty } from "../encounter/parties.js";
import { cancel, run } from "../encounter/running.js";
import { showBudget, showNoParty, simulated } from "../encounter/weighing.js";
import { Form, listProblems } from "../form/form.js";
import { saveOnControlS } from "../keys.js";
import { choose, toast } from "../notices.js";
import { PageDraft, draftInAddress, draftOfSaved } from "../page-draft.js";
import { showPane } from "../panes.js";
import { WorkingCopy, encounters, parties } from "../saving.js";
import { write } from "../writes.js";

const { ruleset, form: description, party: beginners } = pageData();
const query = new URLSearchParams(location.search);
const addressOf = (id) => `?open=${encodeURIComponent(id)}`;
const resumed = draftOfSaved("encounter", query.get("open"));
/** `origin` is the saved party that its party came from. */
const draft = resumed ??
  draftInAddress(ruleset, addressOf) ?? {
    id: newDraftId(),
    page: "encounter",
    ruleset,
    values: {},
  };
const kept = new PageDraft(draft.id);
const copy = new WorkingCopy(encounters, { key: draft.key ?? draft.id, saved: draft.saved });
const form = new Form($("#form"), description, {
  values: draft.saved ? draft.values : { party: beginners, ...draft.values },
  decorate,
  subject: () => copy.saved?.id ?? query.get("open") ?? kept.id,
});

function decorate({ name, element }) {
  if (name !== "party") return;
  const button = (label, onclick) => h("button.button.quiet", { onclick }, label);
  element.prepend(
    h(
      "div.party-tools",
      {},
      button("Load party", () => offerParties(ruleset, loadParty)),
      button("Save party", keepParty),
    ),
  );
}

/** A party that is still as it was saved goes by its name, so that the encounter follows it. */
function encounter() {
  const { party: members, ...rest } = form.values;
  const party = draft.origin && same(members, draft.origin.members) ? draft.origin.id : members;
  return { ...rest, party, ruleset };
}

function goTo({ path }) {
  showPane("choices");
  form.focus(path);
}

function showProblems(problems) {
  form.mark(problems);
  fill($("#problems"), listProblems("Cannot be weighed yet", problems, goTo));
}

const weigh = newestOnly(
  async () => form.values.party && post("/api/budget", { encounter: encounter() }),
  (budget) => (showProblems([]), budget ? showBudget(budget) : showNoParty()),
  ({ problems }) => showProblems(problems),
);

function keep() {
  draft.values = form.values;
  const isSaved = copy.isSavedAs({ encounter: encounter() });
  if (isSaved) draft.edited = false;
  if (isSaved) kept.drop(copy.saved.id);
  else kept.write({ ...draft, ...copy.toJSON() });
  const address = isSaved ? addressOf(copy.saved.id) : draftAddress({ ...draft, id: kept.id });
  history.replaceState(null, "", address);
  $("#title").textContent = draft.values.name ?? (copy.saved ? "Encounter" : "New encounter");
  $("#state").textContent = isSaved ? "Saved" : copy.saved ? "Unsaved changes" : "Draft";
}

function changed({ edited = true } = {}) {
  draft.edited ||= edited;
  cancel();
  for (const outcome of $$(".outcome:has(.sheet)")) outcome.classList.add("stale");
  keep();
  weigh();
}

function replaceFoes(foes, note) {
  const before = form.values;
  form.values = { ...before, foes };
  changed();
  toast(note, { action: { label: "Undo", run: () => ((form.values = before), changed()) } });
}

/** A saved party, with its members as the form would give them back. */
function originOf({ id, revision, encounter: { name, party } }) {
  const fields = description.fields.filter(({ name }) => name === "party");
  const { values } = new Form(h("div"), { ...description, fields }, { values: { party } });
  return { id, revision, name, members: values.party };
}

/** `take` leaves the party alone if the GM has changed it since `take` was made. */
async function loadParty(id, take = form.expectValues()) {
  const saved = await get(parties.urlOf(id));
  take({ ...form.values, party: saved.encounter.party });
  draft.origin = originOf(saved);
  changed({ edited: false });
}

async function keepParty() {
  const take = form.expectValues();
  const outcome = await marking(() => saveParty(ruleset, form.values.party, draft.origin));
  if (!outcome) return;
  await loadParty(outcome.id, take);
  toast(outcome.isSaved ? "Saved the party" : "Loaded the other version of the party");
}

/** All of it is fetched before any is drawn, and it is dropped if the GM has typed meanwhile. */
async function load({ id, revision, party_name, missing, encounter: values }) {
  const before = form.values;
  const party = party_name && (await get(parties.urlOf(party_name)));
  if (!same(before, form.values)) return;
  form.values = party ? { ...values, party: party.encounter.party } : values;
  // A party that is gone stays named, with no members, until it is restored or replaced.
  const gone = missing.find(({ shelf }) => shelf === "parties");
  draft.origin = gone && { id: gone.id };
  if (party) draft.origin = originOf(party);
  copy.saved = { id, revision, data: { encounter: encounter() } };
  changed({ edited: false });
  offerRestoring();
}

function offerRestoring() {
  if (copy.saved) showMissing(encounters.urlOf(copy.saved.id), followFiles);
  else if (draft.origin) showMissing(parties.urlOf(draft.origin.id), followFiles);
}

/** Follows what was saved, deleted or restored elsewhere, wherever nothing was changed here. */
async function followFiles() {
  const data = { encounter: encounter() };
  const wasSaved = copy.isSavedAs(data);
  const theirs = await copy.check(data);
  if (theirs && wasSaved && same(data.encounter, encounter())) return load(theirs);
  const { origin } = draft;
  if (origin && encounter().party === origin.id) {
    const take = form.expectValues();
    const party = await get(parties.urlOf(origin.id)).catch((error) => error);
    if (party.status === 404 && origin.members) draft.origin = undefined;
    else if (party.revision && party.revision !== origin.revision) await loadParty(origin.id, take);
  }
  keep();
  weigh();
  offerRestoring();
}

/** Runs a request about the encounter. A refusal is shown at its fields, and gives nothing. */
async function marking(ask) {
  try {
    return await ask();
  } catch (error) {
    const [first] = error instanceof Refusal ? error.problems : [];
    if (!description.fields.some(({ name }) => name === first?.path[0])) throw error;
    form.mark(error.problems);
    goTo(first);
    toast(first.message, { bad: true, lasting: false });
  }
}

function onSubmit(panel, url, present) {
  $("form", panel).addEventListener("submit", async (event) => {
    event.preventDefault();
    const asked = { ...Object.fromEntries(new FormData(event.target)), encounter: encounter() };
    const answer = await marking(() => run(url, asked));
    if (!answer) return;
    $(".outcome", panel).classList.remove("stale");
    fill($(".outcome", panel), present(answer), sheet(answer.html));
  });
}

onSubmit($("#simulation"), "/api/simulate", simulated);
onSubmit($("#balance"), "/api/balance", ({ result }) => {
  const from = form.values;
  const use = () =>
    same(from, form.values)
      ? replaceFoes(result.encounter.foes, "Changed the foes")
      : toast("The sides have changed. Balance it again.");
  return h("button.button", { onclick: use }, "Use these foes");
});

async function suggest() {
  const fields = $("#suggesting").content.firstElementChild.cloneNode(true);
  fields.addEventListener(
    "submit",
    (event) => (event.preventDefault(), fields.closest("dialog").close("go")),
  );
  if (
    !(await choose(
      "Suggest foes",
      [h("p.hint", {}, "They are added to those already there."), fields],
      { go: "Suggest" },
    ))
  )
    return;
  const answer = await marking(() =>
    run("/api/suggest", { ...Object.fromEntries(new FormData(fields)), encounter: encounter() }),
  );
  if (answer) replaceFoes(answer.encounter.foes, answer.note);
}

async function save() {
  const outcome = await marking(() => copy.save({ encounter: encounter() }));
  if (outcome?.theirs) return load(outcome.theirs);
  keep();
  weigh();
  offerRestoring();
  if (outcome?.isSaved) toast("Saved the encounter");
}

async function print() {
  const text = h(
    "p",
    {},
    "A PDF with the budget, hit point boxes, loot and each foe's stat block.",
  );
  const paper = await choose("Print this encounter", text, { letter: "Letter", a4: "A4" });
  if (paper)
    marking(async () =>
      download(await send("POST", "/api/evening", { encounter: encounter(), paper })),
    );
}

tabs($("#views"));
onClick({
  "#suggest": suggest,
  "#cancel": cancel,
  "#save": oneAtATime(save),
  "#print": print,
  "#run": oneAtATime(() =>
    marking(async () =>
      location.assign((await write("POST", "/api/fights", { encounter: encounter() })).url),
    ),
  ),
});
$("#form").addEventListener("input", () => changed());
saveOnControlS();

const loadSaved = async () => load(await get(encounters.urlOf(query.get("open"))));
if (query.has("open") && !resumed) await form.whileLoading(loadSaved);
else if (query.has("party")) (await loadParty(query.get("party")), offerRestoring());
else (changed({ edited: false }), followFiles());
if (resumed) {
  const discard = { label: "Discard them", run: loadSaved };
  toast("These are the changes that you had not saved", { action: discard });
}
onReturn(followFiles);
