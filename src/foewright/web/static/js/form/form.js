// A whole form, drawn from the server's description of its fields (web/forms.py).

import { $$, fill, h, notice, same, sentence } from "../dom.js";
import { field, findAmong, layout, valuesOf } from "./records.js";
import { Unadded } from "./unadded.js";

/** Draws into `element`, where every change arrives as an `input` event. */
export class Form {
  /** The entries that a picker of statistics offers. */
  statistics = [];

  /**
   * `blank` is what an empty optional field reads; `decorate` is given each field as it is drawn.
   * `subject` gives what the form is about, where the address does not.
   */
  constructor(
    element,
    { fields, sources, shared = [] },
    {
      values = {},
      blank = undefined,
      decorate = (_) => {},
      offersUnsaved = false,
      subject = () => location.href,
    } = {},
  ) {
    Object.assign(this, { described: fields, sources, shared, blank, decorate, offersUnsaved });
    this.element = element;
    this.general = h("div.messages.general", { role: "alert" });
    this.unadded = new Unadded(element, () => `${subject()} ${fields.map(({ name }) => name)}`);
    this.values = values;
  }

  /** The headings of its sections. */
  get titles() {
    return [...new Set(this.described.map((each) => each.group))];
  }

  get values() {
    return valuesOf(this.fields);
  }

  set values(values) {
    this.fields = this.described.map((each) => field(each, values[each.name], { form: this }));
    this.fields.forEach(this.decorate);
    const groups = this.titles.map((title) =>
      h(
        "section.group",
        {},
        title && h("h2", { tabindex: -1 }, title),
        layout(
          this.fields.filter((each) => each.group === title),
          { unfolded: true },
        ),
      ),
    );
    this.unadded.keepThrough(() => fill(this.element, this.general, groups));
  }

  /**
   * Call this before asking the server, and give the function that it returns the answer's values.
   * A field that the GM has changed meanwhile stays as it is, and so does one that is the same.
   * @returns {(values: Record<string, any>) => void}
   */
  expectValues() {
    const before = this.values;
    const redraw = (values) =>
      this.fields.forEach(({ name, value, element }, place) => {
        if (!same(value(), before[name]) || same(value(), values[name])) return;
        this.fields[place] = field(this.described[place], values[name], { form: this });
        this.decorate(this.fields[place]);
        element.replaceWith(this.fields[place].element);
      });
    return (values) => this.unadded.keepThrough(() => redraw(values));
  }

  /** The form is out of sight until `load` has filled it, so nothing typed is drawn over. */
  async whileLoading(load) {
    this.element.style.visibility = "hidden";
    await load();
    this.element.style.visibility = "";
  }

  /** Puts each `{message, path, level}` at its field, in place of those before. Nothing typed changes. */
  mark(problems) {
    for (const old of $$(".messages > p", this.element)) old.remove();
    for (const old of $$("[aria-invalid]", this.element)) old.removeAttribute("aria-invalid");
    for (const { message, path, text = message, level = "error" } of problems) {
      const place = path.length > 0 && findAmong(this.fields, path);
      if (place?.request) {
        unfold(place.element);
        place.messages.append(h("p.note", {}, sentence(place.request)));
        continue;
      }
      (place?.messages ?? this.general).append(
        h(`p.${level}`, {}, sentence(place ? message : text)),
      );
      if (place && level === "error") reveal(place.element);
    }
    // A problem about a missing value has no path, since the value is not there.
    if (problems.some(({ path, text }) => text && !path.length))
      for (const each of this.fields)
        if (each.required && each.value() === undefined) reveal(each.element);
  }

  /** The problems as the form words them: one that only asks for more input is a `note`. */
  reworded(problems) {
    return problems.map((problem) => {
      const request = problem.path.length > 0 && findAmong(this.fields, problem.path)?.request;
      return request ? { ...problem, text: request, level: "note" } : problem;
    });
  }

  scrollTo(title) {
    const heading = $$(".group > h2", this.element).find((each) => each.textContent === title);
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }

  /** Takes the keyboard to the field at `path`. */
  focus(path) {
    const element = findAmong(this.fields, path)?.element;
    if (!element) return;
    unfold(element);
    if (element.matches(".card")) element.querySelector("details")?.toggleAttribute("open", true);
    element.querySelector("input, select, textarea, .add")?.focus({ preventScroll: true });
    element.scrollIntoView({ block: "center" });
  }
}

/** A notice of problems, each a link that calls `goTo` with it. */
export function listProblems(title, problems, goTo) {
  const link = (problem) =>
    h("button.link", { onclick: () => goTo(problem) }, sentence(problem.text ?? problem.message));
  const level = problems.every((each) => each.level === "note") ? "note" : "error";
  return notice(level, title, problems.map(link));
}

function reveal(element) {
  unfold(element);
  const inputs = $$("input:not(.none input), select, textarea", element);
  if (element.matches(".field") && inputs.length === 1)
    inputs[0].setAttribute("aria-invalid", "true");
}

function unfold(element) {
  const details = element.parentElement.closest("details");
  if (!details) return;
  details.open = true;
  unfold(details);
}
