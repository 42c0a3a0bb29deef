// Correcting, as text, a saved file that cannot be read.

import { newestOnly, oneAtATime, post } from "../api.js";
import { onReconnect } from "../connection.js";
import { $, fill, h, onClick, pageData } from "../dom.js";
import { listProblems } from "../form/form.js";
import { goToLine, saveOnControlS } from "../keys.js";
import { choose } from "../notices.js";
import { readPageState, storePageState } from "../storage.js";
import { write } from "../writes.js";

const file = pageData();
const box = $("#text");
const url = location.pathname;
const draft = readPageState();
let revision = draft.revision ?? file.revision;
box.value = draft.text ?? file.text;

/** @param {{text: string}} problem */
const withoutFileName = (problem) => ({
  ...problem,
  text: problem.text?.replace(file.source, "").replace(/^[,:] /, ""),
});

const check = newestOnly(
  () => post(url, { text: box.value }),
  () => fill($("#problems"), h("p.notice.success", {}, "It has no mistake now.")),
  ({ problems }) =>
    fill(
      $("#problems"),
      listProblems("To mend", problems.map(withoutFileName), ({ line }) => goToLine(box, line)),
    ),
);

function changed() {
  const isEdited = box.value !== file.text.replaceAll("\r\n", "\n");
  storePageState(isEdited ? { text: box.value, revision } : {});
  $("#discard").hidden = !isEdited;
  check();
}

async function save() {
  const text = box.value;
  const now = await post(url, { text });
  if (now.revision !== revision) {
    const about = h("p", {}, "Its file was saved after you opened it. Both stay in the history.");
    if (!(await choose("This file has changed", about, { mine: "Replace it with mine" }))) return;
  }
  const saved = await write("PUT", url, { text, revision: now.revision });
  revision = saved.revision;
  if (box.value !== text) return changed(); // more was typed meanwhile
  storePageState({});
  location.replace(saved.url);
}

onClick({
  "#save": oneAtATime(save),
  "#discard": () => (storePageState({}), location.reload()),
});
box.addEventListener("input", changed);
saveOnControlS();
onReconnect(check);
changed();
