// Controls for one value. None of them checks anything: what was typed goes to the server as is.

import { get } from "../api.js";
import { h, sentence } from "../dom.js";
import { changed, combobox, fold } from "./combobox.js";

const typed = (input) => (input.value.trim() ? input.value : undefined);

/** The attributes that tie an input to its label, its help and its default. */
export function labelling(place, placeholder) {
  return {
    id: place.id,
    "aria-label": place.label,
    "aria-describedby": place.describedBy,
    "aria-required": place.required && "true",
    placeholder: place.default ?? place.blank ?? placeholder,
  };
}

function box(tag, value, attributes) {
  const input = h(tag, { autocomplete: "off", ...attributes });
  input.value = value ?? "";
  return { element: input, value: () => typed(input) };
}

export const prose = (_, value, place) => box("textarea", value, { rows: 2, ...labelling(place) });

export function text(control, value, place) {
  if (control.suggestions.length) return searchable(control, value, place);
  return box("input", value, labelling(place));
}

export function notation({ examples }, value, place) {
  const hint = examples.length ? `e.g. ${examples[0]}` : undefined;
  const attributes = { ...labelling(place, hint), spellcheck: "false" };
  if (typeof value !== "object" || !value) return box("input", value, attributes);
  // Nested data, such as a summoned creature's actions, is kept whole. It is edited in the file.
  const { element } = box("input", JSON.stringify(value), { ...attributes, readonly: true });
  return { element, value: () => value };
}

/** A text box, since a number box would drop what it cannot read. The arrow keys step it. */
export function number({ low, high, whole }, value, place) {
  // A phone's number pad has no minus sign.
  const inputmode = low >= 0 && (whole ? "numeric" : "decimal");
  const made = box("input.number", value, { ...labelling(place), inputmode });
  made.element.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const next = Number(made.value() ?? place.default ?? 0) + step;
    if (Number.isNaN(next)) return;
    event.preventDefault();
    made.element.value = Math.min(high, Math.max(low, next));
    changed(made.element);
  });
  return made;
}

export function flag(_, value, place) {
  if (typeof place.default !== "boolean") {
    return choice({ choices: ["yes", "no"] }, { true: "yes", false: "no" }[value] ?? value, place);
  }
  const input = h("input.switch", { ...labelling({ ...place, default: null }), type: "checkbox" });
  input.checked = value ?? place.default;
  return {
    element: input,
    value: () => (value == null && input.checked === place.default ? undefined : input.checked),
  };
}

export function choice({ choices }, value, place) {
  const chosen = String(value ?? place.default ?? "");
  const names = !chosen || choices.includes(chosen) ? choices : [chosen, ...choices];
  const mayBeBlank = !chosen || !(place.default ?? place.required);
  const select = h(
    "select",
    labelling({ ...place, default: null }),
    mayBeBlank && new Option(place.blank ?? "—", ""),
    names.map((name) => new Option(sentence(name), name)),
  );
  select.value = chosen;
  const isDefault = () => value == null && select.value === String(place.default);
  return { element: select, value: () => (isDefault() ? undefined : typed(select)) };
}

/** What a picker offers for a control, and whether it takes other names too. */
export function offerOf(control, { form }) {
  const plain = (names) => () => names.map((name) => ({ name }));
  const own = (name) => ({ name, summary: "As typed" });
  switch (control.kind) {
    case "choice":
      return { entries: () => control.choices.map((name) => ({ name, label: sentence(name) })) };
    case "text":
      return { entries: plain(control.suggestions), own, nothing: "Type one, then press Enter" };
    case "notation":
      return { entries: plain(control.examples), own };
    case "statistic":
      return { entries: () => form.statistics };
    case "creature":
      return savedCreatures(control.ruleset);
    default:
      return { entries: () => form.sources[control.source].entries, own: control.open && own };
  }
}

/** The GM's own creatures, and then the stock. A name that both have means the GM's own. */
function savedCreatures(ruleset) {
  let entries = [];
  async function listed(stock) {
    const { creatures } = await get(`/api/bestiary?ruleset=${ruleset}&stock=${stock}&limit=10000`);
    return creatures.map(({ id, name, summary }) => ({ name: id, label: name, summary }));
  }
  const ready = Promise.all([listed(false), listed(true)]).then(([own, stock]) => {
    const taken = new Set(own.map(({ label }) => fold(label)));
    const marked = (entry) =>
      taken.has(fold(entry.label))
        ? { ...entry, label: `${entry.label} (stock)` }
        : { ...entry, badge: "stock" };
    entries = [...own, ...stock.map(marked)];
  });
  return {
    ready,
    entries: () => entries,
    nothing: "No such creature of this game is in your bestiary or the stock",
  };
}

export const entryNamed = (offer, name) =>
  offer.entries().find((each) => fold(each.name) === fold(name));

export function searchable(control, value, place) {
  const offer = offerOf(control, place);
  const summary = h("p.summary");
  const summarise = () => (summary.textContent = entryNamed(offer, input.value)?.summary ?? "");
  const { input, element } = combobox(labelling(place, "Search…"), {
    ...offer,
    pick(entry) {
      input.value = entry.name;
      changed(element);
    },
  });
  input.value = value ?? "";
  element.addEventListener("input", summarise);
  summarise();
  return { element: h("div", {}, element, summary), value: () => typed(input) };
}
