// The Save and "Open in builder" buttons of a creature that was pasted or made by a procedure.

import { counted, h, same } from "./dom.js";
import { allDrafts, draftAddress, openDraft } from "./drafts.js";
import { toast } from "./notices.js";
import { WorkingCopy } from "./saving.js";
import { savedAddress } from "./versions.js";

export class KeepButtons {
  #save = h("button.button", { onclick: () => this.save() });
  #note = h("span.hint", { role: "status" });
  #open = h("button.button.open", { onclick: () => this.#openInBuilder() }, "Open in builder");
  /** Tells it from others of its name, for a screen reader. */
  #game = "";
  element = h("div.row.keep", {}, this.#note, this.#save, this.#open);

  /**
   * @param {WorkingCopy} copy
   * @param {Record<string, any>} recipe
   * @param {() => void} onSaved Called when `copy` has changed, so that the page can store it.
   * @param {() => Promise<unknown>} [settled] Waits until `recipe` has all that the GM has typed.
   */
  constructor(copy, recipe, onSaved, settled) {
    this.copy = copy;
    this.recipe = recipe;
    this.onSaved = onSaved;
    this.settled = settled;
    this.#draw();
  }

  get isSaved() {
    return this.copy.isSavedAs({ recipe: this.recipe });
  }

  /** @param {Record<string, any>} recipe */
  update(recipe) {
    this.recipe = recipe;
    this.#draw();
  }

  /** @param {string} title */
  nameGame(title) {
    this.#game = ` in ${title}`;
    this.#draw();
  }

  /** Finds out whether another page has saved, changed or deleted the creature. */
  async check() {
    const theirs = await this.copy.check({ recipe: this.recipe });
    this.#draw(theirs ? "Not saved: the bestiary has another version." : "");
  }

  async save() {
    await this.settled?.();
    const { theirs } = await this.copy.save({ recipe: this.recipe });
    this.#draw(theirs ? "Not saved: the other version was kept." : "");
    this.onSaved();
  }

  /**
   * Saves them in one request, and says how many are saved. The caller then stores the copies.
   * @param {KeepButtons[]} all
   */
  static async saveAll(all) {
    await WorkingCopy.saveAll(all.map(({ copy, recipe }) => ({ copy, data: { recipe } })));
    for (const buttons of all) buttons.#draw();
    const count = all.filter(({ isSaved }) => isSaved).length;
    if (count === all.length) toast(`Saved ${counted(count, "creature")} to your bestiary`);
    else toast(`${count} of ${all.length} are saved`, { bad: true });
  }

  #draw(note = "") {
    const name = `${this.recipe.name}${this.#game}`;
    const action = this.copy.saved ? "Save changes" : "Save";
    this.#note.textContent = note;
    this.#save.textContent = this.isSaved ? "Saved" : action;
    this.#save.ariaLabel = `${this.#save.textContent}: ${name}`;
    this.#save.ariaDisabled = String(this.isSaved);
    this.#open.ariaLabel = `Open in builder: ${name}`;
  }

  async #openInBuilder() {
    await this.settled?.();
    const { copy, recipe } = this;
    const begun = allDrafts().find(({ key, source }) => key === copy.key && same(source, recipe));
    if (this.isSaved) location.assign(savedAddress(copy.saved.id));
    else if (begun) location.assign(draftAddress(begun));
    else openDraft("build", recipe.ruleset, recipe, { ...copy.toJSON(), source: recipe });
  }
}
