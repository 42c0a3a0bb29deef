// Unsaved work, kept in the browser. A builder's address names its draft, so a reload finds it.

import { toast } from "./notices.js";

const PREFIX = "foewright.draft.";
const MOST_UNEDITED = 20;

export const newDraftId = () => Math.random().toString(36).slice(2, 10);
export const readDraft = (id) => JSON.parse(localStorage.getItem(PREFIX + id));
export const dropDraft = (id) => localStorage.removeItem(PREFIX + id);

/** A draft is `{ruleset, values, yaml, saved, locked, edited}`. Gives false if there is no room. */
export function writeDraft(id, draft) {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ ...draft, id, time: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

/** Newest first. */
export function allDrafts() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => JSON.parse(localStorage.getItem(key))).sort((a, b) => b.time - a.time);
}

/** Creatures that were only rolled are not worth keeping for long. Edited ones always are. */
export function pruneDrafts() {
  for (const { id } of allDrafts()
    .filter((each) => !each.edited)
    .slice(MOST_UNEDITED))
    dropDraft(id);
}

export const draftAddress = ({ page = "build", ruleset, id }) => `/${page}/${ruleset}?draft=${id}`;

/** Goes to a page, `build` or `encounter`, with these values in its form. */
export function openDraft(page, ruleset, values, more = {}) {
  const draft = { id: newDraftId(), page, ruleset, values, edited: true, ...more };
  if (writeDraft(draft.id, draft)) location.assign(draftAddress(draft));
  else toast("The browser has no room for another draft. Save or discard some.", { bad: true });
}
