// Variants in the builder: which creature this one follows, and making one that follows it.

import { $, fill, h } from "../dom.js";
import { openDraft } from "../drafts.js";
import { savedAddress } from "../versions.js";

/**
 * @param {{id: string, name: string, keys: string[]} | null} base
 * @param {() => void} detach
 */
export function showBase(base, detach) {
  $("#base").hidden = !base;
  if (!base) return;
  const button = h("button.link", { onclick: detach }, "Stop following it");
  if (!base.name)
    return fill($("#base"), `It cannot follow “${base.id}”, so it will be saved whole. `, button);
  const isStock = base.id.includes("/");
  const name = isStock ? `the stock ${base.name}` : h("a", { href: savedAddress(base.id) }, base.name);
  const except = base.keys.length ? `, except in ${base.keys.join(", ").replaceAll("_", " ")}` : "";
  fill($("#base"), "A variant of ", name, `. It follows that${except}. `, button);
}

/**
 * Opens a draft that starts as this saved creature, and will follow it.
 * @param {string} id
 * @param {Record<string, any>} recipe
 */
export function openVariant(id, recipe) {
  const own = { name: `${recipe.name} variant`, imported: undefined, kept_numbers: undefined };
  openDraft("build", recipe.ruleset, { ...recipe, ...own, based_on: id });
}
