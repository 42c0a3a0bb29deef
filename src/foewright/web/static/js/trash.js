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
 * Asks before deleting what saved encounters use.
 * @param {"creatures" | "parties" | "characters"} kind
 * @param {string[]} ids
 * @returns {Promise<boolean>} whether to go on
 */
export async function confirmIfUsed(kind, ids) {
  const { used_by: users } = await post("/api/saved/uses", { kind, ids });
  if (!users.length) return true;
  const text = [
    notice(
      "warning",
      "Used by",
      users.map(({ name }) => name),
    ),
    h("p", {}, "These will still open, and will show what is missing. The trash can restore it."),
  ];
  const choices = { keep: "Keep", delete: "Delete anyway" };
  return (await choose("This is still in use", text, choices)) === "delete";
}
