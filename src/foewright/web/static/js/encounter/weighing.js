// What the encounter page shows: the verdict with its gauge, and a simulation's figures.

import { $, fill, h, sentence, sheet } from "../dom.js";

const HEADROOM = 1.12;
// So that a game with a single budget has it in the middle.
const LEAST_SPAN = 1.8;
// Foes far past every budget fill the gauge, and do not squeeze its marks together.
const MOST_SPAN = 2;
const SMALLEST_LABELLED_GAP = 0.09;

/** `fills` says how much of each difficulty's budget the foes take. */
function gauge(fills) {
  // Measured in units of the present foes, each budget lies at 1 / fill, and the foes at 1.
  const budgets = Object.entries(fills)
    .filter(([, taken]) => taken > 0)
    .map(([name, taken]) => [name, 1 / taken]);
  if (!budgets.length) return null;
  const largest = Math.max(...budgets.map(([, size]) => size));
  const foes = Math.min(1, MOST_SPAN * largest);
  const most = HEADROOM * Math.max(foes, LEAST_SPAN * budgets[0][1], largest);
  const placed = (element, size) => {
    element.style.setProperty("--at", `${(100 * size) / most}%`);
    element.style.setProperty("--share", size / most);
    return element;
  };
  const mark = ([name, size], place) => {
    const hasRoom =
      !budgets[place + 1] || (budgets[place + 1][1] - size) / most > SMALLEST_LABELLED_GAP;
    return placed(
      h("div.mark", { title: sentence(name) }, hasRoom && h("span", {}, sentence(name))),
      size,
    );
  };
  const label = Object.entries(fills)
    .map(([name, taken]) => `${Math.round(100 * taken)}% of the ${name} budget`)
    .join(", ");
  return h(
    "div.scale",
    { role: "img", "aria-label": label },
    placed(h("div.load"), foes < 1 ? most : 1),
    budgets.map(mark),
  );
}

export function showBudget({ verdict, fills, html, result }) {
  const eyebrow = h("span.eyebrow", {}, "By the game's own rule");
  const [title, advice] = result.foes.length
    ? [sentence(verdict)]
    : ["No foes yet", "Add some, or have them suggested."];
  fill($("#verdict"), eyebrow, h("h2", {}, title), advice && h("p", {}, advice), gauge(fills));
  fill($("#budget"), sheet(html));
  const foe = $("#balance [name=foe]");
  const chosen = foe.value;
  fill(
    foe,
    result.foes.map(({ name }, place) => {
      const value = String(place + 1);
      const isShared = result.foes.filter((each) => each.name === name).length > 1;
      return h(
        "option",
        { value, selected: value === chosen },
        isShared ? `${value}. ${name}` : name,
      );
    }),
  );
}

export function showNoParty() {
  fill(
    $("#verdict"),
    h("h2", {}, "Who is in the party?"),
    h("p", {}, "A level and a count are enough for the budget."),
  );
  fill($("#budget"));
}

/** The odds at a glance, what they leave out, and two fights and all assumptions to unfold. */
export function simulated({ headlines, left_out: leftOut, sample_fights: samples, ...reply }) {
  const headline = ({ label, figure }) => h("div", {}, h("dt", {}, label), h("dd", {}, figure));
  const sample = ({ title, html }) =>
    h("details.more", {}, h("summary", {}, `${title}, blow by blow`), sheet(html));
  return [
    h("dl.headlines", {}, headlines.map(headline)),
    leftOut && h("p.notice.warning", {}, leftOut),
    h("div.samples", {}, samples.map(sample)),
    h("details.more", {}, h("summary", {}, "All assumptions"), sheet(reply.all_assumptions)),
  ];
}
