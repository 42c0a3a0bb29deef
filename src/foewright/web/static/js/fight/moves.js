// A combatant's actions as buttons. Many are split into groups, such as "2nd-level spells".

import { $, fill, h, sentence } from "../dom.js";

const MOST_IN_ONE_LIST = 9;

/** Stands among the actions for damage that was rolled at the table. */
export const TYPED = {
  name: "Typed damage",
  detail: "a player's hit, a trap, or a spell that is not on record",
  group: "Typed damage",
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
  const isMany = moves.length > MOST_IN_ONE_LIST;

  function button(move) {
    const attributes = {
      role: "radio",
      title: move.detail,
      "aria-checked": String(move === chosen),
      "data-key": `move ${move.name}`,
      "data-barred": Boolean(move.why_not),
      onclick: () => choose(move),
    };
    const hasCount = move.left !== null && !(isMany && counters.has(move.group));
    return h("button.move", attributes, move.name, hasCount && h("small", {}, `×${move.left}`));
  }

  function tab(name) {
    const counter = counters.get(name);
    const members = moves.filter((each) => each.group === name);
    const attributes = {
      "aria-pressed": String(name === chosen.group),
      "data-key": `group ${name}`,
      onclick: () => choose(members.find((each) => !each.why_not) ?? members[0]),
    };
    const left = counter && h("small", {}, `${counter.left}/${counter.most}`);
    return h("button", attributes, name, left);
  }

  const groups = [...new Set(moves.map((each) => each.group))];
  const shown = isMany ? who.attacks.filter((each) => each.group === chosen.group) : moves;
  fill($("#move-groups"), isMany && groups.map(tab));
  fill($("#moves"), shown.map(button));
  fill(
    $("#move-line"),
    h("p", {}, sentence(chosen.detail)),
    chosen.why_not && h("p.notice.warning", {}, `${who.name} ${chosen.why_not}.`),
  );
}
