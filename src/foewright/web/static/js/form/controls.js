// Which control draws each kind of value that web/forms.py describes.

import { list, map, pick } from "./collections.js";
import { creature } from "./creature.js";
import { record } from "./records.js";
import { choice, flag, notation, number, prose, searchable, text } from "./scalars.js";

/**
 * Gives `{element, value(), find(path)}`. The value of a blank control is undefined, and `find`
 * gives the place for a message about a part of the value.
 */
export function draw(control, value, place) {
  const byKind = { choice, creature, flag, list, map, notation, number, pick, prose, record, text };
  return (byKind[control.kind] ?? searchable)(control, value, place);
}
