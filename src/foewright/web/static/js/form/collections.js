// Controls for lists, for values by name, and for picks with their parameters.

import { h, icon, iconButton, same, sentence } from "../dom.js";
import { adder, changed, fold } from "./combobox.js";
import { draw } from "./controls.js";
import { members } from "./members.js";
import { moveButtons } from "./reordering.js";
import { field, findAmong, isOneLine, layout, unlessEmpty, valuesOf } from "./records.js";
import { entryNamed, labelling, notation, offerOf } from "./scalars.js";

const MOST_KEYS_IN_GRID = 8;

/** Items that can each be removed, above the control that adds one. */
export function shelf(style) {
  const items = [];
  const holder = h(`ul.${style}`);
  const element = h("div.collection", {}, holder);
  return {
    items,
    element,
    /** `make` is given the item's remove button, and gives `{element, value, find}`. */
    add(name, make) {
      const item = make(
        iconButton("close", `Remove ${name}`, () => {
          items.splice(items.indexOf(item), 1);
          item.element.remove();
          element
            .querySelector(":scope > :not(ul) input, :scope > .add, :scope > .starters .add")
            .focus();
          changed(element);
        }),
      );
      items.push(item);
      holder.append(item.element);
      return item;
    },
  };
}

/** A list item that shows the messages about itself which no field inside it takes. */
export function slot(style, children, { value, find }) {
  const messages = h("div.messages");
  const element = h(`li.${style}`, {}, children, messages);
  return {
    element,
    value,
    find: (path) => (path.length && find?.(path)) || { element, messages, path },
  };
}

function adderFor(control, place, pick, offer = offerOf(control, place)) {
  const noun = place.form.sources[control.source]?.noun;
  const attributes = {
    ...labelling({ ...place, default: null }),
    "aria-label": `Add to ${place.noun}`,
  };
  const box = adder(
    { ...attributes, placeholder: noun ? `Add ${noun}…` : "Add…" },
    { ...offer, pick },
  );
  return box.element;
}

export function list(control, value, place) {
  const { item } = control;
  const given = value ?? place.default ?? [];
  if (item.kind === "number")
    return notation({ examples: [] }, [given].flat().join(", "), {
      ...place,
      default: null,
      label: place.noun,
    });
  const kind = { pick: picks, member: members }[item.kind] ?? (isOneLine(item) ? chips : cards);
  const { items, element } = kind(item, given, { ...place, starters: control.starters });
  // Where leaving a list out means "the usual ones", an empty list is another choice.
  const none = h("input", { type: "checkbox", checked: value?.length === 0 });
  if (place.default === null && !place.required && (!place.nested || none.checked))
    element.append(h("label.row.none", {}, none, "None, not even the usual"));
  // A blank item is sent as null, so that the others keep their numbers in messages.
  const values = () => items.map((each) => each.value() ?? null);
  const unsaid = place.default?.length && value === undefined ? values() : [];
  const isNone = () => !items.length && (none.checked || place.default?.length > 0);
  return {
    element,
    value: () => (isNone() ? [] : same(values(), unsaid) ? undefined : values()),
    find: ([number, ...rest]) => items[number]?.find(rest),
  };
}

function chips(control, names, place) {
  const made = shelf("chips");
  const offer = offerOf(control, place);
  const add = ({ name, label = name, summary }) =>
    made.add(label, (remove) => ({
      element: h("li.chip", { title: summary }, h("span", {}, String(label)), remove),
      value: () => name,
      find: () => undefined,
    }));
  for (const name of names) add(entryNamed(offer, name) ?? { name });
  made.element.append(adderFor(control, place, add, offer));
  return made;
}

function cards(control, values, place) {
  const made = shelf("cards");
  const add = (value) => {
    const label = `${place.noun} ${made.items.length + 1}`;
    const inner = draw(control, value, { form: place.form, label, noun: label });
    return made.add(label, (remove) =>
      slot("card.removable", [inner.element, remove, moveButtons(made.items, label)], inner),
    );
  };
  const button = ({ label, value }) => {
    const onclick = () => {
      add(value).element.querySelector("input, select, textarea").focus();
      if (value) changed(made.element);
    };
    const name = place.starters ? `Add to ${place.noun}: ${label}` : `Add to ${place.noun}`;
    return h("button.add", { onclick, "aria-label": name }, icon("plus"), label);
  };
  values.forEach((value) => add(value));
  // Starters are items that come filled in, such as an attack or an area.
  const buttons = [...(place.starters ?? []), { label: place.starters ? "Blank" : "Add" }].map(
    button,
  );
  made.element.append(place.starters ? h("div.starters", {}, buttons) : buttons[0]);
  return made;
}

