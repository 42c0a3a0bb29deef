// The notice of deleted creatures and parties that a saved encounter still names.

import { get } from "../api.js";
import { $, fill, h, notice } from "../dom.js";
import { characters, creatures, parties } from "../saving.js";
import { restore } from "../trash.js";

const COLLECTIONS = { characters, creatures, parties };

/**
 * @param {string} url The API's address of the encounter or party.
 * @param {() => unknown} onRestored
 */
export async function showMissing(url, onRestored) {
  const { missing } = await get(url).catch(() => ({ missing: [] }));
  const deleted = new Map(
    missing
      .filter(({ restorable }) => restorable)
      .map(({ shelf, id }) => [COLLECTIONS[shelf].urlOf(id), `${COLLECTIONS[shelf].noun} ${id}`]),
  );
  const items = [...deleted].map(([url, what]) =>
    h("button.link", { onclick: () => restore(url).then(onRestored) }, `Restore the ${what}`),
  );
  fill($("#missing"), notice("warning", "In the trash", items));
}
