// One creature of a paste: the GM's answers about it, whether it is saved, and its part of the page.

import { $, fill, h, notice, pageData, sentence, sheet } from "../dom.js";
import { Form } from "../form/form.js";
import { KeepButtons } from "../keeping.js";
import { WorkingCopy, creatures } from "../saving.js";

/** The form of each game's questions, such as the body type of an AD&D monster. */
const { hints: questions } = pageData();

export class PastedCreature {
  element = h("section.stack");
  /** @type {KeepButtons | undefined} */
  buttons;
  /** @type {Form | undefined} */
  #form;
  #place = h("span.eyebrow");
  #notices = h("div");
  #inDoubt = "";
  #doubts = h("ul");
  #confirming = h("div.notice.warning");
  #sheets = h("div.stack");

  /**
   * @param {{hints?: object, confirmed?: string, copy?: object, first?: number, text?: string}} kept From `toJSON`.
   * @param {{onAnswer: () => void, onSaved: () => void, settled: () => Promise<unknown>}} listeners
   */
  constructor({ hints = {}, confirmed = "", copy, first = 0, text = "" }, listeners) {
    this.hints = hints;
    /** The doubtful text that the GM has confirmed. If that text changes, it is in doubt again. */
    this.confirmed = confirmed;
    this.copy = new WorkingCopy(creatures, copy);
    /** The number of its first line, and the text of all its lines. */
    this.first = first;
    this.text = text;
    this.listeners = listeners;
  }

  get confirm() {
    return Boolean(this.confirmed);
  }

  toJSON() {
    // The saved recipe is left out for its size. `KeepButtons.check` finds it again.
    const { key, saved } = this.copy;
    const copy = { key, saved: saved && { id: saved.id, revision: saved.revision } };
    return { hints: this.hints, confirmed: this.confirmed, copy, first: this.first, text: this.text };
  }

  /**
   * @param {any} read The server's answer for this creature.
   * @param {string[]} lines The whole paste.
   */
  update(read, lines) {
    this.first = read.first;
    this.text = lines.slice(read.first - 1, read.last).join("\n");
    const { onAnswer, onSaved, settled } = this.listeners;
    this.#inDoubt = read.unconfirmed.join("\n");
    if (this.confirm && this.confirmed !== this.#inDoubt) {
      this.confirmed = "";
      onAnswer();
    }
    this.buttons ??= new KeepButtons(this.copy, read.recipe, onSaved, settled);
    this.buttons.update(read.recipe);
  }

  /**
   * Leaves the form of answers in place, since the GM may be typing in it.
   * @param {any} read
   */
  draw(read) {
    const { name, first, last, unread, guesses, problems, html } = read;
    if (!this.element.hasChildNodes()) this.#drawFrame(read);
    const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
    this.element.ariaLabel = this.#place.textContent = `${name}, ${lines}`;
    this.#form?.mark(problems);
    const unreadLines = unread.map((line) => `Line ${line.number}: ${line.text}`);
    fill(
      this.#notices,
      notice("warning", "Kept as text, not understood", unreadLines),
      notice("note", "Guessed", guesses.map(sentence)),
    );
    const doubts = read.unconfirmed.map((passage) => h("li", {}, passage));
    fill(this.#doubts, doubts);
    this.#confirming.hidden = !doubts.length;
    $("input", this.#confirming).checked = this.confirm;
    const report = sheet(read.conversion_html ?? read.audit_html);
    fill(this.#sheets, sheet(html), h("div.report", {}, report));
  }

  /** @param {{ruleset: string, read_as: string}} read */
  #drawFrame({ ruleset, read_as }) {
    this.element.dataset.game = ruleset;
    const head = h("div.row.found-head", {}, this.#place, this.buttons.element);
    const onchange = ({ target }) => {
      this.confirmed = target.checked ? this.#inDoubt : "";
      this.listeners.onAnswer();
    };
    fill(
      this.#confirming,
      h("b", {}, "This may be your own prose, so handouts leave it out"),
      this.#doubts,
      h("label.row", {}, h("input", { type: "checkbox", onchange }), "Let players see it"),
    );
    const panel = this.#questionPanel(questions[read_as]);
    fill(this.element, head, this.#confirming, this.#notices, panel, this.#sheets);
    this.buttons.check();
  }

  /** @param {{fields: object[], sources: object[]}} description */
  #questionPanel(description) {
    if (!description?.fields.length) return null;
    const options = { values: this.hints, blank: "Guess", subject: () => this.copy.key };
    this.#form = new Form(h("div.form"), description, options);
    this.#form.element.addEventListener("input", () => {
      this.hints = this.#form.values;
      this.listeners.onAnswer();
    });
    const title = h("summary", {}, "What this block leaves unsaid");
    // On a phone, an open form would push the stat block out of sight.
    const open = matchMedia("(width >= 60rem)").matches || Object.keys(this.hints).length > 0;
    return h("details.panel.more.hints", { open }, title, this.#form.element);
  }
}
