// The export dialog.

import { Refusal, download, post, send } from "./api.js";
import { $, $$, fill, h, icon, notice, pageData, sentence } from "./dom.js";
import { openDialog, toast } from "./notices.js";

const REMEMBERED = "foewright.export";
const CAPITALS = /^(pdf|html|csv|json|yaml|a4)$/;
/** These print a stat block too, though they draw no other sheet. */
const BLOCKS = new Set(["homebrewery", "obsidian", "improved-initiative"]);
const title = (name) =>
  CAPITALS.test(name) ? name.toUpperCase() : name.split("-").map(sentence).join(" ");

/** `creatures` is `{ids}` or `{recipes}`. Given `only`, that format is the only one offered. */
export async function offerExport(heading, creatures, only) {
  const { formats, papers } = pageData().exports;
  const usable = await post("/api/export/formats", creatures);
  if (!usable.gm.includes(only)) only = undefined;
  const last = { format: "pdf", ...JSON.parse(localStorage.getItem(REMEMBERED)) };
  const option = ({ name, help }) =>
    h(
      "label",
      {},
      h("input", {
        type: "radio",
        name: "format",
        value: name,
        checked: name === (only ?? last.format),
      }),
      h("b", {}, title(name)),
      h("small", {}, help),
    );
  const select = (label, choices) =>
    h(
      "label.field.medium",
      {},
      h("span.label", {}, label),
      h(
        "select",
        {},
        choices.map(([value, text]) =>
          h("option", { value, selected: value === last.paper }, text),
        ),
      ),
    );
  const paper = select(
    "Paper",
    papers.map((name) => [name, title(name)]),
  );
  const layout = select("Layout", [
    ["pages", "Pages"],
    ["cards", "Cut-out cards"],
  ]);
  const paging = h("div.fields", {}, paper, layout);
  const players = h("input", { type: "checkbox" });
  const glossary = h("input", { type: "checkbox", checked: last.glossary });
  const outcome = h("div", { role: "status" });
  const copy = h("button.button", { onclick: () => run(toClipboard) }, "Copy");
  const dialog = openDialog(
    heading,
    [
      h("label.row", {}, players, "For players: leave out tactics, loot and secrets"),
      h("label.row", {}, glossary, "Glossary: a line for each spell, ability and condition"),
      h(
        "div.formats",
        { role: "radiogroup", "aria-label": "Format", hidden: Boolean(only) },
        formats.map(option),
      ),
      paging,
      outcome,
    ],
    [
      copy,
      h("button.button.primary", { onclick: () => run(download) }, icon("export"), "Download"),
    ],
  );

  const chosen = () =>
    formats.find(({ name }) => name === $("[name=format]:checked", dialog).value);
  function adapt() {
    const offered = players.checked ? usable.players : usable.gm;
    for (const radio of $$("[name=format]", dialog))
      radio.disabled = radio.parentElement.hidden = !offered.includes(radio.value);
    if (!$("[name=format]:checked:enabled", dialog))
      $("[name=format]:enabled", dialog).checked = true;
    glossary.disabled = !chosen().draws_sheets && !BLOCKS.has(chosen().name);
    paging.hidden = !chosen().paged;
    copy.hidden = chosen().binary || !navigator.clipboard;
    fill(outcome);
  }
  dialog.addEventListener("change", adapt);
  adapt();

  async function toClipboard(response) {
    await navigator.clipboard.writeText(await response.text());
    toast("Copied");
  }

  async function run(deliver) {
    const choice = {
      format: chosen().name,
      paper: $("select", paper).value,
      glossary: glossary.checked,
    };
    const cards = chosen().paged && $("select", layout).value === "cards";
    localStorage.setItem(REMEMBERED, JSON.stringify(choice));
    fill(outcome, h("p.hint", {}, "Preparing…"));
    try {
      const response = await send("POST", "/api/export", {
        ...creatures,
        ...choice,
        cards,
        players: players.checked,
      });
      await deliver(response);
      const notes = JSON.parse(response.headers.get("Foewright-Notes"));
      if (!notes.length) return dialog.close();
      fill(outcome, notice("warning", "Exported, with notes", notes.map(sentence)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(outcome, h("p.notice.error", {}, sentence(error.message)));
    }
    outcome.scrollIntoView({ block: "nearest" });
  }
}
