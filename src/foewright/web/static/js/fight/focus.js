// The combatant in view: how it fares, what it has left to spend, and harming or healing it.

import { $, expectToClear, fill, h, iconButton } from "../dom.js";
import { gauge } from "./roster.js";

const MOST_COUNTERS_UNFOLDED = 2;

/**
 * @param {import("./session.js").Session} session
 * @param {any} who
 * @param {() => void} back Returns the view to the one whose turn it is.
 */
export function drawFare(session, who, back) {
  const { turn, initiative } = session.fight;
  const act = (action, values) => session.act(action, { who: who.name, ...values });
  const place = h("input", {
    value: who.initiative,
    "aria-label": "Initiative",
    "data-key": `place ${who.id}`,
    // A redraw takes the focus away too, and a half-typed number must not be sent then.
    onblur: () => queueMicrotask(() => place.isConnected && reorder()),
    onkeydown: ({ key }) => key === "Enter" && reorder(),
  });
  function reorder() {
    if (place.value === place.defaultValue) return;
    place.defaultValue = place.value;
    return session.act("initiative", { rolls: { [who.name]: place.value } });
  }
  const giveTurn = () => session.act("next", { to: who.name });
  const mayGo = !who.acted && who.status === "up";
  const badges = who.states.map((state) => h("span.badge", {}, state));
  const conditions = who.conditions.map((each) => conditionItem(each, act));
  fill(
    $("#fare"),
    h(
      "header",
      {},
      h(
        "div",
        {},
        h("span.eyebrow", {}, who.name === turn ? "Its turn" : who.side),
        h("h2", { id: "focus-name" }, who.name),
      ),
      turn && initiative.by === "each" && h("label.init", {}, "Init", place),
    ),
    turn &&
      who.name !== turn &&
      h(
        "p.row",
        {},
        h("button.link", { onclick: back }, `Back to ${turn}`),
        mayGo && h("button.link", { onclick: giveTurn }, "Give it the turn"),
      ),
    who.tracks.map(gauge),
    badges.length > 0 && h("p.row", {}, badges),
    conditions.length > 0 && h("ul.conditions", {}, conditions),
    counters(who.counters, act),
  );
  $("#unplayed").hidden = who.unmodelled.length === 0;
  $("#unplayed span").textContent = who.unmodelled.join(", ");
  drawTending(who);
}

function conditionItem({ name, note, lasts, stacks }, act) {
  const title = h("b", {}, stacks > 1 ? `${name} × ${stacks}` : name);
  return h(
    "li",
    {},
    h("div", {}, title, " ", lasts, note && h("small", {}, note)),
    iconButton("close", `End ${name}`, () => act("clear", { name })),
  );
}

/** A caster has many, and its actions show what is left, so then they are folded away. */
function counters(all, act) {
  const shown = h(
    "div.counters",
    { "data-repeats": true },
    all.map((each) => counter(each, act)),
  );
  if (all.length <= MOST_COUNTERS_UNFOLDED) return all.length > 0 && shown;
  const said = all.map(({ name, left, most }) => `${name} ${left}/${most}`).join(", ");
  const summary = h("summary", {}, "Left to spend", h("span", {}, said));
  return h("details.more", { open: $("#fare details")?.open }, summary, shown);
}

function counter({ name, left, most, prices }, act) {
  const spend = (amount) => () => act("spend", { counter: name, amount });
  function stepper(symbol, verb, amount, disabled) {
    const button = iconButton(symbol, `${verb} ${name}`, spend(amount));
    button.disabled = disabled;
    button.dataset.key = `${symbol} ${name}`;
    return button;
  }
  const price = ([what, cost]) =>
    h("button.button", { onclick: spend(cost), disabled: cost > left }, `${what} (${cost})`);
  return [
    h(
      "div.counter",
      {},
      h("span", {}, name),
      stepper("minus", "Spend", 1, left <= 0),
      h("b", {}, `${left}/${most}`),
      stepper("plus", "Restore", -1, left >= most),
    ),
    Object.entries(prices).map(price),
  ];
}

/** One that has two tracks, such as Stamina and HP, has a button to heal each. */
function drawTending(who) {
  const labels = who.tracks.filter(({ full }) => full !== 0).map(({ label }) => label);
  const heal = (track, text) =>
    h("button.button", { type: "submit", value: "heal", "data-track": track }, text);
  fill(
    $("#healing"),
    labels.length > 1 ? labels.map((label) => heal(label, `Heal ${label}`)) : heal("", "Heal"),
  );
  $("#status").value = who.status;
  $("#harming").hidden = who.tracks.length === 0;
  $("#moving").hidden = who.position === null;
  $("#position").textContent = `At ${who.position} ft.`;
}

/**
 * @param {import("./session.js").Session} session
 * @param {() => any} inView
 */
export function listenToTending(session, inView) {
  onAmount("#harming", (amount, { value, dataset }) =>
    session.act(value, { amount, targets: [inView().name], track: dataset.track || undefined }),
  );
  onAmount("#moving", (feet, { value }) =>
    session.act("move", { who: inView().name, feet: value === "away" ? `-${feet}` : feet }),
  );
  $("#status").addEventListener("change", ({ target: { value } }) =>
    value === "left"
      ? session.act("leave", { who: [inView().name] })
      : session.act("mark", { who: inView().name, status: value }),
  );
}

/** For a form of one box and several buttons. `run` is given the text and the button pressed. */
function onAmount(selector, run) {
  const box = $(`${selector} input`);
  $(selector).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!box.value.trim()) return box.focus();
    const clear = expectToClear([box]);
    // The next amount, if it is typed before the answer, then takes this one's place.
    box.setSelectionRange(0, box.value.length);
    await run(box.value.trim(), event.submitter);
    clear();
  });
}
