// A combatant's stat block, and the conditions that it can be given.

import { get } from "../api.js";
import { $, fill, sheet } from "../dom.js";

const details = new Map();
const keyOf = (who) => `${who.kind} ${who.name}`;
let wanted = "";

/** These change only with its kind, so each is asked for once. */
export async function detailsOf(session, who) {
  if (!details.has(keyOf(who)))
    details.set(keyOf(who), await get(`${session.url}/combatants/${who.id}`));
  return details.get(keyOf(who));
}

export async function drawBlock(session, who) {
  const block = $("#block");
  wanted = keyOf(who);
  if (block.dataset.shown === wanted) return;
  const { html } = await detailsOf(session, who);
  if (wanted !== keyOf(who)) return;
  block.dataset.shown = wanted;
  fill(block, sheet(html));
}
