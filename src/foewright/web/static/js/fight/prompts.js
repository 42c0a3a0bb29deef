// The rules that wait for the GM: morale, ongoing damage, a save, a reaction or an aura.

import { $, fill, h, icon, iconButton } from "../dom.js";
import { isInTheFight } from "./roster.js";

/** @type {Map<string, HTMLElement>} A prompt keeps its element, and so what is typed into it. */
let items = new Map();

/** @param {import("./session.js").Session} session */
export function drawPrompts(session) {
  const before = items;
  items = new Map();
  for (const prompt of session.fight.prompts) {
    let key = prompt.text;
    while (items.has(key)) key += " again";
    items.set(key, before.get(key) ?? itemFor(prompt, session));
  }
  const now = [...items.values()];
  const old = [...before.values()];
  if (now.length === old.length && now.every((item, place) => item === old[place])) return;
  fill($("#due"), now);
  now.find((item) => !old.includes(item))?.scrollIntoView({ block: "nearest" });
}

function itemFor({ text, dice, waits, caught }, session) {
  // Its number falls as those above it are answered.
  const number = () => ({ number: [...items.values()].indexOf(item) + 1 });
  const answer = (values) => session.act("answer", values, number);
  const item = waits
    ? h("li.prompt.waiting", {}, h("p", {}, text), answerForm(dice, caught, answer, session))
    : h(
        "li.prompt",
        {},
        h("p", {}, text),
        iconButton("close", "Noted", () => answer({})),
      );
  return item;
}

/** `caught` names those in an area, if the prompt is for one. The GM may tick others. */
function answerForm(dice, caught, answer, session) {
  const label = `Real ${dice}`;
  const box =
    dice.includes("d") &&
    h("input", { placeholder: label, "aria-label": label, inputmode: "numeric" });
  const names = caught ? session.fight.combatants.filter(isInTheFight).map(({ name }) => name) : [];
  const ticks = names.map((name) =>
    h("input", { type: "checkbox", value: name, checked: caught.includes(name) }),
  );
  function onsubmit(event) {
    event.preventDefault();
    const targets = ticks.filter((tick) => tick.checked).map((tick) => tick.value);
    return answer(caught && !targets.length ? { skip: true } : { roll: box.value, targets });
  }
  return h(
    "form.row",
    { onsubmit, autocomplete: "off" },
    caught &&
      h(
        "div.caught",
        { role: "group", "aria-label": "Who is caught" },
        ticks.map((tick) => h("label.tick", {}, tick, tick.value)),
      ),
    box,
    h("button.button.primary", { type: "submit" }, icon("die"), box ? "Roll" : "Apply"),
    h("button.button.quiet", { onclick: () => answer({ skip: true }) }, "Skip"),
  );
}
