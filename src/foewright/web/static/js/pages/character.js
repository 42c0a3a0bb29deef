// A player character: its form, and its sheet as it is typed.

import { Refusal, get, newestOnly, oneAtATime, post } from "../api.js";
import { onReconnect, onReturn } from "../connection.js";
import { $, fill, onClick, pageData, same, sheet } from "../dom.js";
import { Form, listProblems } from "../form/form.js";
import { commitTyping } from "../form/typing.js";
import { saveOnControlS } from "../keys.js";
import { toast } from "../notices.js";
import { showPane } from "../panes.js";
import { WorkingCopy, characters } from "../saving.js";
import { readStored, store } from "../storage.js";
import { offerHistory } from "../versions.js";

const { ruleset, form: description } = pageData();
const opened = new URLSearchParams(location.search).get("open");
/** @param {string | null | undefined} id */
const draftName = (id) => `character.${ruleset}.${id ?? ""}`;
const draft = readStored(draftName(opened), sessionStorage) ?? readStored(draftName(opened));
const copy = new WorkingCopy(characters, draft ?? {});
const form = new Form($("#form"), description, { values: draft?.values ?? {} });
const data = () => ({ character: { ...form.values, ruleset } });
let keptAs = draftName(opened);

/**
 * @param {string} name
 * @param {object | null} value
 */
function storeDraft(name, value) {
  store(name, value, sessionStorage);
  store(name, value);
}

/** Unsaved changes outlast a reload, and wait for this character to be opened again. */
function keep() {
  const id = copy.saved?.id;
  const isSaved = copy.isSavedAs(data());
  if (keptAs !== draftName(id)) storeDraft(keptAs, null);
  keptAs = draftName(id);
  storeDraft(keptAs, isSaved ? null : { values: form.values, ...copy.toJSON() });
  if (id) history.replaceState(null, "", `?open=${encodeURIComponent(id)}`);
  $("#title").textContent = form.values.name ?? "New character";
  $("#state").textContent = isSaved ? "Saved" : id ? "Unsaved changes" : "Draft";
  $("#history").hidden = !id;
}

/** @param {any[]} problems */
function showProblems(problems) {
  form.mark(problems);
  /** @param {{path: string[]}} problem */
  const goTo = ({ path }) => (showPane("choices"), form.focus(path));
  fill($("#problems"), listProblems("To mend", problems, goTo));
}

/** @param {{html: string, stats: Record<string, number | null>}} built */
function show({ html, stats }) {
  showProblems([]);
  fill($("#sheet"), sheet(html));
  // An empty box shows the number that its class and level give.
  for (const { name, element } of form.fields)
    if (name in stats) $("input", element).placeholder = stats[name] ?? "";
}

const build = newestOnly(
  () => post(`${characters.url}/build`, { character: { name: "Unnamed", ...data().character } }),
  show,
  ({ problems }) => showProblems(problems),
);

function changed() {
  keep();
  build();
}

/** @param {{id: string, revision: string, character: object}} file */
function load({ id, revision, character }) {
  form.values = character;
  copy.saved = { id, revision, data: data() };
  changed();
}

/** @param {object} character */
function replaceValues(character) {
  form.values = character;
  changed();
}

/** Follows a save or a deletion that was made elsewhere, unless there are changes here. */
async function followFile() {
  const before = data();
  if (!copy.isSavedAs(before)) return;
  const theirs = await copy.check(before);
  if (theirs && same(before, data())) load(theirs);
  else keep();
}

/** @param {() => Promise<void>} action */
const marking = (action) =>
  oneAtATime(async () => {
    commitTyping();
    try {
      await action();
    } catch (error) {
      if (error instanceof Refusal && error.status === 422) showProblems(error.problems);
      throw error;
    }
  });

onClick({
  "#save": marking(async () => {
    const { isSaved, theirs } = await copy.save(data());
    if (theirs) load(theirs);
    else keep();
    if (isSaved) toast("Saved. Any party can now add this character");
  }),
  "#level-up": marking(async () => {
    const [before, take] = [form.values, form.expectValues()];
    const { character } = await post(`${characters.url}/level-up`, data());
    take(character);
    changed();
    const raised = Object.keys({ ...before, ...character }).filter(
      (name) => !same(before[name], character[name]),
    );
    const undone = Object.fromEntries(raised.map((name) => [name, before[name]]));
    const action = { label: "Undo", run: () => replaceValues({ ...form.values, ...undone }) };
    toast(`Now level ${character.level}. Save to keep it`, { action });
  }),
  "#history": () =>
    offerHistory(copy.saved.id, ({ character }) => replaceValues(character), characters),
});
$("#form").addEventListener("input", changed);
saveOnControlS();
onReconnect(build);

const loadSaved = async () => load(await get(characters.urlOf(opened)));
if (opened && draft) {
  const discard = { label: "Discard them", run: loadSaved };
  toast("These are the changes that you had not saved", { action: discard });
}
if (opened && !draft) await form.whileLoading(loadSaved);
else if (Object.keys(form.values).length) changed();
else keep();
onReturn(followFile);
