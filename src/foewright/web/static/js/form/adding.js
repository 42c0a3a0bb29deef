// What the text in an "Add…" box stands for.

import { fold } from "./combobox.js";

/**
 * @typedef {{name: string, label?: string, aliases?: string[]}} Entry
 * @typedef {object} Offer
 * @property {() => Entry[]} entries
 * @property {(text: string) => Entry} [own] Makes an entry of a name that is in no list.
 * @property {boolean} [prefersListed] Part of a listed name means that entry, not the GM's own.
 */

/** @param {Entry} entry */
const namesOf = ({ name, label = name, aliases = [] }) => [name, label, ...aliases].map(fold);

/**
 * @param {Entry[]} entries
 * @param {(name: string) => boolean} test
 */
function onlyOne(entries, test) {
  const found = entries.filter((entry) => namesOf(entry).some(test));
  return found.length === 1 ? found[0] : undefined;
}

/**
 * The entries for text such as `claw,claw,bite`, or nothing unless every part is a whole name.
 * @param {Offer} offer
 * @param {string} text
 */
export function entriesNamed(offer, text) {
  const entries = offer.entries();
  /** @param {string} typed */
  const named = (typed) =>
    entries.find(({ name, label = name }) => fold(label) === fold(typed) && name === label) ??
    onlyOne(entries, (name) => name === fold(typed));
  if (named(text)) return [named(text)];
  const parts = text.split(",").filter((part) => part.trim());
  return parts.every(named) ? parts.map(named) : [];
}

/**
 * The entries to add for text that the GM left in the box. There are none if it is ambiguous.
 * @param {Offer} offer
 * @param {string} text
 */
export function entriesMeant(offer, text) {
  const named = entriesNamed(offer, text);
  if (named.length) return named;
  const partial = onlyOne(offer.entries(), (name) => name.includes(fold(text)));
  if (partial && (!offer.own || offer.prefersListed)) return [partial];
  return offer.own ? [offer.own(text)] : [];
}
