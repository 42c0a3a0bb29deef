// The listing that shows what became of each line of a paste.

import { $, fill, h } from "../dom.js";

const MOST_LINES = 2000;
// The same breaks as Python's str.splitlines, by which the server numbers the lines.
// eslint-disable-next-line no-control-regex
const LINE_BREAK = /\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/;

/** @param {string} text */
export const linesOf = (text) => text.split(LINE_BREAK);

/**
 * @param {string[]} lines
 * @param {{creatures: any[], problems: any[], outside: any[]}} paste
 */
export function showLines(lines, { creatures, problems, outside }) {
  /** @type {Map<number, string[]>} Each line's class and badge. A later mark replaces an earlier. */
  const marks = new Map();
  for (const { first, last } of creatures)
    for (let number = first; number <= last; number++) marks.set(number, ["success"]);
  for (const { number } of outside) marks.delete(number);
  for (const { number } of creatures.flatMap(({ unread }) => unread))
    marks.set(number, ["warning", "unread"]);
  for (const { line } of problems) marks.set(line, ["error", "problem"]);

  const items = lines.slice(0, MOST_LINES).map((line, index) => {
    if (!line.trim()) return null;
    const [level, word] = marks.get(index + 1) ?? ["note", "kept"];
    const badge = word && h("span.badge", {}, word);
    return h(`li.${level}`, { value: index + 1 }, h("span", {}, line), badge);
  });
  $("#lines").hidden = !creatures.length;
  fill($("#lines ol"), items);
}
