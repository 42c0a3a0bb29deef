// Whom an action is for: one tap on a target, or several marked, each with a box for its save.

import { $, fill, h } from "../dom.js";
import { TYPED } from "./moves.js";
import { isInTheFight, levelOf } from "./roster.js";

export class Targets {
  /** @type {Map<string, string>} Those marked, in the order of marking, with the save typed. */
  marked = new Map();

  /**
   * @param {import("./session.js").Session} session
   * @param {(names: string[]) => void} use
   */
  constructor(session, use) {
    this.session = session;
    this.use = use;
  }

  /** Those whom `move` is usually for: standing enemies, or else allies, fallen or not. */
  likely(who, move) {
    const present = this.session.fight.combatants.filter(isInTheFight);
    if (move.target !== "enemy") return present.filter((each) => each.side === who.side);
    return present.filter((each) => each.side !== who.side && each.status === "up");
  }

  /** With `marking`, a tap only marks a target, and a button below uses the action. */
  draw(who, move, marking, saveDie) {
    const present = this.session.fight.combatants.filter(isInTheFight);
    for (const name of this.marked.keys())
      if (!present.some((each) => each.name === name)) this.marked.delete(name);
    if (move.target === "self") return fill($("#targets"), this.#useButton(move, [who.name]));

    const likely = this.likely(who, move);
    const others = present.filter((each) => !likely.includes(each));
    const buttons = (some) =>
      h(
        "div.targets",
        {},
        some.map((each) => this.#button(each, who, move, marking)),
      );
    const savers = present.filter((each) => this.marked.has(each.name) && each.tracks.length > 0);
    fill(
      $("#targets"),
      buttons(likely),
      others.length > 0 &&
        h(
          "details.more",
          { open: $("#targets details")?.open },
          h("summary", {}, move.target === "enemy" ? "Allies and the fallen" : "The other side"),
          buttons(others),
        ),
      marking && move.save && savers.length > 0 && this.#saveBoxes(savers, move, saveDie),
      marking && this.#useButton(move, [...this.marked.keys()]),
    );
  }

  #button(target, who, move, marking) {
    const mark = () => {
      if (!this.marked.delete(target.name)) this.marked.set(target.name, "");
      this.session.draw();
    };
    const attributes = {
      "data-key": `target ${target.id}`,
      "data-name": target.name,
      "data-side": target.side,
      "aria-pressed": marking && String(this.marked.has(target.name)),
      disabled: move === TYPED && target.tracks.length === 0,
      onclick: marking ? mark : () => this.use([target.name]),
    };
    const lines = target.tracks
      .filter(({ full }) => full !== 0)
      .map((track) => `${track.label} ${levelOf(track)}`);
    if (target.status === "down") lines.push("down");
    if (target.position !== null && target !== who)
      lines.push(`${Math.abs(target.position - who.position)} ft. away`);
    const about = h("small", {}, lines.join("\n"));
    return h("button.target", attributes, h("b", {}, target.name), about);
  }

  #saveBoxes(savers, move, saveDie) {
    const box = ({ id, name }) =>
      h(
        "label",
        {},
        name,
        h("input", {
          value: this.marked.get(name),
          placeholder: "roll it",
          inputmode: "numeric",
          autocomplete: "off",
          "aria-label": `Save of ${name}`,
          "data-key": `save ${id}`,
          oninput: ({ target }) => this.marked.set(name, target.value),
        }),
      );
    return [
      h("p.hint", {}, `Each one's real d${saveDie} for its save (${move.save}), with no bonus:`),
      h("div.real", {}, savers.map(box)),
    ];
  }

  #useButton(move, names) {
    const attributes = { disabled: names.length === 0, onclick: () => this.use(names) };
    const label = move === TYPED ? "Deal the damage" : `Use ${move.name}`;
    return h("button.button.primary", attributes, label);
  }
}
