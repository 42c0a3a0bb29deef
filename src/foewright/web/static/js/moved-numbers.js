// The notice of saved creatures whose numbers the rules or homebrew have moved.
// The home page shows it for all of them, and the builder for the one that is open.

import { get, post } from "./api.js";
import { $, fill, h, pageData } from "./dom.js";
import { choose } from "./notices.js";

/**
 * @typedef {{label: string, old: string, new: string, cause: string}} Move
 * @typedef {{id: string, name: string, moves: Move[], kept: boolean}} MovedCreature
 */

const CREATURES_SHOWN = 5;
const box = $("#moved");
const { start } = pageData();

/** @param {Move[]} moves */
function moveList(moves) {
  const rows = moves.map((move) =>
    h("li", {}, h("b", {}, `${move.label} ${move.old} → ${move.new}`), `: ${move.cause}`),
  );
  return h("ul", {}, rows);
}

/**
 * @param {MovedCreature[]} creatures
 * @param {"keep" | "accept"} answer
 */
async function send(creatures, answer) {
  const left = [];
  for (const { id, name } of creatures) {
    const { not_kept } = await post(`/api/bestiary/${encodeURIComponent(id)}/numbers`, { answer });
    if (not_kept.length) left.push(h("p", {}, name), moveList(not_kept));
  }
  if (left.length) await choose("No recipe can undo these", left, { close: "Close" });
  location.reload();
}

/**
 * @param {MovedCreature[]} creatures
 * @param {string} keepLabel
 * @param {string} acceptLabel
 */
function buttons(creatures, keepLabel, acceptLabel) {
  return h(
    "p.answers",
    {},
    h("button.button", { onclick: () => send(creatures, "keep") }, keepLabel),
    h("button.button", { onclick: () => send(creatures, "accept") }, acceptLabel),
  );
}

/** @param {MovedCreature} creature */
function creatureNotice(creature) {
  const text = creature.kept
    ? "Release 0.1.0 may have imported it, so it keeps its old numbers. The rules now give others."
    : "A change of rules, homebrew or its base has moved its numbers since it was saved.";
  return h(
    "div.notice.warning",
    { role: "group", "aria-label": `Moved numbers of ${creature.name}` },
    h("b", {}, creature.name),
    text,
    moveList(creature.moves),
    buttons([creature], "Keep the old numbers", "Accept the new"),
  );
}

/** @param {MovedCreature[]} creatures */
function summary(creatures) {
  const hidden = creatures.slice(CREATURES_SHOWN);
  return h(
    "div.notice.warning",
    {},
    h("b", {}, `${creatures.length} creatures have moved`),
    hidden.length > 0 &&
      h("details", {}, h("summary", {}, `${hidden.length} more`), hidden.map(creatureNotice)),
    buttons(creatures, "Keep the old for all", "Accept the new for all"),
  );
}

async function show() {
  /** @type {MovedCreature[]} */
  const all = (await get("/api/moved")).creatures;
  const creatures = start ? all.filter(({ id }) => id === start.saved.id) : all;
  const notices = creatures.slice(0, CREATURES_SHOWN).map(creatureNotice);
  fill(box, notices, creatures.length > 1 && summary(creatures));
}

if (!start || start.saved) show();
if (start) {
  // Saving in the builder accepts the new numbers, which ends the notice.
  const state = $("#state");
  const showIfSaved = () => box.hasChildNodes() && state.textContent === "Saved" && show();
  new MutationObserver(showIfSaved).observe(state, { childList: true });
}
