// The Paste page. The text is read as it changes.

import { get, newestOnly, post } from "../api.js";
import { onReconnect, onReturn } from "../connection.js";
import { $, counted, fill, h, notice, onClick, pageData } from "../dom.js";
import { KeepButtons } from "../keeping.js";
import { toast } from "../notices.js";
import { showCharacters, takeFiles } from "../paste/characters.js";
import { PastedCreature } from "../paste/creature.js";
import { linesOf, showLines } from "../paste/lines.js";
import { readPageState, storePageState } from "../storage.js";

/** @typedef {{text?: string, game?: string, to?: string, creatures?: [string, object][]}} Snapshot */

const PAUSE_MS = 150;
const NOTHING = { creatures: [], characters: [], from_export: false, problems: [], outside: [] };
const { hints, shown: MOST_SHOWN } = pageData();
const box = $("#text");
/** @type {Map<string, PastedCreature>} By the `key` that the server gives each creature. */
let known = new Map();
/** @type {PastedCreature[]} Those that are in the text now. */
let present = [];
/** @type {Snapshot | undefined} The GM's paste, while an example has taken its place. */
let setAside;
/** @type {string | undefined} */
let lastExample;
let isReplaced = false;
let timer = 0;
/** @type {Promise<unknown> | undefined} */
let reading;

/** @param {object} kept */
const newCreature = (kept) =>
  new PastedCreature(kept, { onAnswer: changed, onSaved: keep, settled });
const snapshot = () => ({
  text: box.value,
  game: $("#game").value,
  to: $("#to").value,
  creatures: [...known],
});
const keep = () => storePageState({ ...snapshot(), setAside, lastExample });

/** @param {Snapshot} snapshot */
function load({ text = "", game = "", to = "", creatures = [] }) {
  box.value = text;
  $("#game").value = game;
  $("#to").value = to;
  known = new Map(creatures.map(([key, kept]) => [key, newCreature(kept)]));
  $("#bring-back").hidden = !setAside;
  keep();
  read();
}

function changed() {
  keep();
  clearTimeout(timer);
  timer = setTimeout(read, PAUSE_MS);
}

function read() {
  clearTimeout(timer);
  timer = 0;
  reading = readNewest();
  return reading;
}

/** Waits until what was last typed has been read, without the usual pause. */
async function settled() {
  do await (timer ? read() : reading);
  while (timer);
}

async function ask() {
  const text = box.value;
  if (!text.trim()) return { ...NOTHING, text };
  const answers = [...known]
    .filter(([, creature]) => Object.keys(creature.hints).length || creature.confirm)
    .map(([key, { hints, confirm }]) => ({ key, hints, confirm }))
    .slice(-MOST_SHOWN);
  const [ruleset, to] = [$("#game").value || null, $("#to").value || null];
  if (to) fill($("#outcome"), h("p.hint", {}, "Converting. The first time takes some seconds."));
  return { ...(await post("/api/import", { text, ruleset, to, answers })), text };
}

/**
 * A creature whose name is being retyped has a new key, but is on the same line.
 * @param {{key: string, first: number}} found
 * @param {Set<string>} keys All that are in the text now.
 */
function creatureFor({ key, first }, keys) {
  if (known.has(key)) return known.get(key);
  /** @param {string} key */
  const gameOf = (key) => key.split("/")[0];
  const renamed = [...known].find(
    ([old, creature]) => !keys.has(old) && gameOf(old) === gameOf(key) && creature.first === first,
  );
  if (renamed) {
    known.delete(renamed[0]);
    changed(); // to send its answers under the new key
  }
  known.set(key, renamed?.[1] ?? newCreature({}));
  return known.get(key);
}

/** @param {typeof NOTHING & {text: string}} paste */
function show(paste) {
  if (paste.text !== box.value) return; // another reading is on its way
  const lines = linesOf(paste.text);
  const keys = new Set(paste.creatures.map(({ key }) => key));
  present = paste.creatures.map((found, index) => {
    const creature = creatureFor(found, keys);
    creature.update(found, lines);
    if (index < MOST_SHOWN) creature.draw(found);
    return creature;
  });
  const sections = present.slice(0, MOST_SHOWN).map(({ element }) => element);
  const { children } = $("#found");
  // Putting a section back into the page would take the focus out of its form.
  if (sections.length !== children.length || sections.some((each, n) => each !== children[n]))
    fill($("#found"), sections);
  showCharacters($("#characters-found"), paste);
  $("#waiting").hidden = present.length + paste.characters.length + paste.problems.length > 0;
  const problems = paste.problems.map((each) => each.text ?? each.message);
  fill($("#outcome"), present.length > 0 && summary(), notice("error", "Not read", problems));
  showLines(lines, paste.from_export ? NOTHING : paste);
  keep();
}

function summary() {
  return h(
    "p.notice.success",
    {},
    h("b", {}, `Read ${counted(present.length, "creature")}.`),
    present.length > MOST_SHOWN && `The first ${MOST_SHOWN} are shown.`,
    present.length > 1 && h("button.link", { onclick: saveAll }, "Save all"),
  );
}

async function saveAll() {
  await settled();
  await KeepButtons.saveAll(present.map(({ buttons }) => buttons));
  keep();
}

const readNewest = newestOnly(ask, show, ({ problems }) =>
  show({ ...NOTHING, problems, text: box.value }),
);

box.addEventListener("beforeinput", () => {
  isReplaced ||=
    !box.value.slice(0, box.selectionStart).trim() && !box.value.slice(box.selectionEnd).trim();
});
box.addEventListener("input", ({ inputType }) => {
  // A troll in a wholly new text is another troll: it has no answers, and is not saved.
  if (isReplaced && box.value.trim()) {
    known = new Map([...known].filter(([, creature]) => box.value.includes(creature.text)));
    isReplaced = false;
  }
  changed();
  const isResultBelow =
    $("#outcome").getBoundingClientRect().top > box.getBoundingClientRect().bottom;
  if (inputType === "insertFromPaste" && isResultBelow) read().then(() => box.scrollIntoView());
});
$("#game").addEventListener("input", changed);
$("#to").addEventListener("input", changed);
onClick({
  "#sample": async () => {
    const game = $("#game").value;
    const { text } = await get(`/paste/sample/${game || Object.keys(hints)[0]}`);
    if (box.value.trim() && box.value !== lastExample)
      setAside = JSON.parse(JSON.stringify(snapshot()));
    lastExample = text;
    load({ text, game, to: $("#to").value });
  },
  "#bring-back": () => {
    const paste = setAside;
    setAside = undefined;
    load(paste);
    box.focus();
  },
});
takeFiles(
  $("#file"),
  (text) => {
    if (box.value.trim() && box.value !== lastExample)
      setAside = JSON.parse(JSON.stringify(snapshot()));
    load({ text });
  },
  (message) => toast(message, { bad: true }),
);
$("#choose-file").addEventListener("click", () => $("#file").click());
onReconnect(read);
onReturn(() => present.slice(0, MOST_SHOWN).forEach(({ buttons }) => buttons.check()));

const state = readPageState();
({ setAside, lastExample } = state);
load(state);
