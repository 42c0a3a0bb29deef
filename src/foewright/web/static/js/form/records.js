// A labelled field, and a record of them.

import { h, newId, sentence } from "../dom.js";
import { fold } from "./combobox.js";
import { draw } from "./controls.js";

const MANY = new Set(["list", "map", "record", "pick", "member"]);
const SHORT_CHOICE = 9;

export const isOneLine = ({ kind }) => !MANY.has(kind) && kind !== "prose";

/** How much of a row a control needs: see `.fields` in forms.css. */
function widthOf(control, nested) {
  if (nested && control.kind === "list" && isOneLine(control.item)) return "medium";
  if (!isOneLine(control)) return "wide";
  if (
    nested &&
    (control.kind === "flag" || control.examples?.every((each) => each.length < SHORT_CHOICE))
  )
    return "narrow";
  const isShort =
    control.kind === "choice" && control.choices.every((each) => each.length < SHORT_CHOICE);
  return isShort || control.kind === "number" ? "narrow" : "medium";
}

/** Inside a list or a record the help is only a tooltip, as there is no room to repeat it. */
export function field(described, value, { form, nested }) {
  const { name, label, help, required, control } = described;
  const id = newId();
  const isGroup = MANY.has(control.kind);
  const made = draw(control, value, {
    form,
    id,
    required,
    nested,
    noun: label,
    default: described.default,
    describedBy: `${id}-help ${id}-messages`,
    blank: !nested && !required && described.default === null ? form.blank : undefined,
  });
  const caption = h(
    isGroup ? "span.label" : "label",
    { id: `${id}-label`, for: !isGroup && id },
    label,
  );
  const extras = h("span.extras");
  const messages = h("div.messages", { id: `${id}-messages` });
  const element = h(
    `div.field.${widthOf(control, nested)}`,
    {
      "data-field": name,
      title: nested && sentence(help),
      role: isGroup && "group",
      "aria-labelledby": isGroup && caption.id,
    },
    h("div.caption", {}, caption, extras),
    made.element,
    h("p.help", { id: `${id}-help`, hidden: nested }, sentence(help)),
    messages,
  );
  const find = (path) => (path.length && made.find?.(path)) || { element, messages, path };
  return {
    ...described,
    element,
    extras,
    find,
    value: made.value,
    given: value !== undefined && control.kind !== "record",
  };
}

/** What a folded set of fields says of itself: those in use with their values, or else all. */
function synopsis(fields) {
  const inUse = fields.filter((each) => each.value() !== undefined);
  const worded = ({ label, value }) =>
    typeof value() === "object"
      ? label
      : `${label}: ${{ true: "yes", false: "no" }[value()] ?? value()}`;
  return (inUse.length ? inUse.map(worded) : fields.map((each) => each.label)).join(", ");
}

/** The fields in a grid, with the advanced ones folded away. `unfolded` opens any in use. */
export function layout(fields, { unfolded = false } = {}) {
  const grid = (some) =>
    some.length > 0 &&
    h(
      "div.fields",
      {},
      some.map((each) => each.element),
    );
  const advanced = fields.filter((each) => each.advanced);
  const said = h("span", {}, synopsis(advanced));
  const folding = {
    open: unfolded && advanced.some((each) => each.given),
    ontoggle: () => (said.textContent = synopsis(advanced)),
  };
  return [
    grid(fields.filter((each) => !each.advanced)),
    advanced.length > 0 &&
      h("details.more", folding, h("summary", {}, "More", said), grid(advanced)),
  ];
}

export function valuesOf(fields) {
  const pairs = fields.map((each) => [each.name, each.value()]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

export function findAmong(fields, [name, ...rest]) {
  return fields.find((each) => fold(each.name) === fold(name))?.find(rest);
}

export const unlessEmpty = (values) => (Object.keys(values).length ? values : undefined);

export function record(described, value, place) {
  const control = place.form.shared[described.shared] ?? described;
  const spelledOut = (data) => (typeof data === "object" ? data : { [control.shorthand]: data });
  const given = spelledOut(value ?? {});
  const usual = spelledOut(place.default ?? {});
  const fields = control.fields.map((each) => {
    const own = { ...each, default: usual[each.name] ?? each.default };
    return field(own, given[each.name], { form: place.form, nested: true });
  });
  return {
    element: h("div.record", {}, layout(fields)),
    value: () => unlessEmpty(valuesOf(fields)),
    find: (path) => findAmong(fields, path),
  };
}