/** A pick is saved as `name` or as `{name: parameters}`. */
function picks(control, values, place, onAdd = () => {}) {
  const made = shelf("cards");
  const offer = offerOf(control, place);
  const ownEntry = (name) => ({ name, badge: "your own", isOwn: true, fields: control.own ?? [] });
  const add = (entry, given) =>
    made.add(entry.name, (remove) => pickCard(entry, control.shared, given, remove, place.form));
  for (const value of values) {
    const [name, given] = typeof value === "object" ? Object.entries(value)[0] : [value];
    const listed = entryNamed(offer, name);
    add(listed && !isNamesake(listed, control, given) ? listed : ownEntry(name), given);
  }
  const pick = (entry) => {
    onAdd();
    add(entry).element.querySelector("[aria-required]")?.focus();
  };
  const own = control.own && ownEntry;
  made.element.append(adderFor(control, place, pick, { ...offer, own, prefersListed: true }));
  return made;
}

/** Whether a pick is the GM's own despite its listed name: it has a key that only those take. */
function isNamesake(entry, { own, shared }, given) {
  const keys = typeof given === "object" && given ? Object.keys(given) : [];
  const has = (fields, key) => fields?.some(({ name }) => name === key);
  return keys.some((key) => has(own, key) && !has(entry.fields, key) && !has(shared, key));
}

function pickCard({ name, summary, badge, isOwn, fields: own }, shared, given, remove, form) {
  const fields = [...own, ...shared.filter((each) => !own.some(({ name }) => name === each.name))];
  const inner = fields.length
    ? draw({ kind: "record", fields, shorthand: fields[0].name }, given, { form })
    : undefined;
  const heading = h(
    "div.card-title",
    {},
    h("b", {}, sentence(name)),
    badge && h("span.badge", {}, badge),
  );
  const card = slot(
    "card.removable",
    [heading, summary && h("p.summary", {}, summary), inner?.element, remove],
    {
      value: () => (inner?.value() ? { [name]: inner.value() } : name),
      find: (path) => inner?.find(path.slice(-1)) ?? inner?.find(path.slice(1)),
    },
  );
  card.element.setAttribute("aria-label", name);
  // Until it has its text, the server takes the GM's own entry for a misspelt name.
  const needed = isOwn && own[0];
  const ask = () => ({
    ...inner.find([needed.name]),
    request: `write the ${needed.label.toLowerCase()} of ${name}, which is your own`,
  });
  const isUnwritten = () => needed && !inner.value()?.[needed.name];
  return { ...card, find: (path) => (isUnwritten() ? ask() : card.find(path)) };
}

/** One pick: a list in which a new item replaces the old. */
export function pick(control, value, place) {
  const clear = () => made.items.pop()?.element.remove();
  const made = picks(control, value ? [value] : [], place, clear);
  return {
    element: made.element,
    value: () => made.items[0]?.value(),
    find: (path) => made.items[0]?.find(path),
  };
}

export function map(control, value, place) {
  const isFew = control.key.kind === "choice" && control.key.choices.length <= MOST_KEYS_IN_GRID;
  return (isFew ? grid : rows)(control, value ?? place.default ?? {}, place);
}

function keyField(control, { name, label = sentence(name) }, value, form) {
  const described = { name, label, help: "", default: null, control: control.value };
  return field(described, value, { form, nested: true });
}

/** Every key at once, as for ability scores. */
function grid(control, values, { form }) {
  const fields = control.key.choices.map((name) => keyField(control, { name }, values[name], form));
  // The keys that were given keep their order, in case the stat block follows it.
  const inOrder = () => [
    ...Object.keys(values).flatMap((name) => fields.filter((each) => each.name === name)),
    ...fields,
  ];
  return {
    element: h("div.record.keys", {}, layout(fields)),
    value: () => unlessEmpty(valuesOf(inOrder())),
    find: (path) => findAmong(fields, path),
  };
}

function rows(control, values, place) {
  const made = shelf("pairs");
  const offer = offerOf(control.key, place);
  const add = (entry, value) =>
    made.add(entry.label ?? entry.name, (remove) => {
      const row = keyField(control, entry, value, place.form);
      return { ...row, element: h("li.pair", { title: entry.summary }, row.element, remove) };
    });
  for (const [name, value] of Object.entries(values))
    add(entryNamed(offer, name) ?? { name }, value);
  const pick = (entry) => {
    const row =
      made.items.find((each) => fold(each.name) === fold(entry.name)) ??
      add(entry, control.bare ?? undefined);
    row.element.querySelector("input, select, textarea").focus();
  };
  made.element.append(adderFor(control.key, place, pick, offer));
  return {
    element: made.element,
    value: () => unlessEmpty(valuesOf(made.items)),
    find: (path) => findAmong(made.items, path),
  };
}
