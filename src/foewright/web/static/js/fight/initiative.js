// The form that asks for initiative, as a fight begins and in any round that rolls it again.

import { $, $$, fill, h, icon, sentence } from "../dom.js";

/** The totals typed so far, by combatant or by side. */
export function realInitiative() {
  const typed = $$("#initiative input").filter((input) => input.value.trim());
  const surprised = $("#initiative select")?.value || undefined;
  return { rolls: Object.fromEntries(typed.map((input) => [input.name, input.value])), surprised };
}

/** @param {import("./session.js").Session} session */
export function drawInitiative(session) {
  const { initiative, combatants, round } = session.fight;
  const form = $("#initiative");
  const kept = realInitiative();
  form.hidden = !initiative.due;
  if (form.hidden) return fill(form);

  const isByEach = initiative.by === "each";
  function entry(name, label = name) {
    const box = h("input", {
      name,
      value: kept.rolls[name],
      placeholder: isByEach ? "total" : `d${initiative.die}`,
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": `Initiative of ${name}`,
      "data-key": `initiative ${name}`,
    });
    return h("label", {}, label, box);
  }
  const entriesOf = (side) =>
    combatants.filter((who) => who.side === side).map(({ name }) => entry(name));
  const surprise = h(
    "select",
    {},
    new Option("By the rules", ""),
    ["nobody", "party", "foes"].map((who) => new Option(sentence(who), who)),
  );
  surprise.value = kept.surprised ?? "";
  fill(
    form,
    h("h2", {}, round > 1 ? `Initiative for round ${round}` : "Roll for initiative"),
    initiative.by !== "nobody" &&
      h("p.hint", {}, "Type what was rolled at the table. The rest is rolled for you."),
    h(
      "div.real",
      {},
      isByEach && entriesOf("party"),
      initiative.by === "sides" && [entry("party", "Party"), entry("foes", "Foes")],
      round === 1 && h("label", {}, "Surprised", surprise),
    ),
    isByEach &&
      h(
        "details.more",
        { open: $("details", form)?.open },
        h("summary", {}, "The foes' totals"),
        h("div.real", {}, entriesOf("foes")),
      ),
    h("button.button.primary", { type: "submit" }, icon("die"), "Roll and begin"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    return session.act("initiative", realInitiative());
  };
}
