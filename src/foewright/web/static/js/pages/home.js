// The home page: drafts, and searching and selecting in the bestiary and the stock.

import { get, newestOnly, post } from "../api.js";
import { onReturn } from "../connection.js";
import {
  $,
  $$,
  counted,
  fill,
  h,
  iconButton,
  notice,
  onClick,
  pageData,
  sentence,
} from "../dom.js";
import { allDrafts, draftAddress, dropDraft, openDraft, writeDraft } from "../drafts.js";
import { offerExport } from "../exporting.js";
import { fold } from "../form/combobox.js";
import { toast } from "../notices.js";
import { confirmIfUsed, remove, restore } from "../trash.js";
import { isStock, offerTrash, savedAddress, savedUrl } from "../versions.js";

const PAGE = 60;
const { titles } = pageData();
const filters = $("#filters");
const selected = new Set();
const tags = new Set(new URLSearchParams(location.search).getAll("tag"));
let showsStock = new URLSearchParams(location.search).has("stock");
let limit = PAGE;
let total = 0;

const creatures = (count) => counted(count, "creature");

function query() {
  const given = [...new FormData(filters)].filter(([, value]) => value);
  if (showsStock) given.push(["stock", "true"]);
  return new URLSearchParams([...given, ...[...tags].map((tag) => ["tag", tag])]);
}

const find = (most) => get(`/api/bestiary?${query()}&limit=${most}`);
const search = newestOnly(
  () => find(limit),
  show,
  (error) =>
    error.problems[0].path[0] === "rating"
      ? markRating(error.problems[0].message)
      : toast(error.message, { bad: true }),
);

function markRating(message) {
  filters.hidden &&= !message;
  filters.rating.ariaInvalid = Boolean(message);
  $("#rating-hint").textContent = sentence(message);
  $("#creatures").classList.toggle("stale", Boolean(message));
}

function show(found) {
  const isFiltered = [...query().keys()].some((name) => name !== "by_rating" && name !== "stock");
  total = found.total;
  markRating("");
  history.replaceState(null, "", query().size ? `?${query()}` : "/");
  $("#bestiary-title").textContent = showsStock ? "Stock foes" : "Your bestiary";
  $("#switch-shelf").textContent = showsStock ? "Your bestiary" : "Stock foes";
  $("#about-stock").hidden = !showsStock;
  $("#open-trash").hidden = $(".folder").hidden = showsStock;
  $("#count").textContent = total || isFiltered ? creatures(total) : "";
  $("#first-visit").hidden = total > 0 || isFiltered;
  $("#no-match").hidden = total > 0 || !isFiltered;
  $("#show-more").hidden = total <= limit;
  filters.hidden = !total && !isFiltered;
  fill($("#creatures"), found.creatures.map(card));
  const chosen = [...tags].map(fold);
  showTags([...tags, ...found.tags.filter((tag) => !chosen.includes(fold(tag)))]);
  fill(
    $("#broken"),
    notice(
      "warning",
      "Some files could not be read",
      found.problems.map(({ id, text }) => (id ? h("a", { href: savedAddress(id) }, text) : text)),
    ),
  );
}

function card({ id, name, ruleset, rating_name, rating, summary, tags }) {
  const onchange = ({ target }) => select([id], target.checked);
  return h(
    "li.creature",
    { "data-game": ruleset },
    h("span.emblem"),
    h(
      "div",
      {},
      h("a", { href: savedAddress(id) }, name),
      h("p.rating", {}, h("b", {}, `${rating_name} ${rating}`), ` · ${titles[ruleset]}`),
    ),
    h(
      "label.pick",
      {},
      h("input", {
        type: "checkbox",
        value: id,
        checked: selected.has(id),
        "aria-label": `Select ${name}`,
        onchange,
      }),
    ),
    h("p.line", {}, summary),
    h(
      "p.tags",
      {},
      tags.map((tag) => h("span.badge", {}, tag)),
    ),
  );
}

function showTags(names) {
  const focused = $("#tags :focus")?.value;
  const toggle = (name) => (tags.delete(name) || tags.add(name), search());
  const button = (name) =>
    h(
      "button",
      { value: name, "aria-pressed": String(tags.has(name)), onclick: () => toggle(name) },
      name,
    );
  fill($("#tags"), names.map(button));
  $$("#tags button")
    .find((each) => each.value === focused)
    ?.focus();
}

