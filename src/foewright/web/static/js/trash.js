// Deleting and restoring. `url` is the API's address of a creature, an encounter or a party.

import { post } from "./api.js";
import { h, notice } from "./dom.js";
import { choose } from "./notices.js";
import { write } from "./writes.js";

/**
 * @param {string} url
 * @returns {Promise<boolean>} false if it was already gone
 */
export async function remove(url) {
  try {
    await write("DELETE", url);
    return true;
  } catch (error) {
    if (error.status !== 404) throw error;
    return false;
  }
}

/**
 * Does nothing to a file that is already back, which the API would take to its previous version.
 * @param {string} url
 */
export const restore = (url) => write("POST", `${url}/restore`, { only_if_deleted: true });

/**
 * Asks before deleting what saved encounters use, or other creatures extend.
 * @param {"creatures" | "parties" | "characters"} kind
 * @param {string[]} ids
 * @returns {Promise<boolean>} whether to go on
 */
export async function confirmIfUsed(kind, ids) {
  const { used_by: users, variants } = await post("/api/saved/uses", { kind, ids });
  if (!users.length && !variants.length) return true;
  const warn = (title, things, outcome) =>
    things.length > 0 && [
      notice(
        "warning",
        title,
        things.map(({ name }) => name),
      ),
      h("p", {}, `${outcome} The trash can restore it.`),
    ];
  const text = [
    warn("Used by", users, "These will still open, and will show what is missing."),
    warn("The base of", variants, "These will keep their numbers, built on its last version."),
  ];
  const choices = { keep: "Keep", delete: "Delete anyway" };
  return (await choose("This is still in use", text, choices)) === "delete";
}
