// The creature on the bench: its editors, its undo steps, its draft and its live stat block.

import { newestOnly, post } from "../api.js";
import { $, fill } from "../dom.js";
import { draftAddress } from "../drafts.js";
import { Form, listProblems } from "../form/form.js";
import { PageDraft } from "../page-draft.js";
import { WorkingCopy, creatures } from "../saving.js";
import { savedAddress } from "../versions.js";
import { showBudgets, showFindings, showSheet } from "./result.js";
import { lockButton } from "./rolling.js";
import { Timeline } from "./timeline.js";

/**
 * A state is `{values}` from the form, or `{values, yaml}` while the text is being edited. `built`
 * is the server's answer for the present state, and null while that has mistakes.
 * A state also has `layout`, the last YAML text, whose comments are saved with the values; and
 * `roll`, which changes whenever the dice replace the creature with another.
 */
export class Bench extends EventTarget {
  built = null;

  constructor({ ruleset, form }, draft, goTo) {
    super();
    Object.assign(this, {
      ruleset,
      goTo,
      draft: new PageDraft(draft.id),
      copy: new WorkingCopy(creatures, { key: draft.key ?? draft.id, saved: draft.saved }),
      savedRoll: draft.savedRoll,
      source: draft.source,
      edited: draft.edited,
    });
    this.locked = new Set(draft.locked);
    const { values, yaml, layout = yaml, roll } = draft;
    this.timeline = new Timeline({ values, yaml, layout, roll });
    const decorate = (field) =>
      fill(
        field.extras,
        lockButton(field, this.locked, () => this.keep()),
      );
    const subject = () => this.copy.saved?.id ?? this.draft.id;
    this.form = new Form($("#form"), form, { values: draft.values, decorate, subject });
    $("#form").addEventListener("input", (event) =>
      this.edit({ ...this.state, values: this.form.values }, event),
    );
    $("#yaml").addEventListener("input", (event) =>
      this.edit({ ...this.state, yaml: event.target.value, layout: event.target.value }, event),
    );
  }

  get state() {
    return this.timeline.present;
  }

  /** What Save sends. */
  get data() {
    return { recipe: this.built?.recipe, yaml: this.state.layout };
  }

  get isSaved() {
    return Boolean(this.built) && this.copy.isSavedAs(this.data);
  }

  /** The recipe as it stands in the editor, mistakes and all. */
  request({ values, yaml } = this.state) {
    return yaml === undefined ? { recipe: { ...values, ruleset: this.ruleset } } : { yaml };
  }

  preview(state) {
    return post(`/build/${this.ruleset}/preview`, this.request(state));
  }

  #redraw = newestOnly(
    () => this.preview(),
    (built) => this.#show(built),
    (error) => this.#show(null, error),
  );

  refresh() {
    return (this.#pending = this.#redraw());
  }

  #pending;

  /** The answer for the present state, once every request for it is back. */
  async settled() {
    if (this.failure) this.refresh();
    for (let awaited; awaited !== this.#pending;) await (awaited = this.#pending);
    return this.built;
  }

  edit(state, event) {
    this.timeline.record(state, event?.inputType && event.target);
    this.edited = true;
    this.built = null;
    this.refresh();
    this.keep({ quietly: true });
  }

  /** Puts a whole recipe on the bench, as one step. */
  async replace(recipe, { edited = true, ...changes } = {}) {
    this.timeline.record({ ...this.state, values: recipe, yaml: undefined, ...changes });
    this.edited ||= edited;
    await this.load();
  }

  /** Makes the editors and the stat block show the present state. */
  async load() {
    this.form.values = this.state.values;
    this.refresh();
    await Promise.all([$("#yaml-panel").hidden || this.writeYaml(), this.settled()]);
  }

  async writeYaml() {
    const { state } = this;
    const asked = { ...this.request(), yaml: state.layout };
    const yaml = state.yaml ?? (await post(`/build/${this.ruleset}/yaml`, asked)).yaml;
    if (state === this.state) $("#yaml").value = yaml;
  }

  #show(built, error) {
    const problems = error?.problems ?? [];
    this.built = built;
    // Only a 422 is about the recipe. After any other failure, the same request may yet succeed.
    this.failure = error?.status === 422 ? undefined : error;
    const findings = built?.findings
      .filter(({ field }) => field)
      .map((each) => ({ ...each, path: [each.field] }));
    this.form.mark(findings ?? problems);
    const listed = this.form.reworded(problems);
    fill($("#problems"), listProblems("Cannot be built yet", listed, this.goTo));
    if (built) {
      if (this.state.yaml !== undefined)
        this.timeline.restate({ ...this.state, values: built.recipe });
      this.form.statistics = Object.entries(built.stats).map(([name, { label, text }]) => ({
        name,
        label,
        summary: `Now ${text}`,
      }));
      showSheet(built);
      showBudgets(built.budgets, this.form);
      showFindings(built.findings);
    }
    this.keep();
  }

  /** Stores the draft, or drops it once it is the same as the saved creature. */
  keep({ quietly = false } = {}) {
    if (this.isSaved) this.edited = false;
    const { ruleset, copy, savedRoll, source, edited, draft } = this;
    if (this.isSaved) draft.drop(copy.saved.id);
    else
      this.isKept = draft.write({
        ...this.state,
        ...copy.toJSON(),
        ruleset,
        savedRoll,
        source,
        edited,
        locked: [...this.locked],
      });
    const address = this.isSaved
      ? savedAddress(copy.saved.id)
      : draftAddress({ ruleset, id: draft.id });
    if (address !== location.pathname + location.search) history.replaceState(null, "", address);
    if (!quietly) this.dispatchEvent(new Event("change"));
  }
}
