// The creatures that procedures have made, such as recruits. They stay until they are discarded.

import { same } from "./dom.js";
import { savedIdOf } from "./saving.js";
import { readStored, store } from "./storage.js";
import { newKey } from "./writes.js";

/**
 * @typedef {object} Made
 * @property {string} id
 * @property {string} page The path of the procedure's page.
 * @property {string} run The same for all that one press of Go made.
 * @property {string} summary
 * @property {Record<string, any>} recipe
 * @property {{key: string, saved?: import("./saving.js").Saved}} copy Its working copy.
 */

/** @returns {Made[]} newest first */
export const allMade = () => readStored("made") ?? [];

/** @param {(made: Made[]) => Made[]} change */
export const changeMade = (change) => store("made", change(allMade()));

/** @param {string} ruleset */
export const unsavedMade = (ruleset) =>
  allMade().filter(
    ({ recipe, copy }) => recipe.ruleset === ruleset && !copy.saved && !savedIdOf(copy.key),
  );

/**
 * Adds the creatures of a procedure's answer. One that has the name of a creature that the
 * procedure was given is a new version of it, and takes the place of the last such result.
 * @param {{creatures: any[], saved: Record<string, import("./saving.js").Saved>}} answer
 * @param {object} inputs
 * @returns {string} their `run`
 */
export function addMade({ creatures, saved }, inputs) {
  const [page, run] = [location.pathname, newKey()];
  const given = allMade().filter(({ recipe }) =>
    Object.values(inputs).some((input) => same(input, recipe)),
  );
  /** @type {Made[]} */
  const added = creatures.map(({ name, summary, recipe }) => {
    const unsaved = given.find((each) => each.recipe.name === name);
    const file = Object.hasOwn(saved, name) ? saved[name] : undefined;
    const copy = unsaved?.copy ?? { key: newKey(), saved: file };
    return { id: newKey(), page, run, summary, recipe, copy };
  });
  /** @param {Made} old */
  const isReplaced = (old) =>
    old.page === page &&
    added.some(
      ({ copy }) =>
        copy.key === old.copy.key || (copy.saved && copy.saved.id === old.copy.saved?.id),
    );
  changeMade((made) => [...added, ...made.filter((old) => !isReplaced(old))]);
  return run;
}