function select(ids, isOn) {
  for (const id of ids) selected[isOn ? "add" : "delete"](id);
  for (const box of $$(".pick input")) box.checked = selected.has(box.value);
  $("#selection").hidden = !selected.size;
  $("#delete").hidden = [...selected].some(isStock);
  $("#selection b").textContent = `${selected.size} selected`;
}

async function deleteSelected() {
  const ids = [...selected];
  if (!(await confirmIfUsed("creatures", ids))) return;
  const [trashed, gone, failures] = [[], [], []];
  for (const id of ids) {
    try {
      ((await remove(savedUrl(id))) ? trashed : gone).push(id);
    } catch (error) {
      failures.push(error.message);
    }
  }
  select([...trashed, ...gone], false);
  await search();
  async function undo() {
    const outcomes = await Promise.allSettled(trashed.map((id) => restore(savedUrl(id))));
    await search();
    const failed = outcomes.find(({ reason }) => reason);
    if (failed) throw failed.reason;
  }
  const lines = [
    `${creatures(trashed.length)} moved to the trash`,
    gone.length > 0 && `${creatures(gone.length)} had already gone`,
    failures.length > 0 && `${creatures(failures.length)} stayed: ${failures[0]}`,
  ];
  toast(lines.filter(Boolean).join("\n"), {
    action: trashed.length > 0 && { label: "Undo", run: undo },
    bad: failures.length > 0,
  });
}

function showDrafts() {
  const drafts = allDrafts().filter((each) => each.edited);
  const chip = (draft) => {
    const name =
      draft.values.name ?? `Unnamed ${draft.page === "encounter" ? "encounter" : "creature"}`;
    const undo = () => (writeDraft(draft.id, draft), showDrafts());
    function discard() {
      dropDraft(draft.id);
      showDrafts();
      toast(`Discarded the draft of ${name}`, { action: { label: "Undo", run: undo } });
    }
    return h(
      "li.chip",
      { "data-game": draft.ruleset },
      h("a", { href: draftAddress(draft) }, name),
      iconButton("close", `Discard the draft of ${name}`, discard),
    );
  };
  $("#drafts").hidden = !drafts.length;
  fill($("#drafts ul"), drafts.map(chip));
}

async function stageSelected() {
  const shelves = await Promise.all(
    [false, true].map((stock) => get(`/api/bestiary?stock=${stock}&limit=100000`)),
  );
  const chosen = shelves.flatMap((each) => each.creatures).filter(({ id }) => selected.has(id));
  if (!chosen.length) return toast("Those creatures have been deleted", { bad: true });
  const [{ ruleset }] = chosen;
  if (chosen.some((each) => each.ruleset !== ruleset))
    return toast("An encounter takes creatures of one game", { bad: true });
  openDraft("encounter", ruleset, { foes: chosen.map(({ id }) => ({ creature: id })) });
}

const exportSelected = (verb, only) =>
  offerExport(`${verb} ${creatures(selected.size)}`, { ids: [...selected] }, only);

function switchShelf() {
  showsStock = !showsStock;
  limit = PAGE;
  filters.reset();
  tags.clear();
  return search();
}

onClick({
  "#switch-shelf": switchShelf,
  "#add-examples": async () => (await post("/api/examples"), search()),
  "#clear-filters": () => (filters.reset(), tags.clear(), search(), filters.q.focus()),
  "#show-more": () => ((limit += PAGE), search()),
  "#open-trash": () => offerTrash(search),
  "#select-all": async () =>
    select(
      (await find(total)).creatures.map(({ id }) => id),
      true,
    ),
  "#select-none": () => select([...selected], false),
  "#stage": stageSelected,
  "#print": () => exportSelected("Print", "pdf"),
  "#export": () => exportSelected("Export"),
  "#delete": deleteSelected,
});
filters.addEventListener("input", () => ((limit = PAGE), search()));
filters.addEventListener("submit", (event) => event.preventDefault());

for (const [name, value] of new URLSearchParams(location.search)) {
  if (filters.elements.namedItem(name)) filters.elements.namedItem(name).value = value;
}
// Also on coming back to the page, when something may have been saved meanwhile.
addEventListener("pageshow", () => (showDrafts(), search()));
onReturn(() => (showDrafts(), search()));
