// The actions that need a form: conditions, changes, joining, morale and the end.

import { Refusal, get } from "../api.js";
import { h } from "../dom.js";
import { Form } from "../form/form.js";
import { commitTyping } from "../form/typing.js";
import { openDialog } from "../notices.js";
import { detailsOf } from "./block.js";

/** A form in a dialog, which stays open with its mistakes marked until `run` succeeds. */
function ask(title, description, verb, run, values = {}) {
  const element = h("div.form");
  const form = new Form(element, description, { values });
  async function submit() {
    if (button.disabled) return;
    commitTyping();
    button.disabled = true;
    try {
      await run(form.values);
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      form.mark(error.problems);
      element.querySelector(".messages .error")?.scrollIntoView({ block: "nearest" });
    } finally {
      button.disabled = false;
    }
  }
  const button = h("button.button.primary", { onclick: submit }, verb);
  const dialog = openDialog(title, element, [button]);
  element.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.matches("input:not([role=combobox])")) submit();
  });
  return form;
}

const field = (name, label, help, control, rest = {}) => ({
  name,
  label,
  help,
  control,
  group: "",
  default: null,
  ...rest,
});
const described = (...fields) => ({ fields, sources: [], shared: [] });
const whole = (low, high) => ({ kind: "number", low, high, whole: true });
const oneOf = (choices) => ({ kind: "choice", choices });

export async function askCondition(session, who, saves) {
  const { condition_lines: lines } = await detailsOf(session, who);
  const entries = Object.entries(lines).map(([name, summary]) => ({ name, summary }));
  const folded = { advanced: true };
  const names = session.fight.combatants.map(({ name }) => name);
  const form = described(
    field(
      "name",
      "Condition",
      "One of the game's does what it says. Any other name is a label",
      { kind: "named", source: 0, open: true },
      { required: true },
    ),
    field("rounds", "Rounds", "How long it lasts", whole(1, 1000)),
    field("until", "Until the turn of", "Whose next turn ends it", oneOf(names)),
    field("at", "At its", "When in that turn", oneOf(["start", "end"]), { default: "start" }),
    field("anyway", "Anyway", "Even if it is immune", { kind: "flag" }, { default: false }),
    field("attack", "Attack", "Added to its attack rolls", whole(-1000, 1000), folded),
    field("damage", "Damage", "Lost each turn", { kind: "notation", examples: ["1d6"] }, folded),
    field("save", "Save", "Rolled as each of its turns ends, to end it", oneOf(saves), folded),
    field("dc", "DC", "That save's DC, in a game that has them", whole(0, 1000), folded),
  );
  form.sources = [{ noun: "condition", entries }];
  ask(`A condition for ${who.name}`, form, "Add", (values) =>
    session.act("condition", { who: who.name, ...values }),
  );
}

export async function askChange(session, who) {
  const { form, values, statistics } = await get(`${session.url}/combatants/${who.id}/form`);
  const change = (to) => session.act("change", { who: who.name, to, whole: true });
  ask(`Change ${who.name}`, form, "Apply", change, values).statistics = statistics;
}

export function askMorale(session, dice) {
  const form = described(
    field("side", "Who", "In the party, only NPCs check", oneOf(["foes", "party"]), {
      default: "foes",
    }),
    field("roll", `Real ${dice}`, "Or leave it to be rolled", whole(0, 100)),
    field("modifier", "Modifier", "In their favor", whole(-1000, 1000)),
  );
  ask("Check morale", form, "Roll", (values) => session.act("morale", values));
}

export const askJoin = (session, form) =>
  ask("Join the fight", form, "Join", (values) => session.act("join", values));
export const askEnd = (session, form) =>
  ask("End the fight", form, "Work out the awards", (values) => session.act("end", values));
