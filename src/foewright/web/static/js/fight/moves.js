// A combatant's actions as buttons, in groups such as "Attacks" and "2nd-level spells".

import { $, fill, h, sentence } from "../dom.js";

/** Stands among the actions for damage that was rolled at the table. */
export const TYPED = {
  name: "Typed damage",
  detail: "a player's hit, a trap, or a spell that is not on record",
  group: "Other",
  target: "enemy",
  left: null,
};

/**
 * @param {any} who
 * @param {any} chosen
 * @param {(move: any) => void} choose
 */
export function drawMoves(who, chosen, choose) {
  const moves = [...who.attacks, TYPED];
  const counters = new Map(who.counters.map((each) => [each.name, each]));
  const isCountedTogether = (name) => counters.has(name);

  function button(move) {
    const attributes = {
      role: "radio",
      title: move.detail,
      "aria-checked": String(move === chosen),
      "data-key": `move ${move.name}`,
      "data-barred": Boolean(move.why_not),
      onclick: () => choose(move),
    };
    const hasCount = move.left !== null && !isCountedTogether(move.group);
    return h("button.move", attributes, move.name, hasCount && h("small", {}, `×${move.left}`));
  }

  function group(name) {
    const counter = counters.get(name);
    const left = counter && ` · ${counter.left} of ${counter.most} left`;
    const members = moves.filter((each) => each.group === name);
    return h("div.move-group", {}, h("span.eyebrow", {}, name, left), members.map(button));
  }

  const groups = [...new Set(moves.map((each) => each.group))];
  const isFew = moves.length <= 6;
  fill($("#moves"), isFew ? h("div.move-group", {}, moves.map(button)) : groups.map(group));
  fill(
    $("#move-line"),
    h("p", {}, h("b", {}, sentence(chosen.name)), " ", chosen.detail),
    chosen.why_not && h("p.notice.warning", {}, `${who.name} ${chosen.why_not}.`),
  );
}
