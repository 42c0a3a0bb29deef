// One side of an encounter. Each member is a creature, a saved character, or its combat numbers.

import { get } from "../api.js";
import { h, icon } from "../dom.js";
import { openDraft } from "../drafts.js";
import { savedAddress } from "../versions.js";
import { shelf, slot } from "./collections.js";
import { adder, fold } from "./combobox.js";
import { draw } from "./controls.js";
import { entryNamed, offerOf } from "./scalars.js";

/** `8 wolves` is a count and the start of a name, `wol`, since the plural may have changed its end. */
const COUNTED = /^(?:(?<count>\d+) ?[x×]? )?(?<stem>.*?)(?:(?<=\w{3})(?:[iv]?es|s))?$/i;

export function members({ numbers, named, takes_characters }, values, place) {
  const made = shelf("cards");
  const [creatureField, ...beside] = named.fields;
  const saved = offerOf(creatureField.control, place);

  function addNumbers(value) {
    const inner = draw(numbers, value, { form: place.form });
    return made.add(`${place.noun} ${made.items.length + 1}`, (remove) =>
      slot("card.removable", [inner.element, remove], inner),
    );
  }

  /** `creature` is a saved or stock one's id, or a whole recipe. */
  function addCreature({ creature, ...rest }) {
    const inner = draw({ ...named, fields: beside }, rest, { form: place.form });
    const open = () =>
      creature.name
        ? openDraft("build", creatureField.control.ruleset, creature)
        : location.assign(savedAddress(creature));
    const title = h(
      "button.link",
      { onclick: open, title: "Open in the builder" },
      creature.name ?? creature,
    );
    const summary = h("p.summary");
    const badge = (text) => h("span.badge", {}, text);
    saved.ready.then(() => {
      const entry = entryNamed(saved, creature);
      if (entry) [title.textContent, summary.textContent] = [entry.label, entry.summary];
      if (entry?.badge) title.after(badge(entry.badge));
    });
    const heading = h(
      "div",
      {},
      h("div.card-title", {}, title, creature.name && badge("not in the bestiary")),
      summary,
    );
    const value = () => ({ creature, ...inner.value() });
    return made.add(entryNamed(saved, creature)?.label ?? title.textContent, (remove) =>
      slot("card.removable.member", [heading, inner.element, remove], { value, find: inner.find }),
    );
  }

  const { ruleset } = creatureField.control;
  let characters = [];
  const charactersReady =
    takes_characters &&
    get("/api/characters").then((all) => {
      characters = all.characters.filter((each) => each.ruleset === ruleset);
    });

  function addCharacter({ character: id }) {
    const link = h("a", { href: `/character/${ruleset}?open=${encodeURIComponent(id)}` }, id);
    const summary = h("p.summary");
    const entry = () => characters.find((each) => each.id === id);
    Promise.resolve(charactersReady).then(() => {
      if (entry()) [link.textContent, summary.textContent] = [entry().name, entry().line];
    });
    const heading = h("div", {}, h("div.card-title", {}, link), summary);
    return made.add(entry()?.name ?? id, (remove) =>
      slot("card.removable", [heading, remove], { value: () => ({ character: id }) }),
    );
  }

  const characterEntries = () =>
    characters.map(({ id, name, line }) => ({
      name: `character ${id}`,
      label: name,
      summary: line,
      badge: "character",
      character: id,
    }));

  const entries = () => [...characterEntries(), ...saved.entries()];

  function countAndStem(typed) {
    const isName = entries().some(({ name, label = name }) => fold(label).includes(fold(typed)));
    return isName ? { stem: typed } : COUNTED.exec(typed.trim()).groups;
  }

  function pick({ name, character }, typed = "") {
    if (character) addCharacter({ character });
    else addCreature({ creature: name, count: countAndStem(typed).count });
  }

  for (const value of values)
    (value?.character ? addCharacter : value?.creature ? addCreature : addNumbers)(value);
  const picker = adder(
    {
      placeholder: "Add from the bestiary…",
      "aria-label": `Add to ${place.noun} from the bestiary`,
    },
    { ...saved, entries, pick, sought: (typed) => countAndStem(typed).stem },
  );
  const onclick = () => {
    const { element } = addNumbers();
    element.querySelector("details")?.toggleAttribute("open", true);
    element.querySelector("input").focus();
  };
  const byNumbers = h(
    "button.add",
    { onclick, "aria-label": `Add to ${place.noun} by numbers` },
    icon("plus"),
    "By numbers",
  );
  made.element.append(h("div.adders", {}, picker.element, byNumbers));
  return made;
}
