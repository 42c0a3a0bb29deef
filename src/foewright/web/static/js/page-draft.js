// The draft that a builder or an encounter page opens and writes to.

import { same } from "./dom.js";
import { allDrafts, dropDraft, newDraftId, readDraft, writeDraft } from "./drafts.js";
import { toast } from "./notices.js";
import { rememberSavedId, savedIdOf } from "./saving.js";

/**
 * The draft that the page's address names. If that one has been saved since, the browser goes to
 * the saved file.
 * @param {string} ruleset
 * @param {(id: string) => string} addressOfSaved
 */
export function draftInAddress(ruleset, addressOfSaved) {
  const id = new URLSearchParams(location.search).get("draft");
  const draft = readDraft(id);
  if (draft?.ruleset === ruleset) return draft;
  if (savedIdOf(id)) location.replace(addressOfSaved(savedIdOf(id)));
  else if (id) toast("That draft is no longer in this browser, so this is a new one");
}

/**
 * The newest unsaved changes to a saved creature or encounter. A re-roll is another creature.
 * @param {"build" | "encounter"} page
 * @param {string | undefined} id
 */
export function draftOfSaved(page, id) {
  if (!id) return;
  return allDrafts().find(
    (draft) =>
      (draft.page ?? "build") === page &&
      draft.saved?.id === id &&
      draft.edited &&
      draft.roll === draft.savedRoll,
  );
}

/** @param {string} id */
function contentOf(id) {
  const draft = readDraft(id);
  return draft && { ...draft, id: undefined, time: undefined };
}

/** Two tabs can open one draft. If both change it, the later one moves to a draft of its own. */
export class PageDraft {
  #lastSeen;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#lastSeen = contentOf(id);
  }

  /**
   * @param {object} content
   * @returns {boolean} false if the browser has no room for it
   */
  write(content) {
    const stored = contentOf(this.id);
    if (stored && !same(stored, this.#lastSeen) && !same(stored, content)) this.id = newDraftId();
    const isKept = writeDraft(this.id, content);
    this.#lastSeen = contentOf(this.id);
    return isKept;
  }

  /** @param {string} savedId The file that now holds all that the draft did. */
  drop(savedId) {
    if (!this.#lastSeen || !same(contentOf(this.id), this.#lastSeen)) return;
    rememberSavedId(this.id, savedId);
    dropDraft(this.id);
    this.#lastSeen = null;
  }
}
