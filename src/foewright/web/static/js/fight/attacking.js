// Using an action: choosing it, typing any real dice, and sending it at its targets.

import { $, $$, expectToClear, h } from "../dom.js";
import { choose, toast } from "../notices.js";
import { TYPED, drawMoves } from "./moves.js";
import { Targets } from "./targets.js";
import { TypedDamage } from "./typed-damage.js";

const DICE_BOXES = "#real-roll, #real-damage, #real-save, #real-healing, #other-dice input";
/** The numbers in a box, such as `15 7` for two attacks. */
const numbersIn = (text) => text.split(/[\s,]+/).filter(Boolean);
const isRoutine = (move) => !move.area && (move.attack_rolls > 1 || move.repeats);

export class Attacking {
  /** @type {Map<number, string>} The action that each combatant last chose. */
  #chosen = new Map();

  /** @param {import("./session.js").Session} session */
  constructor(session, { forms, injures, saveDie }) {
    this.session = session;
    this.injures = injures;
    this.saveDie = saveDie;
    this.targets = new Targets(session, (names) => this.#use(names));
    this.typed = new TypedDamage(forms.qualities);
    $("#several").addEventListener("change", () => session.draw());
  }

  draw(who) {
    if (who.id !== this.who?.id || who.weapon !== this.who.weapon) {
      this.typed.reset(who);
      this.#clear();
      $("#modifier").value = "";
    }
    this.who = who;
    const moves = [...who.attacks, TYPED];
    const move = moves.find(({ name }) => name === this.#chosen.get(who.id)) ?? moves[0];
    this.move = move;
    drawMoves(who, move, (chosen) => this.#choose(chosen));
    this.#showBoxes();
    $("#aim").textContent = this.#hint();
    this.targets.draw(who, move, this.#isMarking, this.saveDie);
  }

  get #isMarking() {
    return this.move.area || $("#several").checked;
  }

  #choose(move) {
    if (move !== this.move) this.#clear();
    this.#chosen.set(this.who.id, move.name);
    this.session.draw();
    $("#move-line").scrollIntoView({ block: "nearest" });
    $("#targets .targets, #targets .button").scrollIntoView({ block: "nearest" });
  }

  /** Only the boxes for dice that this action rolls. */
  #showBoxes() {
    const { move } = this;
    const shown = {
      typed: move === TYPED,
      injury: move === TYPED && this.injures,
      roll: move.attack_rolls > 0,
      damage: move === TYPED || move.damages,
      healing: move.heals,
      save: move.save && !this.#isMarking,
      several: !move.area && move.target !== "self",
    };
    for (const each of $$("[data-with]")) each.hidden = !shown[each.dataset.with];
    // A phone's number pad has no space to put between two dice.
    for (const box of $$("#real-roll, #real-damage"))
      box.inputMode = move.attack_rolls > 1 || move.repeats ? "text" : "numeric";
    $("#real-roll").placeholder = isRoutine(move) ? "15 7 …" : "roll it";
    $("#real-damage").placeholder = move === TYPED ? "amount" : "roll it";
  }

  #hint() {
    const { move } = this;
    if (move.target === "self") return "";
    if (move.area) return "Mark all who are caught.";
    if (move === TYPED) return this.#isMarking ? "Mark all who take it." : "Tap who takes it.";
    if (!this.#isMarking)
      return isRoutine(move) ? "Tap a target. If it falls, the next is attacked." : "Tap a target.";
    return move.attack_rolls > 0
      ? "Mark targets in order. Each is attacked until it falls."
      : "Mark targets. It is used once on each.";
  }

  async #use(names) {
    const marked = [...this.targets.marked.keys()];
    const isDone = await (this.move === TYPED ? this.#dealTyped(names) : this.#useAction(names));
    if (!isDone) return;
    for (const name of marked) this.targets.marked.delete(name);
    this.session.draw();
  }

  /** The amount and the ticks stay, since the same damage may go to the next target. */
  async #dealTyped(targets) {
    const amount = $("#real-damage").value.trim();
    if (!amount) {
      $("#real-damage").focus();
      toast("Type the damage first.");
      return false;
    }
    const values = { amount, targets, dice: this.#otherDice(), ...this.typed.values(this.who) };
    const clear = expectToClear($$("#other-dice input"));
    await this.session.act("damage", values);
    clear();
    return true;
  }

  /** A rule that forbids the action is the GM's to overrule. */
  async #useAction(names) {
    const saves = this.#isMarking ? [...this.targets.marked] : [[names[0], $("#real-save").value]];
    const values = {
      by: this.who.name,
      with: this.move.name,
      targets: this.#isMarking ? names : this.#andThen(names[0]),
      roll: numbersIn($("#real-roll").value),
      damage: numbersIn($("#real-damage").value),
      saves: Object.fromEntries(saves.map(([name, text]) => [name, numbersIn(text)])),
      modifier: $("#modifier").value,
      dice: { ...this.#otherDice(), healing: numbersIn($("#real-healing").value) },
    };
    const clear = expectToClear($$(DICE_BOXES));
    try {
      await this.session.act("attack", values);
    } catch (error) {
      const [problem] = error.problems ?? [];
      if (problem?.path[0] !== "anyway") throw error;
      if ($("dialog[open]")) return false; // a second tap on the same target
      const choices = { yes: "Do it anyway", no: "Hold" };
      const choice = await choose("Do it anyway?", h("p", {}, `${problem.message}.`), choices);
      if (choice !== "yes") return false;
      await this.session.act("attack", { ...values, anyway: true });
    }
    clear();
    return true;
  }

  /** The target that was tapped and, for several attacks, the enemies after it in the list. */
  #andThen(name) {
    const enemies = this.targets.likely(this.who, this.move).map((each) => each.name);
    const place = enemies.indexOf(name);
    const isSeveral = isRoutine(this.move) || numbersIn($("#real-roll").value).length > 1;
    if (!isSeveral || place < 0) return [name];
    return [...enemies.slice(place), ...enemies.slice(0, place)];
  }

  #otherDice() {
    const boxes = $$("#other-dice input");
    return Object.fromEntries(boxes.map(({ name, value }) => [name, numbersIn(value)]));
  }

  #clear() {
    for (const box of $$(DICE_BOXES)) box.value = "";
    this.targets.marked.clear();
    $("#several").checked = false;
  }
}
