// A party's state and rests, and a day of saved encounters. Each party's list stays in the browser.

import { download, get, newestOnly, oneAtATime, send } from "../api.js";
import { onReturn } from "../connection.js";
import { $, fill, h, iconButton, onClick, pageData, sentence, sheet } from "../dom.js";
import { cancel, run } from "../encounter/running.js";
import { toast } from "../notices.js";
import { readStored, store } from "../storage.js";
import { write } from "../writes.js";

const data = pageData();
const TICKS = { fresh: false, husband: true, cures: true };
let party;
let plan;

const partyUrl = () => `/api/parties/${encodeURIComponent(party.id)}`;
const restOption = ({ name, words }) =>
  h("option", { value: name }, `${sentence(name)} · ${words}`);
const showState = ({ html }) => fill($("#state"), sheet(html));
const lookAtState = newestOnly(
  () => get(`${partyUrl()}/state`),
  showState,
  (error) => fill($("#state"), h("p.notice.error", {}, error.message)),
);

/** The odds on show are for a plan or a party that is no more. */
function dropOdds() {
  cancel();
  fill($("#odds"));
}

function stepRow(step, place) {
  const saved = data.encounters.find(({ id }) => id === step);
  const label = step.rest ? `Rest (${step.rest})` : (saved?.name ?? step);
  return h(
    "li",
    {},
    h(step.rest ? "i" : "b", {}, label),
    place > 0 &&
      h(
        "button.button.quiet",
        {
          "aria-label": `Earlier: ${label}`,
          onclick: () => moveEarlier(place),
        },
        "Earlier",
      ),
    iconButton("trash", `Remove ${label}`, () => removeStep(place)),
  );
}

/** The list is drawn anew, so the keyboard is taken back to where it was working. */
const focusStep = (place, button) => ($("#steps").children[place]?.querySelector(button) ?? $("#add")).focus();

function moveEarlier(place) {
  edit(() => plan.steps.splice(place - 1, 2, plan.steps[place], plan.steps[place - 1]));
  focusStep(Math.max(place - 1, 1), "button");
}

function removeStep(place) {
  edit(() => plan.steps.splice(place, 1));
  focusStep(Math.min(place, plan.steps.length - 1), ".icon-button");
}

function drawPlan() {
  dropOdds();
  fill($("#steps"), plan.steps.map(stepRow));
  for (const name of Object.keys(TICKS)) $(`#${name}`).checked = plan[name];
  $("#simulate").disabled = $("#booklet").disabled = !plan.steps.length;
}

function edit(change) {
  change();
  store(`day.${party.id}`, plan);
  drawPlan();
}

/** Shows the stored plan, which another tab may have changed. */
function followPlan() {
  plan = readStored(`day.${party.id}`) ?? { steps: [], ...TICKS };
  drawPlan();
}

function chooseParty(id) {
  party = data.parties.find((each) => each.id === id) ?? data.parties[0];
  store("day-party", party.id);
  const rests = data.rests[party.ruleset];
  const fresh = { name: "fresh", words: "Whole again, even the dead." };
  const encounters = data.encounters.filter(({ ruleset }) => ruleset === party.ruleset);
  const options = encounters.map(({ id, name }) => h("option", { value: id }, name));
  $("#party").value = party.id;
  $("#no-encounters").hidden = encounters.length > 0;
  $("#no-encounters a").href = `/encounter/${party.ruleset}?party=${encodeURIComponent(party.id)}`;
  $(".day").dataset.game = party.ruleset;
  fill($("#rest-kind"), [...rests, fresh].map(restOption));
  $("#rest-kind").value = "night";
  fill(
    $("#step"),
    h("optgroup", { label: "Saved encounters" }, options),
    h("optgroup", { label: "Rests" }, rests.map(restOption)),
  );
  followPlan();
  return lookAtState();
}

function add() {
  const { value, parentElement } = $("#step").selectedOptions[0];
  edit(() => plan.steps.push(parentElement.label === "Rests" ? { rest: value } : value));
}

function request() {
  const { steps, fresh, husband, cures } = plan;
  const day = { ruleset: party.ruleset, party: party.id, encounters: steps, husband, cures };
  return { day: { ...day, options: { fresh } } };
}

async function simulate() {
  const answer = await run("/api/day", request(), "days");
  if (!answer) return;
  fill($("#odds"), sheet(answer.html));
  $("#odds").scrollIntoView({ block: "nearest" });
}

async function changeState(action, done, body = {}) {
  await write("POST", `${partyUrl()}/${action}`, body);
  toast(done);
  dropOdds();
  await lookAtState(); // and not the answer, since another party may have been chosen meanwhile
}

if (data.parties.length) {
  onClick({
    "#add": add,
    "#rest": oneAtATime(() => changeState("rest", "The party has rested", { rest: $("#rest-kind").value })),
    "#undo": oneAtATime(() => changeState("undo", "The last change to the party is undone")),
    "#simulate": simulate,
    "#cancel": cancel,
    "#booklet": oneAtATime(async () => download(await send("POST", "/api/booklet", request()))),
  });
  for (const name of Object.keys(TICKS))
    $(`#${name}`).addEventListener("change", ({ target }) =>
      edit(() => (plan[name] = target.checked)),
    );
  $("#party").addEventListener("change", () => chooseParty($("#party").value));
  chooseParty(data.fought ?? readStored("day-party"));
  history.replaceState(null, "", location.pathname); // so that a reload keeps a later choice
  onReturn(lookAtState);
  addEventListener("storage", ({ key }) => key?.endsWith(`.day.${party.id}`) && followPlan());
}
