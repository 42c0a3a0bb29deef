// A text box with a searchable list under it, after the ARIA combobox pattern.

import { fill, h, icon, newId } from "../dom.js";
import { entriesMeant, entriesNamed } from "./adding.js";
import { commitOnLeaving } from "./typing.js";

const MOST_SHOWN = 200;
const NOT_ADDED = "Not added yet: choose from the list";

/** A name as names are compared: case, spaces, dashes and underscores make no difference. */
export const fold = (name) =>
  String(name)
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();

/** Tells the form that a control has changed in some way other than typing. */
export const changed = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

function matching(entries, typed) {
  const query = fold(typed);
  if (!query) return entries;
  const rank = ({ name, label = name, aliases = [], summary = "" }) => {
    const names = [label, ...aliases].map(fold);
    const text = `${names.join(" ")} ${fold(summary)}`;
    return [
      names.includes(query),
      names.some((each) => each.startsWith(query)),
      names.some((each) => each.includes(query)),
      query.split(" ").every((word) => text.includes(word)),
    ].indexOf(true);
  };
  const ranked = entries.map((entry) => [rank(entry), entry]).filter(([place]) => place >= 0);
  return ranked.sort(([a], [b]) => a - b).map(([, entry]) => entry);
}

/**
 * `entries()` gives `{name, label, summary, aliases, badge}` to offer, and `pick` is told the one
 * chosen. `own(text)`, if given, makes an entry of text that is in no list. `ready`, if given, settles
 * when entries that are being fetched have come. `sought(text)` is the part of the text to search for.
 */
export function combobox(attributes, offer) {
  const { entries, ready, pick, own, sought = String, nothing = "Nothing matches" } = offer;
  const list = h("ul.options", {
    id: newId(),
    role: "listbox",
    "aria-label": "Choices",
    hidden: true,
    tabindex: -1,
  });
  const input = h("input", {
    ...attributes,
    role: "combobox",
    autocomplete: "off",
    spellcheck: "false",
    "aria-autocomplete": "list",
    "aria-expanded": "false",
    "aria-controls": list.id,
  });
  let offered = [];
  let active = -1;
  let isArrowed = false;

  function open(typed) {
    offered = matching(entries(), sought(typed)).slice(0, MOST_SHOWN);
    const isListed = offered.some((entry) => fold(entry.label ?? entry.name) === fold(typed));
    if (own && typed.trim() && !isListed) offered.push(own(typed.trim()));
    fill(
      list,
      offered.length
        ? offered.map(option)
        : h("li.nothing", { role: "option", "aria-disabled": "true" }, nothing),
    );
    list.hidden = false;
    input.setAttribute("aria-expanded", "true");
    list.classList.toggle(
      "leftward",
      input.getBoundingClientRect().left + list.offsetWidth > innerWidth - 8,
    );
    list.scrollIntoView({ block: "nearest" });
    activate(typed && offered.length ? 0 : -1);
  }

  function option(entry, place) {
    return h(
      "li",
      { id: `${list.id}-${place}`, role: "option", onclick: () => accept(entry) },
      h("b", {}, entry.label ?? entry.name),
      entry.badge && h("span.badge", {}, entry.badge),
      entry.summary && h("small", {}, entry.summary),
    );
  }

  function activate(place) {
    list.children[active]?.removeAttribute("aria-selected");
    active = place;
    const item = list.children[active];
    item?.setAttribute("aria-selected", "true");
    item?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", item?.id ?? "");
  }

  function close() {
    activate(-1);
    list.hidden = true;
    input.setAttribute("aria-expanded", "false");
  }

  function accept(entry) {
    close();
    pick(entry);
  }

  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Tab" && isArrowed && active >= 0) accept(offered[active]);
    isArrowed = Boolean(step);
    if (step) {
      if (list.hidden) open("");
      if (offered.length)
        activate((Math.max(active, -step, -1) + step + offered.length) % offered.length);
    } else if (event.key === "Enter" && active >= 0) accept(offered[active]);
    else if (event.key === "Escape" && !list.hidden) close();
    else return;
    event.preventDefault();
  });
  input.addEventListener("input", () => open(input.value));
  input.addEventListener("click", () => (list.hidden ? open("") : close()));
  input.addEventListener("blur", close);
  ready?.then(() => list.hidden || open(input.value));
  list.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
  return { input, close, element: h("div.combobox", {}, input, icon("down"), list) };
}

/** A combobox that adds to a list and is then empty again. Its own text is no part of the form. */
export function adder(attributes, { pick, ...offer }) {
  const box = combobox(attributes, {
    ...offer,
    pick(entry) {
      const typed = box.input.value;
      box.input.value = unadded.textContent = "";
      pick(entry, typed);
      changed(box.element);
    },
  });
  const unadded = h("p.unadded", { role: "status" });
  function commit() {
    const text = box.input.value.trim();
    const entries = text ? entriesMeant(offer, text) : [];
    unadded.textContent = text && !entries.length ? NOT_ADDED : "";
    if (!entries.length) return;
    box.input.value = "";
    box.close();
    for (const entry of entries) pick(entry);
    changed(box.element);
  }
  commitOnLeaving(box.input, commit);
  box.input.addEventListener("unadded", () => (unadded.textContent = NOT_ADDED));
  const onEnter = (event) => {
    const isList = entriesNamed(offer, box.input.value).length > 1;
    if (event.key !== "Enter" || !isList) return;
    event.preventDefault();
    event.stopPropagation();
    commit();
  };
  box.element.addEventListener("keydown", onEnter, true);
  box.element.addEventListener("input", () => (unadded.textContent = ""), true);
  box.element.append(unadded);
  box.input.addEventListener("input", (event) => event.stopPropagation());
  box.element.classList.add("adder");
  box.element.prepend(icon("plus"));
  return box;
}
